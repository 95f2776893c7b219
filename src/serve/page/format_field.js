// A format, beside what it makes of the samples, a few inputs that it draws, and help with its syntax.
/* global html, button, tr, post, debounced, showFailure, Editor */
/* exported FormatField */

function syntaxHelp() {
  const rows = [
    ['n: 1..1e5, k: 1..n', tr("Two integers on one line. A bound may use an earlier name.")],
    ['a[n]: -1e9..1e9', tr("A line of n integers. Add distinct or sorted after it.")],
    ['g[n][k]: 0..1', tr("n lines of k integers.")],
    ['x: 0.00..1.00', tr("A real with two decimal places.")],
    ['s: text(n, "a-z")', tr("A word of n of those characters.")],
    ['maze[n]: text(k, ".#")', tr("n lines of such words.")],
    ['e: tree(n)', tr("The edges of a tree, one on each line.")],
    ['e: graph(n, k) simple connected, w: 1..9', tr("The k edges of a graph, each with a weight.")],
    ['repeat k { l: 1..n, r: l..n }', tr("The same lines, k times.")],
    ['one of { 1, v: 0..9 | 2 }', tr("One of several kinds of line, told apart by their first word.")],
    ['require sum(a) <= 1e9', tr("A condition that every input meets.")],
    ['require distinct(l)', tr("After a repeat: no two of its lines have the same l.")],
    ['assume "…"',
      tr("A guarantee that nothing checks. Replace it with a rule, or delete it if it restricts nothing.")],
    ['arguments', tr("As the first line: each further line is an argument of a function.")],
  ];
  return html('details', { class: 'help' }, html('summary', {}, tr("How a format is written")),
    html('table', {}, ...rows.map(([form, meaning]) =>
      html('tr', {}, html('td', {}, html('code', {}, form)), html('td', {}, meaning)))));
}

class FormatField {
  /**
   * @param {(typed: Typed, isWhole: boolean) => void} onChange
   * @param {() => string[]} samples Their inputs, as they are now.
   */
  constructor(onChange, samples) {
    this.samples = samples;
    this.language = '';
    this.previewSoon = debounced(250, () => this.preview());
    this.editor = new Editor(tr("Format"), (typed) => {
      onChange(typed, false);
      this.previewSoon();
    }, false);
    this.faults = html('p', { class: 'failure faults', role: 'alert' });
    this.assumed = html('div', { class: 'assumed' });
    this.examples = html('div', { class: 'examples' });
    this.tools = [button('infer', tr("Draft it from the samples"), () => showFailure(this.faults, async () => {
      this.editor.drop((await post('/init', { samples: samples() })).text, '');
    }))];
    this.element = html('div', {}, html('div', { class: 'beside' }, this.editor.element, this.examples),
      this.faults, this.assumed, syntaxHelp());
  }

  /** @param {Typed} typed */
  show(typed) {
    this.editor.show(typed);
    this.previewSoon();
  }

  focus() {
    this.editor.focus();
  }

  /** Returns whether the format has no fault. */
  async preview() {
    const format = this.editor.value.text;
    await showFailure(this.faults, async () => {
      /** @type {{faults: string[], lines: number[], assumed: string[], examples: string[]}} */
      const drawn = format.trim() ? await post('/preview', { format, samples: this.samples() })
        : { faults: [], lines: [], assumed: [], examples: [] };
      if (format !== this.editor.value.text) return;
      this.faults.textContent = drawn.faults.join('\n');
      this.editor.mark(drawn.lines);
      const titled = (/** @type {string} */ title, /** @type {HTMLElement[]} */ items) =>
        (items.length > 0 ? [html('h3', {}, title), ...items] : []);
      this.assumed.replaceChildren(...titled(tr("Nothing checks these, so a failure is only a doubt"),
        drawn.assumed.map((sentence) => html('p', { class: 'why' }, sentence))));
      this.examples.replaceChildren(...titled(tr("Inputs that it draws"),
        drawn.examples.map((text) => html('pre', {}, text))));
    });
    return this.faults.textContent === '';
  }
}
