// What Competitive Companion sends. The first problem of a contest opens, unless the user is typing.
/* global html, button, tr, ask, pause */
/* exported followArrivals */

const MOST_ARRIVALS_SHOWN = 15;
const MILLISECONDS_OF_A_PAUSE_IN_TYPING = 10000;

/**
 * @param {(id: string) => void} choose
 * @param {boolean} opensAnEarlierOne One that came before the page was opened.
 * @returns {HTMLElement} A button for each.
 */
function followArrivals(choose, opensAnEarlierOne) {
  const row = html('div', { class: 'row arrivals', hidden: '' });
  let lastTyped = -Infinity;
  for (const event of ['input', 'paste']) addEventListener(event, () => { lastTyped = Date.now(); }, true);
  // Whoever has gone to the judge's page to press the button is no longer typing here.
  addEventListener('blur', () => { lastTyped = -Infinity; });

  const follow = async () => {
    for (let known = 0, opens = opensAnEarlierOne; ; opens = true, await pause(700)) {
      /** @type {{problem: string, title: string, batch: string}[]} */
      const all = (await ask('/arrivals').catch(() => ({ arrivals: [] }))).arrivals;
      if (all.length <= known) continue;
      const startsABatch = (/** @type {number} */ at) =>
        !all[at].batch || all.findIndex(({ batch }) => batch === all[at].batch) === at;
      const first = all.filter((_, at) => at >= known && startsABatch(at)).pop();
      if (first && opens && Date.now() - lastTyped > MILLISECONDS_OF_A_PAUSE_IN_TYPING) choose(first.problem);
      known = all.length;
      const titles = new Map(all.map(({ problem, title }) => [problem, title]));
      row.hidden = false;
      row.replaceChildren(html('span', { class: 'aside' }, tr("From Competitive Companion:")),
        ...[...titles].slice(-MOST_ARRIVALS_SHOWN).map(([id, title]) => button('', title || id, () => choose(id))));
    }
  };
  follow();
  return row;
}
