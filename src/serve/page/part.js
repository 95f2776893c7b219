// One part of a problem: what is saved, what has been typed over it, and what is wrong with it.
/* global html, button, tr, textOfBytes, Slot, versionPicker, Editor */
/* exported Part */

/**
 * Its title, and what it is for.
 * @param {string} kind
 */
function wordsFor(kind) {
  /** @type {Record<string, [string, string]>} */
  const all = {
    statement: [tr("Statement"), tr("The format, the samples and the limits are read from it.")],
    reference: [tr("Reference"),
      tr("An accepted solution, or a brute force that is surely right. It gives the answers.")],
    format: [tr("Format"), tr("It says which inputs are legal. Correct its bounds from the statement.")],
    samples: [tr("Samples"), tr("Your own tests. They run beside those that the problem has. Empty one to remove it.")],
    generator: [tr("Generator"), tr("It gets a seed as its argument, and prints an input.")],
    checker: [tr("Checker"),
      tr("For a problem with many right answers. Its arguments are the files of the input, the output and an answer. "
        + "It exits with 0 to accept, and with 1 to reject.")],
    interactor: [tr("Interactor"),
      tr("It talks to the program on the standard streams. Its first argument is the file of the input. "
        + "It exits with 0 to accept, and with 1 to reject.")],
    validator: [tr("Validator"), tr("It reads an input, and exits with 0 if that is legal.")],
    settings: [tr("Name, limits and comparison"), tr("An empty field keeps what the problem says.")],
  };
  return all[kind];
}

class Part {
  /**
   * @param {Parts} owner
   * @param {SavedPart} saved
   */
  constructor(owner, saved) {
    this.owner = owner;
    this.kind = saved.kind;
    this.key = saved.key;
    this.saved = saved;
    this.given = this.textOf(saved);
    this.slot = new Slot(owner.bench.drafts, owner.bench.id, saved.key, this.given, saved.stamp);
    const [title, hint] = wordsFor(saved.kind);
    this.field = owner.fieldFor(saved.kind, title, (typed, isWhole) => this.typed(typed, isWhole));
    this.field.show(this.slot.value);
    this.state = html('span', { class: 'aside state' });
    this.fault = html('p', { class: 'failure fault', role: 'alert' });
    this.save = button('save', tr("Save"), () => {
      this.insists = this.fault.textContent !== '' && this.refused === this.slot.value.text;
      return owner.save([this]);
    });
    /** Save was pressed for a text that the server has doubted. */
    this.insists = false;
    this.refused = '';
    this.element = html('details', { class: `card part part-${saved.key}` },
      html('summary', {}, html('b', {}, title), ' ', this.state), html('p', { class: 'aside' }, hint), this.fault,
      this.field.element,
      html('div', { class: 'row' }, this.save, ...this.field.tools,
        versionPicker(this.slot, (typed) => this.take(typed))));
    this.showState();
  }

  /**
   * Where the user has no format, the one that the problem has is there to start from.
   * @param {SavedPart} saved
   * @returns {Typed}
   */
  textOf({ kind, file, bytes, language }) {
    if (kind === 'format') return { text: file ? textOfBytes(bytes) : this.owner.bench.problem.format, language: '' };
    return { text: textOfBytes(bytes), language };
  }

  get isChanged() {
    const { text, language } = this.slot.value;
    const hasAnotherLanguage = this.field instanceof Editor && language !== '' && language !== this.given.language;
    return text.trim() === '' ? this.given.text !== '' : text !== this.given.text || hasAnotherLanguage;
  }

  /**
   * @param {Typed} typed
   * @param {boolean} isWhole
   */
  typed(typed, isWhole) {
    this.slot.change(typed, isWhole);
    this.showState();
    this.owner.partTyped(this, isWhole);
  }

  /** @param {Typed} typed */
  take(typed) {
    this.slot.replace(typed);
    this.field.show(typed);
    this.showState();
  }

  /**
   * Takes note of what is on the disk now. What is typed and not saved stays.
   * @param {SavedPart} saved
   * @param {Typed} [sent] What was just saved from here.
   */
  update(saved, sent) {
    const keepsItsText = this.isChanged && this.slot.value !== sent;
    const isTheSame = saved.stamp === this.saved.stamp;
    this.saved = saved;
    this.given = this.textOf(saved);
    this.slot.base = saved.stamp;
    if (!isTheSame) this.slot.keep(this.given);
    if (keepsItsText) {
      if (!isTheSame) this.slot.replace(this.slot.value);
    } else if (sent || !isTheSame || this.given.text !== this.slot.value.text) {
      // The draft gets a stamp that no file has, so that it never stands in for a later text.
      this.slot.base = 'saved';
      if (this.slot.drafts.of(this.slot.problem, this.key).length > 0) this.slot.replace(this.given);
      this.slot.value = this.given;
      this.slot.base = saved.stamp;
      this.field.show(this.given);
    }
    this.showState();
  }

  showState() {
    const { problem } = this.owner.bench;
    const isOwn = this.saved.bytes !== '';
    let state = problem.has[this.kind] ? tr("comes with the problem") : '';
    if (this.kind === 'format' && problem.format && problem.has.statement) state = tr("read from the statement");
    if (isOwn) state = this.saved.file || tr("saved");
    if (this.fault.textContent) state = tr("has a fault");
    const { file } = this.saved;
    if (this.isChanged) state = file ? tr("not saved; it will replace {0}", file) : tr("not saved");
    this.state.textContent = state;
    this.element.classList.toggle('changed', this.isChanged);
    this.save.disabled = !this.isChanged;
    const isExact = problem.is_built_in && !['samples', 'generator', 'settings'].includes(this.kind);
    const isUnused = this.kind === 'validator' || (this.kind === 'interactor' && !problem.is_interactive);
    this.element.hidden = isExact || (isUnused && !isOwn && !this.isChanged && !this.element.open);
  }

  /** @param {string} text */
  showFault(text) {
    this.fault.textContent = text;
    this.refused = this.slot.value.text;
    this.insists = false;
    const name = this.saved.file.split('/').pop();
    const lines = text.split('\n').filter((line) => !/warning:|note:/.test(line))
      .map((line) => parseInt(line.split(`${name}:`)[1], 10)).filter((line) => line > 0);
    if (name && this.field instanceof Editor && !this.isChanged) this.field.mark(lines);
    if (text) this.element.open = true;
    this.showState();
  }

  reveal() {
    this.element.open = true;
    this.showState();
    this.element.scrollIntoView({ block: 'start' });
    this.field.focus();
  }
}
