// The daily loop: a program, one button, and the result.
/* global html, button, tr, ask, pause, showFailure, session, Job, progressOf, textOfBytes */
/* global Slot, NOTHING, versionPicker, Editor, resultView */
/* exported Checking */

const MILLISECONDS_BETWEEN_LOOKS = 500;

class Checking {
  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.job = new Job();
    this.slots = {
      program: new Slot(bench.drafts, bench.id, 'program'),
      file: new Slot(bench.drafts, bench.id, 'file'),
      input: new Slot(bench.drafts, bench.id, 'input'),
    };
    /** @type {Typed|null} What a paste has replaced, until the pasted program is checked. */
    this.beforeThePaste = null;
    /** @type {string|null} The text that the result is about. Null once the problem has changed. */
    this.checked = null;
    /** @type {Result|null} */
    this.shown = null;
    this.fileAsSeen = '';

    this.editor = new Editor(tr("Your program"), (typed, isWhole) => this.typed(typed, isWhole));
    this.files = html('select', { class: 'files', 'aria-label': tr("Where the program comes from") });
    this.files.addEventListener('change', () => this.useFile(this.files.value));
    this.cancel = button('cancel', tr("Cancel"), () => [this.job, bench.parts.trial].forEach((job) => job.cancel()));
    this.cancel.hidden = true;
    this.progress = html('span', { class: 'aside progress', role: 'status' });
    this.notice = html('p', { class: 'notice' });
    const check = button('primary check', tr("Check"), () => this.check());
    check.title = 'Ctrl+Enter';
    this.input = html('textarea', { 'aria-label': tr("An input of your own"), spellcheck: 'false' });
    this.ownInput = this.boxForAnInput();
    this.element = html('section', { class: 'card program' },
      html('div', { class: 'row' }, check, this.cancel, this.progress),
      html('div', { class: 'row sources' }, this.files, this.editor.choice,
        versionPicker(this.slots.program, (typed) => this.take(typed))),
      this.notice, this.editor.element, this.ownInput);

    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.staleness = html('p', { class: 'notice', hidden: '' },
      tr("Something has changed since this check. Check again."));
    this.result = html('div', { class: 'result' },
      html('p', { class: 'hint' }, tr("Paste your program, and press Check.")));
    this.pane = html('div', {}, this.failure, this.staleness, this.result);
    this.showTheSource();
    this.watch();
  }

  boxForAnInput() {
    const slot = this.slots.input;
    this.input.value = slot.value.text;
    this.input.addEventListener('input', () => slot.write({ text: this.input.value, language: '' }));
    const box = html('details', { class: 'own-input' }, html('summary', {}, tr("An input of your own")), this.input,
      html('div', { class: 'row' }, button('run-input', tr("Run this input"), () => this.runTheInput()),
        versionPicker(slot, ({ text }) => this.editInput(text))));
    box.open = slot.value.text !== '';
    return box;
  }

  /** @param {string} text */
  editInput(text = this.input.value) {
    if (text !== this.slots.input.value.text) this.slots.input.replace({ text, language: '' });
    this.ownInput.open = true;
    this.input.value = text;
    this.input.focus();
  }

  runTheInput() {
    this.slots.input.seal();
    return this.check({ input: this.input.value });
  }

  /** The path of the file that is checked. Empty for the text of the editor. */
  get file() {
    return this.slots.file.value.text;
  }

  /** @param {string[]} paths */
  offerFiles(paths) {
    const all = this.file && !paths.includes(this.file) ? [this.file, ...paths] : paths;
    if (all.join('\n') === this.offered) return;
    this.offered = all.join('\n');
    this.files.replaceChildren(html('option', { value: '' }, tr("Paste or drop a program")),
      ...all.map((path) => html('option', { value: path }, path)));
    this.files.value = this.file;
  }

  /** A file is only shown, so neither it nor the pasted program can be changed by a stray key. */
  showTheSource() {
    this.files.value = this.file;
    this.fileAsSeen = '';
    this.editor.mirror.setOption('readOnly', this.file !== '');
    this.notice.replaceChildren();
    if (this.file) {
      this.notice.append(tr("This file is checked whenever you save it in your own editor."), ' ',
        button('edit-copy', tr("Edit a copy here"), () => this.take(this.editor.value)));
    } else {
      this.editor.show(this.slots.program.value);
    }
    this.showStaleness();
  }

  /** @param {string} path */
  useFile(path) {
    if (path !== this.file) this.slots.file.replace({ text: path, language: '' });
    this.beforeThePaste = null;
    this.showTheSource();
  }

  /** Makes a text the program. The one before stays among the earlier versions. */
  take(/** @type {Typed} */ typed) {
    this.slots.program.replace(typed);
    this.useFile('');
  }

  /**
   * @param {Typed} typed
   * @param {boolean} isWhole
   */
  typed(typed, isWhole) {
    if (this.file) {
      if (isWhole) this.take(typed);
      return;
    }
    if (isWhole) this.beforeThePaste = this.beforeThePaste || this.slots.program.value;
    this.slots.program.change(typed, isWhole);
    this.showStaleness();
  }

  /**
   * People often paste a program first, and choose its problem afterwards. So a program that has
   * never been checked here goes along to the next problem, and this one gets its own back.
   * @param {Checking} next
   */
  handOver(next) {
    const { program } = this.slots;
    const pasted = program.value;
    const hasNoProblem = this.bench.id === '';
    if (hasNoProblem && this.file) {
      next.offerFiles([this.file]);
      next.useFile(this.file);
      this.useFile('');
    }
    if (!pasted.text.trim() || !(hasNoProblem || this.beforeThePaste)) return;
    const { value: own } = next.slots.program;
    next.take(pasted);
    if (hasNoProblem) program.replace(NOTHING);
    else if (this.beforeThePaste && this.beforeThePaste.text.trim()) program.replace(this.beforeThePaste);
    if (hasNoProblem && !own.text.trim()) return;
    next.notice.append(tr("The program that you pasted has come along."), ' ',
      button('put-back', tr("Put it back"), () => {
        program.replace(pasted);
        next.take(own);
      }));
  }

  /** Checks the chosen file whenever it has been saved. */
  async watch() {
    for (; !this.bench.isClosed; await pause(MILLISECONDS_BETWEEN_LOOKS)) {
      const path = this.file;
      // An editor may remove a file for a moment while it saves.
      const file = path && await ask('/file', { path }).catch(() => null);
      if (!file || path !== this.file || this.bench.isClosed || file.saved + file.bytes === this.fileAsSeen) continue;
      const language = this.fileAsSeen ? this.editor.choice.value : file.language;
      this.editor.show({ text: textOfBytes(file.bytes), language });
      this.fileAsSeen = file.saved + file.bytes;
      // Nobody has asked for parts to be saved, so those that are being edited stay as they are.
      if (this.bench.id) this.check({}, false);
    }
  }

  problemChanged() {
    this.checked = null;
    this.showStaleness();
  }

  showStaleness() {
    const isStale = this.shown !== null && this.checked !== this.editor.value.text;
    this.result.classList.toggle('stale', isStale);
    this.staleness.hidden = !isStale;
    if (this.shown && !isStale) this.editor.mark(this.shown.lines);
  }

  /**
   * @param {{input?: string, budget?: number, runs?: number}} wishes
   * @param {boolean} savesParts
   */
  check(wishes = {}, savesParts = true) {
    const { bench } = this;
    return showFailure(this.failure, async () => {
      this.progress.textContent = tr("Trying the problem's parts…");
      this.cancel.hidden = false;
      const isReady = !savesParts || await bench.parts.saveAll();
      this.progress.textContent = '';
      this.cancel.hidden = true;
      if (bench.isClosed) return;
      bench.open(isReady ? 'result' : 'parts');
      if (!isReady) return;
      const { text } = this.editor.value;
      if (!bench.id) throw new Error(tr("Find a problem above, or paste its statement under Parts."));
      if (!text.trim()) throw new Error(tr("Paste or drop a program"));
      this.slots.program.seal();
      this.beforeThePaste = null;
      if (!this.file) this.notice.replaceChildren();
      const source = this.file ? { path: this.file } : { code: text };
      const job = await this.job.start('/check',
        { problem: bench.id, language: this.editor.language, ...wishes, ...source });
      const started = { job, text, isOfAnInput: wishes.input !== undefined };
      if (job) session.set(`check ${bench.id}`, started);
      await this.follow(started);
    });
  }

  /** Shows this tab's last check of the problem, if the server still knows it. Returns whether there is one. */
  resume() {
    const started = session.get(`check ${this.bench.id}`);
    if (!started || this.file) return false;
    this.follow(started).catch(() => {});
    return true;
  }

  /** @param {{job: number, text: string, isOfAnInput: boolean}} started */
  async follow({ job, text, isOfAnInput }) {
    if (!job) return;
    this.result.replaceChildren();
    this.shown = null;
    this.checked = text;
    this.editor.mark([]);
    this.showStaleness();
    try {
      await this.job.follow(job, (news) => this.show(news, isOfAnInput));
    } catch (error) {
      this.cancel.hidden = true;
      this.progress.textContent = '';
      throw error;
    }
  }

  /**
   * @param {News} news
   * @param {boolean} isOfAnInput
   */
  show(news, isOfAnInput) {
    this.progress.textContent = progressOf(news);
    this.cancel.hidden = news.done;
    const result = news.results[0] || news.early;
    if (!result) return;
    const edit = (/** @type {string} */ input) => this.editInput(input);
    const view = resultView(result, { problem: this.bench.id, job: this.job.number, index: 0, edit });
    if (isOfAnInput && result.input !== undefined) {
      view.prepend(html('p', { class: 'legality' }, result.is_known_legal ? tr("This input is legal.")
        : tr("Nothing can tell whether this input is legal: the problem has no format and no validator.")));
    }
    this.result.replaceChildren(view);
    this.shown = result;
    this.showStaleness();
  }
}
