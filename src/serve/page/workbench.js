// All that belongs to one problem: its program, its statement, its parts and its results. Another
// problem gets another workbench, so no text, history of edits or result can stray between them.
/* global html, button, remedyButton, tr, ask, session, statementView, Checking, Parts, ClassTable */
/* exported Workbench */

const SECONDS_OF_A_LONGER_SEARCH = 60;

class Workbench {
  /**
   * @param {Problem} problem Its id is empty for one that is yet to be made.
   * @param {Drafts} drafts
   * @param {() => void} onChange The problem has got an id, or another title.
   */
  constructor(problem, drafts, onChange) {
    this.problem = problem;
    this.drafts = drafts;
    this.onChange = onChange;
    this.isClosed = false;
    this.checking = new Checking(this);
    this.parts = new Parts(this);
    this.table = new ClassTable(this);
    this.statement = html('div');
    this.lack = html('p', { class: 'notice lack' });
    /** @type {[string, string, HTMLElement][]} */
    const panes = [
      ['statement', tr("Statement"), this.statement], ['parts', tr("Parts"), this.parts.element],
      ['result', tr("Result"), this.checking.pane], ['class', tr("Class"), this.table.element],
    ];
    this.tabs = panes.map(([name, title, pane]) =>
      ({ name, pane, tab: button(`tab-${name}`, title, () => this.open(name)) }));
    this.panes = html('div', { class: 'panes' }, this.lack, ...panes.map(([, , pane]) => pane));
    this.element = html('div', { class: 'bench' }, this.checking.element,
      html('div', { class: 'side' }, html('nav', {}, ...this.tabs.map(({ tab }) => tab)), this.panes));

    this.element.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.remedy) this.remedy(target.dataset.remedy, target);
    });
    this.element.addEventListener('kept', () => this.describeAgain(new Map()).catch(() => {}));
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (event.target === this.checking.input) this.checking.runTheInput();
      else this.checking.check();
    });
    this.showTheProblem();
    const hasAResult = this.checking.resume();
    const first = problem.has.statement || problem.is_built_in || !this.lack.textContent ? 'statement' : 'parts';
    this.open(session.get(`pane ${this.id}`) || (hasAResult ? 'result' : first));
  }

  get id() {
    return this.problem.id;
  }

  close() {
    this.isClosed = true;
    for (const job of [this.checking.job, this.table.job, this.parts.trial]) job.abandon();
  }

  /** @param {string} wanted */
  open(wanted) {
    for (const { name, pane, tab } of this.tabs) {
      if (name === wanted && pane.hidden) this.panes.scrollTop = 0;
      pane.hidden = name !== wanted;
      tab.setAttribute('aria-pressed', String(name === wanted));
    }
    this.element.dataset.pane = wanted;
    if (this.id) session.set(`pane ${this.id}`, wanted);
  }

  /** What the problem needs most, and the button that leads there. */
  whatIsLacking() {
    const { has, is_built_in: isBuiltIn, is_interactive: isInteractive } = this.problem;
    if (isBuiltIn) return [];
    if (!this.id) {
      return [tr("Find a problem above. Or paste a statement, an accepted solution and your own, and press Check.")];
    }
    if (isInteractive && !has.interactor) {
      return [tr("This problem is interactive, so a check needs an interactor."),
        remedyButton('interactor', tr("Add one"))];
    }
    if (!has.format && !has.validator && !has.generator) {
      const remedy = has.statement ? remedyButton(isInteractive ? 'generator' : 'format', tr("Say how they are made"))
        : remedyButton('statement', tr("Give the statement"));
      return [tr("This problem cannot make new inputs yet."), remedy];
    }
    if (!has.reference && !isInteractive) {
      return [tr("This problem has no reference, so nothing tells which outputs are right."),
        remedyButton('reference', tr("Paste an accepted solution"))];
    }
    if (this.problem.allows_many_answers && !has.checker && !isInteractive) {
      return [tr("Many answers are right, so the problem needs a checker."), remedyButton('checker', tr("Add one"))];
    }
    return [];
  }

  showTheProblem() {
    this.lack.replaceChildren(...this.whatIsLacking());
    this.statement.replaceChildren(statementView(this.problem));
    if (!this.problem.statement) {
      this.statement.append(html('p', { class: 'hint' }, tr("The statement is not here."), ' ',
        remedyButton('statement', tr("Give the statement"))));
    }
  }

  /** @param {Map<Part, Typed>} sent */
  async describeAgain(sent) {
    this.problem = await ask('/problem', { id: this.id });
    this.parts.update(sent);
    this.showTheProblem();
    if (!this.isClosed) this.onChange();
  }

  /**
   * After parts were saved. The first save makes the problem, and all that was typed moves there.
   * @param {string} id
   * @param {Map<Part, Typed>} sent
   */
  reload(id, sent) {
    if (id !== this.id) {
      for (const { slot } of this.parts.all.values()) slot.moveTo(id);
      // A program that has gone along to another problem meanwhile stays there.
      for (const slot of this.isClosed ? [] : Object.values(this.checking.slots)) slot.moveTo(id);
      this.problem.id = id;
    }
    if (sent.size > 0) this.checking.problemChanged();
    return this.describeAgain(sent);
  }

  /**
   * @param {string} name
   * @param {HTMLElement} pressed
   */
  remedy(name, pressed) {
    const { checking } = this;
    // A class is searched again with the program of that row.
    const row = pressed.closest('[data-tags]')?.querySelector('.name')?.textContent;
    if (row && ['longer', 'all-inputs', 'program', 'input'].includes(name)) {
      checking.offerFiles([row]);
      checking.useFile(row);
      return this.open('result');
    }
    if (name === 'new') return this.element.dispatchEvent(new Event('new-problem', { bubbles: true }));
    if (name === 'longer') return checking.check({ budget: SECONDS_OF_A_LONGER_SEARCH });
    if (name === 'all-inputs') return checking.check({ runs: checking.shown?.judged });
    if (name === 'program') return checking.editor.focus();
    if (name === 'input') return checking.editInput();
    this.open('parts');
    return this.parts.all.get(name)?.reveal();
  }
}
