// Making a problem of one's own.
/* global html, button, labelled, tr, post, debounced, showFailure, Editor, Draft */
/* exported Authoring */

class Authoring {
  /**
   * @param {Draft} draft
   * @param {(id: string) => void} onSaved
   */
  constructor(draft, onSaved) {
    this.draft = draft;
    this.onSaved = onSaved;
    this.element = html('div', { class: 'columns authoring' });
    this.faults = html('p', { class: 'failure faults', role: 'alert' });
    this.examples = html('div', { class: 'examples' });
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.samples = html('div');
    /** @type {Editor[]} */
    this.editors = [];
    this.previewSoon = debounced(250, () => this.preview());
    this.build();
  }

  /**
   * A text box for one key of an object in the draft.
   * @template {string} Key
   * @template {HTMLInputElement|HTMLTextAreaElement} Field
   * @param {Field} field
   * @param {Record<Key, string>} owner
   * @param {Key} key
   */
  bound(field, owner, key) {
    field.value = owner[key];
    field.spellcheck = false;
    field.addEventListener('input', () => {
      owner[key] = field.value;
      this.draft.save();
      this.previewSoon();
    });
    return field;
  }

  /** @param {Sample} sample */
  addSample(sample) {
    this.samples.append(html('div', { class: 'pair sample' },
      labelled(tr("Sample input"), this.bound(html('textarea', { class: 'sample-input' }), sample, 'input')),
      labelled(tr("Its answer"), this.bound(html('textarea', { class: 'sample-output' }), sample, 'output'))));
  }

  /**
   * @param {'brute'|'generator'} part
   * @param {string} title
   * @param {string} hint
   */
  programCard(part, title, hint) {
    const editor = new Editor(title, (typed) => {
      this.draft.typed.own[part] = typed;
      this.draft.save();
    });
    editor.show(this.draft.typed.own[part]);
    this.editors.push(editor);
    return html('section', { class: `card short ${part}` }, html('h2', {}, title), html('p', { class: 'aside' }, hint),
      editor.choice, editor.element);
  }

  build() {
    const { own } = this.draft.typed;
    this.editors = [];
    this.samples.replaceChildren();
    own.samples.forEach((sample) => this.addSample(sample));
    const format = html('textarea', { class: 'format', rows: '8', 'aria-label': tr("Format") });
    this.bound(format, own, 'format');
    const addSample = button('add-sample', tr("Add a sample"), () => {
      own.samples.push({ input: '', output: '' });
      this.addSample(own.samples[own.samples.length - 1]);
    });
    const infer = button('infer', tr("Draft it from the samples"), () => showFailure(this.faults, async () => {
      const drafted = await post('/init', { samples: own.samples });
      // As an edit, so that Ctrl+Z brings back what was there.
      format.select();
      document.execCommand('insertText', false, drafted.format);
    }));
    this.element.replaceChildren(
      html('div', {},
        html('section', { class: 'card' }, html('h2', {}, tr("The problem")),
          labelled(tr("Name"), this.bound(html('input', { class: 'title' }), own, 'title')), this.samples,
          html('div', { class: 'row' }, addSample)),
        this.programCard('brute', tr("Brute force"), tr("A slow program that is surely right. It gives the answers."))),
      html('div', {},
        html('section', { class: 'card' }, html('h2', {}, tr("Format")),
          html('p', { class: 'aside' }, tr("It says which inputs are legal. Correct its bounds from the statement.")),
          format, html('div', { class: 'row' }, infer), this.faults, this.examples),
        this.programCard('generator', tr("Or a generator"), tr("It gets a seed as its argument, and prints an input.")),
        html('div', { class: 'row' }, button('primary create', tr("Save the problem"), () => this.create())),
        this.failure));
    this.previewSoon();
  }

  refresh() {
    for (const editor of this.editors) editor.mirror.refresh();
  }

  preview() {
    const { format, samples } = this.draft.typed.own;
    return showFailure(this.faults, async () => {
      /** @type {{faults: string[], examples: string[]}} */
      const drawn = format.trim() ? await post('/preview', { format, samples }) : { faults: [], examples: [] };
      if (format !== this.draft.typed.own.format) return;
      this.faults.textContent = drawn.faults.join('\n');
      this.examples.replaceChildren(...drawn.examples.map((text) => html('pre', {}, text)));
    });
  }

  create() {
    return showFailure(this.failure, async () => {
      const [brute, generator] = this.editors.map(({ code, language }) => ({ code, language }));
      const { id } = await post('/create', { ...this.draft.typed.own, brute, generator });
      this.draft.typed.own = Draft.emptyProblem();
      this.build();
      this.onSaved(id);
    });
  }
}
