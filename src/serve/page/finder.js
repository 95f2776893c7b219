// Choosing the problem.
/* global html, button, tr, ask, debounced, showFailure, Job, progressOf */
/* exported Finder */

class Finder {
  /** @param {(id: string) => void} onChoice */
  constructor(onChoice) {
    this.onChoice = onChoice;
    this.id = '';
    /** @type {string[]} */
    this.ids = [];
    this.active = 0;
    const hint = tr("Find a problem by number, title or URL");
    this.field = html('input', {
      type: 'search', placeholder: hint, 'aria-label': hint, role: 'combobox', 'aria-controls': 'found',
      autocomplete: 'off',
    });
    this.list = html('ul', { class: 'found', id: 'found', role: 'listbox', hidden: '' });
    this.chosen = html('details', { class: 'chosen', hidden: '' });
    this.arrivals = html('div', { class: 'row arrivals', hidden: '' });
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.offer = this.offerACollection();
    this.element = html('section', { class: 'card' }, html('div', { class: 'finder' }, this.field, this.list),
      this.chosen, this.arrivals, this.offer, this.failure);

    this.field.addEventListener('input', debounced(120, () => this.search()));
    this.field.addEventListener('focus', () => this.search());
    this.field.addEventListener('blur', () => this.open(false));
    this.field.addEventListener('keydown', (event) => this.onKey(event));
    this.search();
  }

  offerACollection() {
    const job = new Job();
    const progress = html('span', { class: 'aside', role: 'status' },
      tr("testcase.ac has thousands of ready Baekjoon problems. They are downloaded once."));
    const add = button('add-collection', tr("Add the collection"), () => showFailure(this.failure, async () => {
      add.hidden = true;
      await job.run('/collection', {}, (news) => {
        progress.textContent = news.stage === 'building' ? tr("Downloading…") : progressOf(news);
      }).finally(() => { add.hidden = false; });
      await this.search();
    }));
    return html('div', { class: 'row', hidden: '' }, add, progress);
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    this.list.hidden = !isOpen;
    this.field.setAttribute('aria-expanded', String(isOpen));
  }

  search() {
    const wanted = this.field.value.trim();
    return showFailure(this.failure, async () => {
      /** @type {{problems: {id: string, title: string, source: string}[], has_a_collection: boolean}} */
      const found = await ask('/problems', { q: wanted });
      if (wanted !== this.field.value.trim()) return;
      this.offer.hidden = found.has_a_collection;
      this.ids = found.problems.map(({ id }) => id);
      this.list.replaceChildren(...found.problems.map(({ id, title, source }) => {
        const item = html('li', { role: 'option' }, html('code', {}, id), title,
          html('span', { class: 'aside' }, source));
        item.addEventListener('mousedown', () => this.choose(id));
        return item;
      }));
      if (this.ids.length === 0) this.list.append(html('li', {}, tr("No problem matches.")));
      this.highlight(0);
      this.open(document.activeElement === this.field);
    });
  }

  /** @param {number} index */
  highlight(index) {
    this.active = Math.max(0, Math.min(index, this.ids.length - 1));
    [...this.list.children].forEach((item, at) => item.setAttribute('aria-selected', String(at === this.active)));
    if (!this.list.hidden) this.list.children[this.active].scrollIntoView({ block: 'nearest' });
  }

  /** @param {KeyboardEvent} event */
  async onKey(event) {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      this.highlight(this.active + (event.key === 'ArrowDown' ? 1 : -1));
    } else if (event.key === 'Enter') {
      // The list may be behind what was typed.
      if (this.active === 0) await this.search();
      if (this.ids.length > 0) this.choose(this.ids[this.active]);
    }
  }

  /** @param {string} id */
  choose(id) {
    this.id = id;
    this.field.value = '';
    this.field.blur();
    this.onChoice(id);
    this.chosen.hidden = false;
    this.chosen.replaceChildren(html('summary', {}, html('b', {}, id)));
    return showFailure(this.failure, async () => {
      const { title, url, page } = await ask('/problem', { id });
      if (id !== this.id) return;
      const link = url ? [html('a', { href: url, target: '_blank', rel: 'noreferrer' }, tr("Statement"))] : [];
      this.chosen.replaceChildren(html('summary', {}, html('b', {}, id), ` ${title} `, ...link), html('pre', {}, page));
    });
  }

  /** Opens what Competitive Companion sends. Of a contest, that is the first problem. */
  async followArrivals() {
    let known = -1;
    let lastTime = 0;
    for (;;) {
      /** @type {string[]} */
      const all = (await ask('/arrivals').catch(() => ({ problems: [] }))).problems;
      if (all.length > Math.max(known, 0)) {
        const isFirstOfABatch = Date.now() - lastTime > 3000;
        if (isFirstOfABatch && (known >= 0 || !this.id)) this.choose(all[Math.max(known, 0)]);
        lastTime = known >= 0 ? Date.now() : 0;
        this.arrivals.hidden = false;
        this.arrivals.replaceChildren(html('span', { class: 'aside' }, tr("From Competitive Companion:")),
          ...[...new Set(all)].slice(-15).map((id) => button('', id, () => this.choose(id))));
      }
      known = Math.max(known, all.length);
      await new Promise((resume) => setTimeout(resume, 700));
    }
  }
}
