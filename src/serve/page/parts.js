// All the parts of a problem, edited in place. A part is tried when it is saved.
/* global html, button, tr, post, showFailure, Job, Editor, Part */
/* global StatementField, SamplesField, SettingsField, FormatField */
/* exported Parts */

/** A slow brute force may take minutes. A check tries the parts again, so nothing gets past. */
const MILLISECONDS_FOR_A_TRIAL = 30000;

class Parts {
  /** @param {Workbench} bench */
  constructor(bench) {
    this.bench = bench;
    this.trial = new Job();
    /** @type {Promise<unknown>} One save waits for the one before, whose stamps it needs. */
    this.lastSave = Promise.resolve();
    /** @type {Map<string, Part>} */
    this.all = new Map();
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.notes = html('div', { class: 'notes' });
    this.list = html('div');
    this.element = html('div', { class: 'parts' }, this.failure, this.notes, this.list);
    this.update(new Map());
    const { has, is_built_in: isBuiltIn, is_interactive: isInteractive } = bench.problem;
    for (const part of this.all.values()) {
      const isWanted = (part.kind === 'statement' && !has.format && !has.validator && !has.generator)
        || (part.kind === (isInteractive ? 'interactor' : 'reference') && !has[part.kind]);
      part.element.open = part.isChanged || (isWanted && !isBuiltIn);
    }
  }

  /** @param {string} key One that every problem has. */
  at(key) {
    return /** @type {Part} */ (this.all.get(key));
  }

  /**
   * @param {string} kind
   * @param {string} title
   * @param {(typed: Typed, isWhole: boolean) => void} onChange
   * @returns {Field}
   */
  fieldFor(kind, title, onChange) {
    if (kind === 'statement') return new StatementField(onChange, (url) => this.noteTheUrl(url));
    if (kind === 'samples') return new SamplesField(onChange);
    if (kind === 'settings') return new SettingsField(onChange, this.bench.problem);
    if (kind === 'format') return new FormatField(onChange, () => this.sampleInputs());
    const editor = new Editor(title, onChange);
    if (kind === 'checker') {
      editor.tools.push(button('skeleton', tr("Start from a skeleton"), () => showFailure(this.failure, async () => {
        editor.drop((await post('/skeleton', { format: this.at('format').slot.value.text })).text, 'py');
      })));
    }
    return editor;
  }

  /** A judge's rules of comparison are known by its URL, and a problem's own page needs no doubt. */
  noteTheUrl(/** @type {string} */ url) {
    const settings = this.at('settings');
    this.at('statement').insists = url === this.bench.problem.url;
    if (this.bench.id) return;
    const values = { ...JSON.parse(settings.slot.value.text || '{}'), externalLink: url };
    settings.take({ text: JSON.stringify(values), language: '' });
  }

  sampleInputs() {
    const inputsOf = (/** @type {string} */ text) =>
      /** @type {Sample[]} */ (JSON.parse(text || '[]')).map(({ input }) => input);
    const { given, slot } = this.at('samples');
    const others = this.bench.problem.examples.map(({ input }) => input)
      .filter((one) => !inputsOf(given.text).includes(one));
    return [...inputsOf(slot.value.text), ...others].filter((input) => input.trim());
  }

  get format() {
    return /** @type {FormatField} */ (this.at('format').field);
  }

  /**
   * @param {Part} part
   * @param {boolean} isWhole
   */
  partTyped(part, isWhole) {
    if (part.kind === 'samples') this.format.previewSoon();
    // A first statement replaces nothing, and what it gives should be seen at once.
    if (part.kind === 'statement' && isWhole && !part.saved.file) this.save([part]);
  }

  /** @param {Map<Part, Typed>} sent */
  update(sent) {
    const { parts, notes, url } = this.bench.problem;
    for (const [key, part] of this.all) {
      if (parts.some((saved) => saved.key === key)) continue;
      part.element.remove();
      this.all.delete(key);
    }
    parts.forEach((saved, index) => {
      const known = this.all.get(saved.key);
      if (known) return known.update(saved, sent.get(known));
      this.all.set(saved.key, new Part(this, saved));
      return this.list.insertBefore(this.at(saved.key).element, this.list.children[index] || null);
    });
    const address = /** @type {StatementField} */ (this.at('statement').field).url;
    address.value = address.value || url;
    this.notes.replaceChildren(...notes.map((note) => html('p', { class: 'why' }, note)));
    this.format.previewSoon();
  }

  /** Returns whether a check can follow. */
  async saveAll() {
    await this.lastSave;
    const changed = [...this.all.values()].filter((part) => part.isChanged);
    return changed.length === 0 || this.save(changed);
  }

  /**
   * Returns whether they were saved, and no fault was found.
   * @param {Part[]} parts
   */
  save(parts) {
    const saving = this.lastSave.then(async () => {
      let isSound = false;
      await showFailure(this.failure, async () => {
        isSound = await this.write(parts) && await this.tryAll(parts);
      });
      return isSound;
    });
    this.lastSave = saving;
    return saving;
  }

  /** @param {Part[]} parts */
  async write(parts) {
    const { bench } = this;
    // A new problem's folder is named by its settings, so those are saved with its first part.
    const wanted = [...parts, ...(bench.id ? [] : [this.at('settings')])].filter((part) => part.isChanged);
    const sent = new Map(wanted.map((part) => [part, part.slot.value]));
    if (sent.size === 0) return true;
    const { id, faults } = await post('/parts', {
      problem: bench.id,
      parts: Object.fromEntries(wanted.map(({ key, slot, field, saved, insists }) =>
        [key, { text: slot.value.text, language: field.language, plain: field.plain, stamp: saved.stamp, insists }])),
    });
    const isSaved = Object.keys(faults).length === 0;
    await bench.reload(id, isSaved ? sent : new Map());
    for (const part of this.all.values()) part.showFault(faults[part.key] || '');
    if (isSaved && sent.has(this.at('statement'))) {
      // What was read from it matters more now than its markup.
      this.at('statement').element.open = false;
      this.at('format').element.open = true;
    }
    return isSaved;
  }

  /** @param {Part[]} saved A fault that may be in several parts is shown at one of these. */
  async tryAll(saved) {
    // A faulty format would only be reported again by every other part.
    if (!await this.format.preview()) {
      this.at('format').element.open = true;
      return false;
    }
    /** @type {FaultFound[]} */
    let faults = [];
    for (const part of saved) part.state.textContent = tr("being tried…");
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      this.trial.cancel();
    }, MILLISECONDS_FOR_A_TRIAL);
    try {
      const job = await this.trial.start('/trial', { problem: this.bench.id });
      await this.trial.follow(job, (news) => { faults = news.faults; });
    } finally {
      clearTimeout(timer);
      for (const part of saved) part.showState();
    }
    if (this.trial.isCancelled) return isOverdue;
    const all = [...this.all.values()].filter((part) => part.saved.bytes || saved.includes(part));
    const placeOf = (/** @type {FaultFound} */ { text, remedies }) => {
      const fitting = remedies.flatMap((kind) => all.filter((part) => part.kind === kind));
      const named = fitting.filter((part) => part.saved.file && text.includes(part.saved.file));
      return [...named, ...fitting].find((part) => saved.includes(part)) || named[0] || fitting[0];
    };
    // A fault that fits none of the user's parts may be in a collection's, which a check passes over.
    const placed = faults.map((fault) => ({
      text: fault.text, part: placeOf(fault) || (fault.remedies.length === 0 ? saved[0] : null),
    })).filter(({ part }) => part);
    for (const one of all) {
      one.showFault([...new Set(placed.filter(({ part }) => part === one).map(({ text }) => text))].join('\n'));
    }
    return placed.length === 0;
  }
}
