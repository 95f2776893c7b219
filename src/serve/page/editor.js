// A text in CodeMirror. A program also has a language.
/* global CodeMirror, html, tr, takeDrops */
/* exported Editor */

/**
 * In the order in which they are guessed: the id, the name, the extensions, CodeMirror's mode, and
 * telling signs.
 * @type {[string, string, string, string, RegExp?][]}
 */
const LANGUAGES = [
  ['cpp', 'C++', 'cpp cc cxx', 'text/x-c++src',
    /^\s*#\s*include\s*(<(bits\/|[a-z_]+>)|"testlib)|\bstd::c(in|out)|using namespace|^\s*public:/m],
  ['c', 'C', 'c', 'text/x-csrc', /^\s*#\s*include\s*[<"]|\bint\s+main\s*\(/m],
  ['csharp', 'C#', 'cs', 'text/x-csharp', /^\s*using System|\bConsole\.(Read|Write)/m],
  ['kotlin', 'Kotlin', 'kt', 'text/x-kotlin', /\bfun\s+main\s*\(/],
  ['java', 'Java', 'java', 'text/x-java',
    /\bvoid\s+main\s*\(\s*(final\s+)?String|^\s*import java\.|^\s*(public\s+)?class Solution\s*\{/m],
  ['go', 'Go', 'go', 'text/x-go', /^package main\b/m],
  ['rust', 'Rust', 'rs', 'text/x-rustsrc', /\bfn\s+main\s*\(/],
  ['javascript', 'JavaScript', 'js mjs', 'text/javascript',
    /\brequire\s*\(\s*['"]|\bconsole\.log\b|\bprocess\.std|=\s*function\s*\(|^function \w+\s*\(/m],
  ['python', 'Python', 'py', 'text/x-python', /(?:)/],
  ['pypy', 'PyPy', '', 'text/x-python'],
];

class Editor {
  /**
   * @param {string} label
   * @param {(typed: Typed, isWhole: boolean) => void} onChange Only for the user's own changes.
   *   `isWhole` says that a paste or a drop has replaced all of the text.
   * @param {boolean} isAProgram
   */
  constructor(label, onChange, isAProgram = true) {
    this.onChange = onChange;
    this.isAProgram = isAProgram;
    this.mode = '';
    this.guessed = html('option', { value: '' });
    this.choice = html('select', { class: 'language', 'aria-label': tr("Language") }, this.guessed,
      ...LANGUAGES.map(([id, name]) => html('option', { value: id }, name)));
    /** @type {HTMLElement[]} */
    this.tools = isAProgram ? [this.choice] : [];
    const failure = html('p', { class: 'failure', role: 'alert' });
    this.element = html('div', { class: 'editor' }, failure);
    this.mirror = CodeMirror(this.element, {
      theme: 'upsolve',
      mode: null,
      lineNumbers: true,
      matchBrackets: true,
      indentUnit: 4,
      dragDrop: false,
      screenReaderLabel: label,
      extraKeys: { Tab: 'insertSoftTab', 'Shift-Tab': 'indentLess', Esc: () => this.mirror.getInputField().blur() },
    });
    /** @type {[unknown, string][]} */
    this.marks = [];
    this.mirror.on('change', (_, { origin, text }) => {
      const isWhole = origin === 'paste' && text.join('\n').trim() === this.mirror.getValue().trim();
      // Another program may well be in another language, unless it is still Python for PyPy.
      if (isWhole && !(this.choice.value === 'pypy' && this.guess()[0] === 'python')) this.choice.value = '';
      this.changed();
      if (origin !== 'setValue') onChange(this.value, isWhole);
    });
    this.choice.addEventListener('change', () => {
      this.changed();
      onChange(this.value, false);
    });
    takeDrops(this.element, failure, (text, extension) => this.drop(text, extension));
    // CodeMirror cannot measure its lines while it is hidden.
    new ResizeObserver(() => this.mirror.refresh()).observe(this.element);
    this.changed();
  }

  /** @returns {Typed} */
  get value() {
    return { text: this.mirror.getValue(), language: this.choice.value };
  }

  /** The one that was chosen, or else guessed. */
  get language() {
    return this.isAProgram ? this.choice.value || this.guess()[0] : '';
  }

  guess() {
    const text = this.mirror.getValue();
    return LANGUAGES.filter(([, , , , sign]) => sign && sign.test(text))[0];
  }

  /** Ctrl+Z does not go back past this, since what was there belongs elsewhere. */
  show(/** @type {Typed} */ { text, language }) {
    this.choice.value = LANGUAGES.some(([id]) => id === language) ? language : '';
    if (text !== this.mirror.getValue()) {
      this.mirror.setValue(text);
      this.mirror.clearHistory();
    }
    this.changed();
  }

  focus() {
    this.mirror.focus();
  }

  changed() {
    this.mark([]);
    if (!this.isAProgram) return;
    this.guessed.textContent = tr("{0} (guessed)", this.guess()[1]);
    const [, , , mode] = LANGUAGES.filter(([id]) => id === this.language)[0];
    if (mode !== this.mode) this.mirror.setOption('mode', mode);
    this.mode = mode;
  }

  /**
   * @param {string} text
   * @param {string} extension
   */
  drop(text, extension) {
    const found = extension ? LANGUAGES.find(([, , extensions]) => extensions.split(' ').includes(extension)) : null;
    if (this.isAProgram && !found && extension && extension !== 'txt') {
      throw new Error(tr("upsolve runs no language with the extension {0}.", `.${extension}`));
    }
    this.show({ text, language: found ? found[0] : '' });
    this.onChange(this.value, true);
  }

  /** @param {number[]} lines From 1, the likeliest first. */
  mark(lines) {
    for (const [line, name] of this.marks) this.mirror.removeLineClass(line, 'background', name);
    const shown = [...new Set(lines)].filter((line) => line <= this.mirror.lineCount());
    this.marks = shown.map((line, index) => {
      const name = index === 0 ? 'faulty' : 'suspect';
      return [this.mirror.addLineClass(line - 1, 'background', name), name];
    });
    if (shown.length > 0) this.mirror.scrollIntoView({ line: shown[0] - 1, ch: 0 }, 60);
  }
}
