// Puts the page together, and changes the workbench when another problem is chosen.
/* global html, button, tr, address, ask, showFailure, session, Drafts, Slot, Finder, followArrivals, Workbench */

class Page {
  /**
   * @param {HTMLElement} main
   * @param {Drafts} drafts
   * @param {Listing} listing
   */
  constructor(main, drafts, listing) {
    this.main = main;
    this.drafts = drafts;
    this.listing = listing;
    this.choice = new Slot(drafts, '', 'choice');
    /** @type {Workbench|null} */
    this.bench = null;
    this.turn = 0;
    this.heading = html('h1');
    this.failure = html('p', { class: 'failure', role: 'alert' });
    const choose = (/** @type {string} */ id) => showFailure(this.failure, () => this.choose(id));
    const finder = new Finder(choose, (url) => showFailure(this.failure, () => this.fetchStatement(url)));
    main.addEventListener('new-problem', () => choose(''));
    const [lang, name] = document.documentElement.lang === 'ko' ? ['en', 'English'] : ['ko', '한국어'];
    main.append(
      html('header', {}, this.heading, finder.element, button('new-problem', tr("New problem"), () => choose('')),
        html('a', { class: 'other-language', href: address('/', { lang }), lang }, name)),
      drafts.warning, finder.progress, finder.failure, this.failure, followArrivals(choose, !this.choice.value.text));
  }

  /** @param {string} id Empty for a new problem. */
  async choose(id) {
    const turn = ++this.turn;
    const [problem] = await Promise.all([ask('/problem', { id }), this.drafts.load(id)]);
    if (turn !== this.turn || this.bench?.id === id) return;
    const old = this.bench;
    /** @type {Workbench} */
    const bench = new Workbench(problem, this.drafts, () => this.showTheChoice(bench));
    this.bench = bench;
    old?.checking.handOver(bench.checking);
    old?.close();
    old?.element.remove();
    this.main.append(bench.element);
    this.showTheChoice(bench);
    const offer = () => {
      bench.checking.offerFiles(this.listing.programs);
      bench.table.offerFolders(this.listing.folders);
    };
    offer();
    for (const list of [bench.checking.files, bench.table.folders]) {
      for (const event of ['focus', 'pointerenter']) {
        list.addEventListener(event, () => ask('/files').then((listing) => {
          this.listing = listing;
          offer();
        }, () => {}));
      }
    }
  }

  /** @param {Workbench} bench */
  showTheChoice({ problem: { id, title, is_interactive: isInteractive } }) {
    if (id !== this.choice.value.text) this.choice.replace({ text: id, language: '' });
    session.set('problem', id);
    const name = id ? title || id : tr("New problem");
    const tag = isInteractive ? [html('span', { class: 'tag' }, tr("interactive"))] : [];
    this.heading.replaceChildren(name, ' ', html('code', {}, id), ' ', ...tag);
    document.title = `${name} · upsolve`;
  }

  /** @param {string} url */
  async fetchStatement(url) {
    await this.choose('');
    const field = /** @type {StatementField} */ (this.bench?.parts.at('statement').field);
    this.bench?.remedy('statement', field.element);
    field.url.value = url;
    await field.fetch();
  }
}

const failureToStart = html('p', { class: 'failure' });
document.body.append(failureToStart);
// A file that is dropped beside a field would otherwise take the page's place.
for (const event of ['dragover', 'drop']) {
  addEventListener(event, (drag) => {
    if (drag instanceof DragEvent && drag.dataTransfer?.types.includes('Files')) drag.preventDefault();
  });
}
showFailure(failureToStart, async () => {
  const listing = await ask('/files');
  const page = new Page(document.getElementsByTagName('main')[0], await Drafts.open(listing.root), listing);
  await showFailure(page.failure, () => page.choose(session.get('problem') ?? page.choice.value.text));
  if (page.turn === 1 && !page.bench) await page.choose('');
});
