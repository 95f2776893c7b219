// A program in CodeMirror, with its language.
/* global CodeMirror, html, tr */
/* exported Editor */

/**
 * In the order in which they are guessed: the id, the name, CodeMirror's mode, and telling signs.
 * @type {[string, string, string, RegExp?][]}
 */
const LANGUAGES = [
  ['cpp', 'C++', 'text/x-c++src', /^\s*#\s*include\s*(<(bits\/|[a-z_]+>)|"testlib)|\bstd::c(in|out)|using namespace/m],
  ['c', 'C', 'text/x-csrc', /^\s*#\s*include\s*[<"]|\bint\s+main\s*\(/m],
  ['csharp', 'C#', 'text/x-csharp', /^\s*using System|\bConsole\.(Read|Write)/m],
  ['kotlin', 'Kotlin', 'text/x-kotlin', /\bfun\s+main\s*\(/],
  ['java', 'Java', 'text/x-java', /\bvoid\s+main\s*\(\s*(final\s+)?String|^\s*import java\./m],
  ['go', 'Go', 'text/x-go', /^package main\b/m],
  ['rust', 'Rust', 'text/x-rustsrc', /\bfn\s+main\s*\(/],
  ['javascript', 'JavaScript', 'text/javascript', /\brequire\s*\(\s*['"]|\bconsole\.log\b|\bprocess\.std/],
  ['python', 'Python', 'text/x-python', /(?:)/],
  ['pypy', 'PyPy', 'text/x-python'],
];

const MOST_BYTES_DROPPED = 4 << 20;

class Editor {
  /**
   * @param {string} label
   * @param {(typed: Typed) => void} onChange Only for the user's own changes.
   */
  constructor(label, onChange) {
    this.onChange = onChange;
    this.mode = '';
    this.guessed = html('option', { value: '' });
    this.choice = html('select', { class: 'language', 'aria-label': tr("Language") }, this.guessed,
      ...LANGUAGES.map(([id, name]) => html('option', { value: id }, name)));
    this.element = html('div');
    this.mirror = CodeMirror(this.element, {
      theme: 'upsolve',
      lineNumbers: true,
      matchBrackets: true,
      indentUnit: 4,
      dragDrop: false,
      screenReaderLabel: label,
      extraKeys: { Tab: 'insertSoftTab', 'Shift-Tab': 'indentLess', Esc: () => this.choice.focus() },
    });
    /** @type {unknown[]} */
    this.marks = [];
    this.mirror.on('change', (_, change) => this.changed(change.origin !== 'setValue'));
    this.choice.addEventListener('change', () => this.changed(true));
    this.element.addEventListener('dragover', (event) => event.preventDefault());
    this.element.addEventListener('drop', (event) => this.drop(event));
    this.changed(false);
  }

  get code() {
    return this.mirror.getValue();
  }

  get language() {
    return this.choice.value || this.guess()[0];
  }

  guess() {
    const { code } = this;
    return LANGUAGES.filter(([, , , sign]) => sign && sign.test(code))[0];
  }

  /** @param {Typed} typed */
  show({ code, language }) {
    this.choice.value = language;
    if (code !== this.code) this.mirror.setValue(code);
    this.changed(false);
  }

  /** @param {boolean} byTheUser */
  changed(byTheUser) {
    this.mark([]);
    this.guessed.textContent = tr("{0} (guessed)", this.guess()[1]);
    const [, , mode] = LANGUAGES.filter(([id]) => id === this.language)[0];
    if (mode !== this.mode) this.mirror.setOption('mode', mode);
    this.mode = mode;
    if (byTheUser) this.onChange({ code: this.code, language: this.choice.value });
  }

  /** @param {DragEvent} event */
  async drop(event) {
    const file = event.dataTransfer && event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    if (file.size > MOST_BYTES_DROPPED) return;
    this.show({ code: await file.text(), language: '' });
    this.changed(true);
  }

  /** @param {number[]} lines From 1. */
  mark(lines) {
    for (const line of this.marks) this.mirror.removeLineClass(line, 'background', 'faulty');
    this.marks = lines.map((line) => this.mirror.addLineClass(line - 1, 'background', 'faulty')).filter(Boolean);
    if (this.marks.length > 0) this.mirror.scrollIntoView({ line: lines[0] - 1, ch: 0 }, 60);
  }
}
