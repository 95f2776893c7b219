// A coach's table, which fills as each program is checked.
/* global html, button, tr, address, fromServer, showFailure, Job, progressOf, resultView */
/* exported ClassTable */

class ClassTable {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.job = new Job();
    /** @type {Result[]} */
    this.results = [];
    this.folders = html('select', { class: 'folders', 'aria-label': tr("The folder of programs") });
    this.cancel = button('cancel', tr("Cancel"), () => this.job.cancel());
    this.whole = html('a', { target: '_blank', hidden: '' }, tr("Open as a report"));
    this.cancel.hidden = true;
    this.progress = html('span', { class: 'aside progress', role: 'status' });
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.groups = html('ul', { class: 'groups' });
    this.rows = html('div', { class: 'roster' });
    this.element = html('section', { class: 'card class' },
      html('div', { class: 'row' }, this.folders,
        button('primary check-class', tr("Check every program"), () => this.check()), this.cancel, this.progress,
        this.whole),
      this.failure, this.groups, this.rows);
  }

  /** @param {string[]} paths */
  offerFolders(paths) {
    if (paths.join('\n') === this.offered) return;
    this.offered = paths.join('\n');
    const chosen = this.folders.value;
    this.folders.replaceChildren(...paths.map((path) => html('option', { value: path }, path)));
    if (paths.includes(chosen)) this.folders.value = chosen;
  }

  check() {
    const { problem } = this.draft.typed;
    return showFailure(this.failure, async () => {
      if (!problem) throw new Error(tr("Choose a problem first."));
      if (!this.folders.value) throw new Error(tr("The served folder holds no programs."));
      this.results = [];
      this.rows.replaceChildren(html('div', { class: 'titles' }, html('span', {}, tr("Program")),
        html('span', {}, tr("Verdict")), html('span', { class: 'inputs' }, tr("Inputs")),
        html('span', {}, tr("Finding"))));
      this.groups.replaceChildren();
      await this.job.run('/check', { problem, folder: this.folders.value }, (news) => this.show(news, problem));
    });
  }

  /**
   * @param {News} news
   * @param {string} problem
   */
  show(news, problem) {
    for (const result of news.results) this.addRow(result, problem);
    const count = news.programs > 0 ? tr("{0} of {1} checked.", this.results.length, news.programs) : '';
    this.progress.textContent = `${count} ${progressOf(news)}`;
    this.cancel.hidden = news.done;
    this.whole.hidden = this.results.length === 0;
    this.whole.href = address('/report', { job: this.job.number });
    if (news.results.length > 0) this.group();
  }

  /**
   * @param {Result} result
   * @param {string} problem
   */
  addRow(result, problem) {
    const origin = { problem, job: this.job.number, index: this.results.push(result) - 1 };
    const row = html('details', {}, html('summary', {}, html('span', { class: 'name' }, result.solution),
      ...fromServer(result.verdict_html), html('span', { class: 'inputs' }, result.inputs.toLocaleString('en')),
      html('span', { class: 'finding' }, result.finding)));
    row.addEventListener('toggle', () => row.append(html('div', { class: 'detail' }, resultView(result, origin))),
      { once: true });
    this.rows.append(row);
  }

  /** By their mistake, or else by their counterexample. */
  group() {
    /** @type {Map<string, Result[]>} */
    const groups = new Map();
    for (const result of this.results) {
      const key = result.mistake || result.input;
      if (key && result.is_refuted) groups.set(key, [...groups.get(key) || [], result]);
    }
    const shared = [...groups.values()].filter((all) => all.length > 1).sort((one, other) => other.length - one.length);
    this.groups.replaceChildren(...shared.map((all) => html('li', {},
      html('b', {}, all[0].mistake || tr("The same failing input")),
      all[0].mistake ? '' : html('code', {}, ` ${(all[0].input || '').trim().replace(/\n/g, ' / ').slice(0, 40)}`),
      `: ${all.map((one) => one.solution).join(', ')}`)));
  }
}
