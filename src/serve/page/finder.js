// Finding a problem, and adding the collections that hold most of them.
/* global html, button, tr, ask, debounced, showFailure, Job, progressOf */
/* exported Finder */

class Finder {
  /**
   * @param {(id: string) => void} choose
   * @param {(url: string) => void} fetchStatement For a page that no problem is known by.
   */
  constructor(choose, fetchStatement) {
    this.choose = choose;
    this.fetchStatement = fetchStatement;
    /** @type {(() => void)[]} What each item of the list does. */
    this.actions = [];
    this.active = 0;
    const hint = tr("Find a problem by number, title or URL");
    this.field = html('input', {
      type: 'search', placeholder: hint, 'aria-label': hint, role: 'combobox', 'aria-controls': 'found',
      autocomplete: 'off',
    });
    this.list = html('ul', { class: 'found', id: 'found', role: 'listbox', hidden: '' });
    this.element = html('div', { class: 'finder' }, this.field, this.list);
    this.progress = html('p', { class: 'notice', role: 'status' });
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.adding = new Job();

    this.field.addEventListener('input', debounced(120, () => this.search()));
    this.field.addEventListener('focus', () => this.search());
    this.field.addEventListener('blur', () => this.open(false));
    this.field.addEventListener('keydown', (event) => this.onKey(event));
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    this.list.hidden = !isOpen;
    this.field.setAttribute('aria-expanded', String(isOpen));
  }

  /**
   * @param {string} name Its class.
   * @param {(Node|string)[]} content
   * @param {() => void} act
   */
  addItem(name, content, act) {
    const item = html('li', { class: name, role: 'option' }, ...content);
    item.addEventListener('mousedown', (event) => {
      event.preventDefault();
      act();
    });
    this.actions.push(act);
    this.list.append(item);
  }

  /** @param {() => void} act */
  leaveAnd(act) {
    this.field.value = '';
    this.field.blur();
    act();
  }

  /**
   * @param {string} wanted
   * @param {Found} found
   */
  offer(wanted, { problems, missing_collections: missing }) {
    this.actions = [];
    this.list.replaceChildren();
    for (const { id, title, source, lacks_a_reference: lacks } of problems) {
      const remark = lacks ? `${tr("no reference")} · ${source}` : source;
      this.addItem('problem', [html('code', {}, id), title, html('span', { class: 'aside' }, remark)],
        () => this.leaveAnd(() => this.choose(id)));
    }
    if (problems.length === 0 && /^https?:\/\//.test(wanted)) {
      this.addItem('fetch', [tr("Fetch this page as a new problem")],
        () => this.leaveAnd(() => this.fetchStatement(wanted)));
    } else if (problems.length === 0) {
      this.addItem('none', [tr("No problem matches. Make one from its statement")],
        () => this.leaveAnd(() => this.choose('')));
    }
    /** @type {Record<string, string>} */
    const offers = {
      'testcase-ac': tr("Download thousands of Baekjoon problems from testcase.ac"),
      leetcode: tr("Download LeetCode's problems from doocs/leetcode"),
    };
    for (const name of missing) this.addItem(`add add-${name}`, [offers[name]], () => this.addCollection(name));
  }

  search() {
    const wanted = this.field.value.trim();
    return showFailure(this.failure, async () => {
      const found = await ask('/problems', { q: wanted });
      if (wanted !== this.field.value.trim()) return;
      this.offer(wanted, found);
      this.open(document.activeElement === this.field);
      this.highlight(0);
    });
  }

  /** @param {string} name */
  addCollection(name) {
    this.open(false);
    const cancel = button('cancel', tr("Cancel"), () => this.adding.cancel());
    const said = html('span');
    this.progress.replaceChildren(said, ' ', cancel);
    return showFailure(this.failure, async () => {
      await this.adding.follow(await this.adding.start('/collection', { name }), (news) => {
        const percent = (news.stage.match(/\d+%/) || [''])[0];
        said.textContent = news.stage === 'waiting' ? progressOf(news) : `${tr("Downloading…")} ${percent}`;
      }).finally(() => said.isConnected && this.progress.replaceChildren());
      await this.search();
    });
  }

  /** @param {number} index */
  highlight(index) {
    this.active = Math.max(0, Math.min(index, this.actions.length - 1));
    [...this.list.children].forEach((item, at) => item.setAttribute('aria-selected', String(at === this.active)));
    if (!this.list.hidden) this.list.children[this.active].scrollIntoView({ block: 'nearest' });
  }

  /** @param {KeyboardEvent} event */
  async onKey(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      this.highlight(this.active + (event.key === 'ArrowDown' ? 1 : -1));
    } else if (event.key === 'Enter') {
      // The list may be behind what was typed.
      if (this.active === 0) await this.search();
      if (this.actions.length > 0) this.actions[this.active]();
    }
  }
}
