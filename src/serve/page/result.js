// One program's result, and what can be done with its input.
/* global html, button, tr, address, post, fromServer, showFailure, drawFigure, download */
/* exported resultView */

const MOST_CHARACTERS_EDITED = 100000;

/**
 * @typedef {object} Origin Where a result came from.
 * @property {string} problem
 * @property {number} job
 * @property {number} index Among the job's results.
 * @property {(input: string) => void} [edit] Opens the input for editing.
 */

/** A learner may want to find the fix alone, so it waits behind a button. */
function hideTheEdits(/** @type {Element} */ view) {
  const parts = [...view.querySelectorAll('.edit')]
    .flatMap((edit) => [/** @type {Element} */ (edit.previousSibling), edit]);
  if (parts.length === 0) return;
  const reveal = button('reveal', tr("Show the edit"), () => reveal.replaceWith(...parts));
  parts[0].before(reveal);
  for (const part of parts) part.remove();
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
    button('download', tr("Download"), () => download('input.txt', input)),
    button('keep', tr("Keep as a test"), () => showFailure(said, async () => {
      const { path } = await post('/keep', { problem, input, expected: result.expected });
      said.textContent = tr("Kept as {0}.", path);
      said.dispatchEvent(new Event('kept', { bubbles: true }));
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
  hideTheEdits(view);
  const card = view.querySelector('.run');
  if (!card || result.input === undefined) return view;
  if (result.figure) card.append(drawFigure(result.figure));
  card.append(toolsFor(result, result.input, origin));
  return view;
}
