// The daily loop: a program, one button, and the result.
/* global html, button, tr, ask, showFailure, Job, progressOf, Editor, resultView */
/* exported Checking */

const MILLISECONDS_BETWEEN_LOOKS = 500;

class Checking {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.job = new Job();
    this.saved = '';
    this.editor = new Editor(tr("Your program"), (typed) => this.typed(typed));
    this.files = html('select', { class: 'files', 'aria-label': tr("Where the program comes from") });
    this.cancel = button('cancel', tr("Cancel"), () => this.job.cancel());
    this.cancel.hidden = true;
    this.progress = html('span', { class: 'aside progress', role: 'status' });
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.result = html('div', { class: 'result' },
      html('p', { class: 'hint' }, tr("Choose a problem, paste your program, and press Check.")));
    this.input = html('textarea', { 'aria-label': tr("An input of your own"), spellcheck: 'false' });
    this.ownInput = html('details', { class: 'card own-input' }, html('summary', {}, tr("An input of your own")),
      this.input, html('div', { class: 'row' },
        button('run-input', tr("Run this input"), () => this.check({ input: this.input.value }))));
    const check = button('primary check', tr("Check"), () => this.check());
    check.title = 'Ctrl+Enter';
    this.element = html('div', { class: 'columns' },
      html('div', {},
        html('section', { class: 'card' }, html('div', { class: 'row' }, this.files, this.editor.choice),
          this.editor.element, html('div', { class: 'row' }, check, this.cancel, this.progress), this.failure),
        this.ownInput),
      this.result);

    this.files.addEventListener('change', () => this.useFile(this.files.value));
    this.element.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) this.check();
    });
    this.watch();
  }

  /** @param {string[]} paths */
  offerFiles(paths) {
    const { file } = this.draft.typed;
    const all = file && !paths.includes(file) ? [file, ...paths] : paths;
    if (all.join('\n') === this.offered) return;
    this.offered = all.join('\n');
    this.files.replaceChildren(html('option', { value: '' }, tr("Paste or drop a program")),
      ...all.map((path) => html('option', { value: path }, path)));
    this.files.value = file;
  }

  /** @param {Typed} program */
  typed(program) {
    // Typing makes a copy. The user's file is never changed.
    if (program.code !== this.fileText) this.files.value = this.draft.typed.file = '';
    if (!this.draft.typed.file) this.draft.keepProgram(program);
  }

  /** Shows what was last typed for the problem. Code that was typed before any was chosen stays. */
  problemChanged(/** @type {string} */ id) {
    const { typed } = this.draft;
    const program = (typed.problem === '' && typed.programs['']) || typed.programs[id] || { code: '', language: '' };
    if (id !== '') delete typed.programs[''];
    if (id !== typed.problem) {
      this.job.cancel();
      this.result.replaceChildren();
      this.input.value = '';
      if (typed.problem !== '') this.files.value = typed.file = '';
    }
    typed.problem = id;
    this.draft.keepProgram(program);
    if (!typed.file) this.editor.show(program);
  }

  /** @param {string} path Empty for typed code. */
  useFile(path) {
    this.draft.typed.file = path;
    this.saved = '';
    this.problemChanged(this.draft.typed.problem);
  }

  /** Checks the chosen file whenever it has been saved. */
  async watch() {
    for (;;) {
      const path = this.draft.typed.file;
      // An editor may remove a file for a moment while it saves.
      const file = path && await ask('/file', { path }).catch(() => null);
      if (file && path === this.draft.typed.file && (file.saved !== this.saved || file.text !== this.rawText)) {
        this.editor.show({ code: file.text, language: this.saved ? this.editor.choice.value : file.language });
        this.saved = file.saved;
        this.rawText = file.text;
        this.fileText = this.editor.code;
        if (this.draft.typed.problem) this.check();
      }
      await new Promise((resume) => setTimeout(resume, MILLISECONDS_BETWEEN_LOOKS));
    }
  }

  /** @param {{input?: string}} only */
  check(only = {}) {
    const { problem, file } = this.draft.typed;
    const { code, language } = this.editor;
    return showFailure(this.failure, async () => {
      if (!problem) throw new Error(tr("Choose a problem first."));
      if (!code.trim()) throw new Error(tr("Paste or drop a program"));
      this.result.replaceChildren();
      this.editor.mark([]);
      this.cancel.hidden = false;
      const fields = { problem, language, ...only, ...(file ? { path: file } : { code }) };
      await this.job.run('/check', fields, (news) => this.show(news, problem, code, only)).catch((error) => {
        this.cancel.hidden = true;
        this.progress.textContent = '';
        throw error;
      });
    });
  }

  /**
   * @param {News} news
   * @param {string} problem
   * @param {string} code That was checked.
   * @param {{input?: string}} only
   */
  show(news, problem, code, only) {
    this.progress.textContent = progressOf(news);
    this.cancel.hidden = news.done;
    const result = news.results[0] || news.early;
    if (!result || problem !== this.draft.typed.problem) return;
    const edit = (/** @type {string} */ input) => {
      this.ownInput.open = true;
      this.input.value = input;
      this.input.focus();
    };
    const view = resultView(result, { problem, job: this.job.number, index: 0, edit });
    this.result.replaceChildren(view);
    if (only.input !== undefined && result.input !== undefined) {
      view.prepend(html('p', { class: 'outcome legality' }, result.is_known_legal ? tr("This input is legal.")
        : tr("Nothing can tell whether this input is legal: the problem has no format and no validator.")));
    }
    if (code === this.editor.code) this.editor.mark(result.lines);
  }
}
