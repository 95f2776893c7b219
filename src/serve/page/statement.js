// A problem's statement, to read. The server gives it as Markdown with plain maths, such as 10^5.
/* global html, tr */
/* exported statementView */

/**
 * @param {string} text
 * @returns {(Node|string)[]} With code, exponents and indices set as such.
 */
function typeset(text) {
  const marks = /(`[^`]+`|\^(?:\{[^{}]*\}|\([^()]*\)|-?\w+)|_(?:\{[^{}]*\}|\d+\b|[a-zA-Z]\b))/;
  return text.split(marks).map((piece, at, pieces) => {
    if (at % 2 === 0) return piece;
    if (piece[0] === '`') return html('code', {}, piece.slice(1, -1));
    // The end of a name such as max_n is no index.
    if (piece[0] === '_' && !/(^|[^a-z])[a-z]$|[^a-z\s]$/i.test(pieces[at - 1])) return piece;
    return html(piece[0] === '^' ? 'sup' : 'sub', {}, piece.slice(1).replace(/^[{(](.*)[})]$/, '$1'));
  });
}

/** @param {string} block */
function blockView(block) {
  /** @type {Record<string, string>} */
  const headings = {
    Constraints: tr("Constraints"), Input: tr("Input"), Output: tr("Output"), Interaction: tr("Interaction"),
  };
  const heading = block.match(/^#+ (.*)$/);
  if (heading) return html('h2', {}, headings[heading[1]] || heading[1]);
  if (block.startsWith('    ')) return html('pre', {}, ...typeset(block.replace(/^ {4}/gm, '')));
  if (!block.startsWith('- ')) return html('p', {}, ...typeset(block));
  return html('ul', {}, ...block.slice(2).split('\n- ').map((item) => html('li', {}, ...typeset(item))));
}

/** @param {Problem} problem */
function statementView({ statement, examples, url, credit, seconds, megabytes, tolerance }) {
  const facts = [
    seconds && tr("Time limit {0} s", seconds), megabytes && tr("Memory limit {0} MB", megabytes),
    tolerance && tr("Tolerance {0}", String(tolerance)), credit,
  ].filter(Boolean).join(' · ');
  const link = url ? [html('a', { href: url, target: '_blank', rel: 'noreferrer' }, tr("Open it at the judge"))] : [];
  const blocks = statement.split(/\n{2,}/).filter((block) => block.trim()).map((block) => blockView(block.trimEnd()));
  const text = (/** @type {string} */ title, /** @type {string} */ content) =>
    html('div', {}, html('h3', {}, title), html('pre', {}, content));
  return html('article', { class: 'card statement-text' }, html('p', { class: 'aside' }, facts, ' ', ...link),
    ...blocks, ...examples.map(({ input, output }) =>
      html('div', { class: 'pair' }, text(tr("Sample input"), input), text(tr("Its answer"), output))));
}
