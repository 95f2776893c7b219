// The fields in which the parts that are no programs are edited. Each holds one text, as an Editor
// does, and reports only the user's own changes.
/* global html, button, labelled, tr, post, showFailure, takeDrops */
/* exported StatementField, SamplesField, SettingsField */

class StatementField {
  /**
   * @param {(typed: Typed, isWhole: boolean) => void} onChange
   * @param {(url: string) => void} onUrl Gets the address that a statement is fetched from.
   */
  constructor(onChange, onUrl) {
    this.onChange = onChange;
    this.onUrl = onUrl;
    /** "md" or "tex" for a file of that kind. The server tells any other markup by the text. */
    this.language = '';
    /** The plain text of a paste whose HTML is in the box. */
    this.plain = '';
    /** @type {HTMLElement[]} */
    this.tools = [];
    const hint = tr("Select the whole statement in your browser, copy it, and paste it here. Or drop a saved page.");
    this.box = html('textarea',
      { class: 'statement-source', placeholder: hint, 'aria-label': hint, spellcheck: 'false' });
    this.url = html('input', { class: 'url', type: 'url', placeholder: 'https://', 'aria-label': tr("Its URL") });
    this.fetcher = button('fetch', tr("Fetch it"), () => this.fetch());
    this.failure = html('p', { class: 'failure', role: 'alert' });
    this.element = html('div', {}, this.box, html('div', { class: 'row' }, this.url, this.fetcher), this.failure);

    this.box.addEventListener('input', () => {
      this.plain = '';
      onChange({ text: this.box.value, language: this.language }, false);
    });
    this.box.addEventListener('paste', (event) => this.paste(event));
    this.url.addEventListener('keydown', (event) => event.key === 'Enter' && this.fetch());
    takeDrops(this.box, this.failure, (text, extension) => this.take(text, extension));
  }

  /** @param {Typed} typed */
  show({ text, language }) {
    if (text !== this.box.value) this.box.value = text;
    this.language = language;
    this.plain = '';
  }

  focus() {
    this.box.focus();
  }

  /**
   * @param {string} text
   * @param {string} language
   * @param {string} plain
   */
  take(text, language, plain = '') {
    this.show({ text, language });
    this.plain = plain;
    this.onChange({ text: this.box.value, language }, true);
  }

  /** The plain text of a page has 105 where its HTML has 10<sup>5</sup>. */
  paste(/** @type {ClipboardEvent} */ event) {
    const { value, selectionStart, selectionEnd } = this.box;
    if (!event.clipboardData || (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) return;
    event.preventDefault();
    const [markup, plain] = ['text/html', 'text/plain'].map((type) => event.clipboardData?.getData(type) || '');
    if (/^https?:\/\/\S+$/.test(plain.trim())) this.url.value = plain.trim();
    else this.take(markup ? `<div>${markup}</div>` : plain, '', markup && plain);
  }

  fetch() {
    const url = this.url.value.trim();
    return showFailure(this.failure, async () => {
      this.fetcher.disabled = true;
      const { text, language } = await post('/statement', { url }).finally(() => { this.fetcher.disabled = false; });
      this.onUrl(url);
      this.take(text, language);
    });
  }
}

class SamplesField {
  /** @param {(typed: Typed, isWhole: boolean) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.language = '';
    /** @type {Sample[]} */
    this.samples = [];
    this.tools = [button('add-sample', tr("Add a sample"), () => this.add({ input: '', output: '' }))];
    this.element = html('div');
  }

  /** @param {Typed} typed */
  show({ text }) {
    if (text === this.text && this.samples.length > 0) return;
    this.samples = [];
    this.element.replaceChildren();
    for (const sample of JSON.parse(text || '[{"input":"","output":""}]')) this.add(sample);
  }

  get text() {
    const filled = [...this.samples];
    while (filled.length > 0 && !filled[filled.length - 1].input && !filled[filled.length - 1].output) filled.pop();
    return filled.length > 0 ? JSON.stringify(filled) : '';
  }

  focus() {
    this.element.querySelector('textarea')?.focus();
  }

  /** @param {Sample} sample */
  add(sample) {
    const box = (/** @type {keyof Sample} */ side) => {
      const field = html('textarea', { class: `sample-${side}`, spellcheck: 'false' });
      field.value = sample[side];
      field.addEventListener('input', () => {
        sample[side] = field.value;
        this.onChange({ text: this.text, language: '' }, false);
      });
      return field;
    };
    this.samples.push(sample);
    this.element.append(html('div', { class: 'pair' },
      labelled(tr("Sample input"), box('input')), labelled(tr("Its answer"), box('output'))));
  }
}

class SettingsField {
  /**
   * @param {(typed: Typed, isWhole: boolean) => void} onChange
   * @param {Problem} problem
   */
  constructor(onChange, problem) {
    this.onChange = onChange;
    this.language = '';
    /** @type {HTMLElement[]} */
    this.tools = [];
    const number = (/** @type {number} */ usual) =>
      html('input', { inputmode: 'decimal', placeholder: usual ? String(usual) : '' });
    const choice = (/** @type {[string, string][]} */ ...options) =>
      html('select', {}, html('option', { value: '' }, tr("As the problem says")),
        ...options.map(([value, text]) => html('option', { value }, text)));
    const isOwn = !problem.is_built_in && !problem.credit;
    /** @type {[string, string, HTMLInputElement|HTMLSelectElement, boolean][]} By their keys in metadata.yaml. */
    const all = [
      ['title', tr("Name"), html('input'), isOwn],
      ['externalLink', tr("Its URL"), html('input', { type: 'url' }), isOwn],
      ['timeLimitMs', tr("Time limit in milliseconds"), number(problem.seconds * 1000), true],
      ['memoryLimitMb', tr("Memory limit in MB"), number(problem.megabytes), true],
      ['tolerance', tr("Tolerance for reals, such as 1e-6"), number(problem.tolerance), !problem.is_built_in],
      ['ignore_case', tr("Upper and lower case"), choice(['true', tr("Count as the same")]), !problem.is_built_in],
      ['compare', tr("Outputs are compared"),
        choice(['words', tr("Word by word")], ['lines', tr("Line by line")], ['exact', tr("Byte by byte")]),
        !problem.is_built_in],
    ];
    /** @type {Record<string, string>} */
    this.values = {};
    this.fields = new Map(all.map(([key, , field]) => [key, field]));
    for (const [key, field] of this.fields) {
      field.className = key;
      field.addEventListener('input', () => this.set(key, field.value));
    }
    this.element = html('div', { class: 'pair' },
      ...all.filter(([, , , isShown]) => isShown).map(([, label, field]) => labelled(label, field)));
  }

  /** @param {Typed} typed */
  show({ text }) {
    this.values = JSON.parse(text || '{}');
    for (const [key, field] of this.fields) field.value = this.values[key] || '';
  }

  focus() {
    this.fields.get('timeLimitMs')?.focus();
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    if (value.trim()) this.values[key] = value.trim();
    else delete this.values[key];
    const text = Object.keys(this.values).length > 0 ? JSON.stringify(this.values) : '';
    this.onChange({ text, language: '' }, false);
  }
}
