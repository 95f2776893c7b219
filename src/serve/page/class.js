// A coach's table for one problem, which fills as each program is checked.
/* global html, button, tr, address, fromServer, showFailure, session, Job, progressOf, resultView */
/* exported ClassTable */

class ClassTable {
  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.job = new Job();
    /** @type {string[]} */
    this.names = [];
    this.folders = html('select', { class: 'folders', 'aria-label': tr("The folder of programs") });
    this.cancel = button('cancel', tr("Cancel"), () => this.job.cancel());
    this.whole = html('a', { class: 'whole', target: '_blank', hidden: '' }, tr("Open as a report"));
    this.cancel.hidden = true;
    this.progress = html('span', { class: 'aside progress', role: 'status' });
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.notes = html('div', { class: 'notes' });
    this.groups = html('ul', { class: 'groups' });
    this.rows = html('div', { class: 'roster' });
    this.element = html('section', { class: 'card class' },
      html('div', { class: 'row' }, this.folders,
        button('primary check-class', tr("Check every program"), () => this.check()), this.cancel, this.progress,
        this.whole),
      this.failure, this.notes, this.groups, this.rows);
    /** @type {{job: number, folder: string}|null} */
    this.last = session.get(`class ${bench.id}`);
    if (this.last) this.follow(this.last.job).catch(() => this.rows.replaceChildren());
  }

  /** @param {string[]} paths */
  offerFolders(paths) {
    if (paths.join('\n') === this.offered) return;
    this.offered = paths.join('\n');
    const chosen = this.folders.value || this.last?.folder || '';
    this.folders.replaceChildren(...paths.map((path) => html('option', { value: path }, path)));
    if (paths.includes(chosen)) this.folders.value = chosen;
  }

  check() {
    const { bench } = this;
    const folder = this.folders.value;
    return showFailure(this.failure, async () => {
      if (!await bench.parts.saveAll()) return bench.open('parts');
      if (!bench.id) throw new Error(tr("Find a problem above, or paste its statement under Parts."));
      if (!folder) throw new Error(tr("The served folder holds no programs."));
      const job = await this.job.start('/check', { problem: bench.id, folder });
      if (job) session.set(`class ${bench.id}`, { job, folder });
      return this.follow(job);
    });
  }

  /** @param {number} job */
  async follow(job) {
    if (!job) return;
    this.names = [];
    this.rows.replaceChildren(html('div', { class: 'titles' }, html('span', {}, tr("Program")),
      html('span', {}, tr("Verdict")), html('span', { class: 'inputs' }, tr("Inputs")),
      html('span', {}, tr("Finding"))));
    this.groups.replaceChildren();
    await this.job.follow(job, (news) => this.show(news));
  }

  /** @param {News} news */
  show(news) {
    for (const result of news.results) this.addRow(result);
    const count = news.programs > 0 ? tr("{0} of {1} checked.", this.names.length, news.programs) : '';
    this.progress.textContent = `${count} ${progressOf(news)}`;
    this.cancel.hidden = news.done;
    this.whole.hidden = this.names.length === 0;
    this.whole.href = address('/report', { job: this.job.number });
    this.notes.replaceChildren(...news.notes.map((note) => html('p', { class: 'why' }, note)));
    if (!news.groups) return;
    this.groups.replaceChildren(...news.groups.map(({ name, verdict_html: verdict, hint, members }) =>
      html('li', {}, ...fromServer(verdict), ' ', html('code', {}, name), ` ${hint} `,
        html('span', { class: 'aside' }, members.map((index) => this.names[index]).join(', ')))));
  }

  /** @param {Result} result */
  addRow(result) {
    const origin = { problem: this.bench.id, job: this.job.number, index: this.names.push(result.solution) - 1 };
    const row = html('details', { 'data-tags': result.verdict },
      html('summary', {}, html('span', { class: 'name' }, result.solution), ...fromServer(result.verdict_html),
        html('span', { class: 'inputs' }, result.inputs.toLocaleString('en')),
        html('span', { class: 'finding' }, ...fromServer(result.finding_html))));
    row.addEventListener('toggle', () => row.append(html('div', { class: 'detail' }, resultView(result, origin))),
      { once: true });
    this.rows.append(row);
  }
}
