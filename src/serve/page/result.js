// One program's result, and what can be done with its input.
/* global html, button, tr, address, post, fromServer, showFailure, drawFigure */
/* exported resultView */

const MOST_CHARACTERS_EDITED = 100000;

/**
 * @typedef {object} Origin Where a result came from.
 * @property {string} problem
 * @property {number} job
 * @property {number} index Among the job's results.
 * @property {(input: string) => void} [edit] Opens the input for editing.
 */

/** @param {{line: number, from: string, to: string}} edit */
function hiddenEdit({ from, to }) {
  const reveal = button('reveal', tr("Show the edit"), () => reveal.replaceWith(
    html('pre', { class: 'edit' }, html('del', {}, from), '\n', html('ins', {}, to))));
  return reveal;
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  html('a', { href, download: 'input.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Result} result
 * @param {string} input
 * @param {Origin} origin
 */
function toolsFor(result, input, { problem, job, index, edit }) {
  const said = html('span', { class: 'aside', role: 'status' });
  const tools = html('div', { class: 'row' },
    button('copy', tr("Copy the input"), () => showFailure(said, async () => {
      await navigator.clipboard.writeText(input);
      said.textContent = tr("Copied.");
    })),
    button('download', tr("Download"), () => download(input)),
    button('keep', tr("Keep as a test"), () => showFailure(said, async () => {
      const { path } = await post('/keep', { problem, input, expected: result.expected });
      said.textContent = tr("Kept as {0}.", path);
    })));
  if (edit && input.length <= MOST_CHARACTERS_EDITED) {
    tools.append(button('edit-input', tr("Edit the input"), () => edit(input)));
  }
  if (result.has_an_explanation) {
    const href = address('/explanation', { job, index });
    tools.append(html('a', { class: 'explain', href, target: '_blank' }, tr("Solve it step by step")));
  }
  tools.append(said);
  return tools;
}

/**
 * @param {Result} result
 * @param {Origin} origin
 */
function resultView(result, origin) {
  const view = html('div', {}, ...fromServer(result.html));
  const diagnosis = view.querySelector('.diagnosis');
  if (diagnosis && result.edit) diagnosis.append(hiddenEdit(result.edit));
  const text = view.querySelector('.text');
  const card = text && text.closest('.card');
  if (!card || result.input === undefined) return view;
  if (result.figure) card.append(drawFigure(result.figure));
  card.append(toolsFor(result, result.input, origin));
  // The input matters more than the remarks.
  const first = view.querySelector('.card');
  if (first && first !== card && first !== diagnosis) first.before(card);
  else if (diagnosis) diagnosis.after(card);
  return view;
}
