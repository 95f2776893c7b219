// The filters over a table of many programs.
/* global tr, present */
/* exported setUpRoster */

/** @param {Element} roster */
function setUpRoster(roster) {
  const rows = [.../** @type {NodeListOf<HTMLElement>} */ (roster.querySelectorAll('[data-tags]'))];
  const search = /** @type {HTMLInputElement} */ (document.querySelector('.search'));
  const filters = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('[data-filter]')]);
  // A Mac saves Korean names letter by letter (NFD), and a keyboard types whole syllables.
  /** @type {(text: string) => string} */
  const comparable = (text) => text.normalize('NFC').toLowerCase();
  // A student's name may be in the program's path, or in that of the results which they sent.
  const names = new Map(rows.map((row) =>
    [row, comparable([...row.querySelectorAll('.program, .origin')].map((name) => name.textContent).join('\n'))]));
  // The browser's history keeps both filters, so Back and a reload find the table as it was left.
  const left = (history.state || {}).roster || { typed: '' };
  search.value = left.typed;
  /** @type {HTMLElement|null|undefined} */
  let chosen = filters.find((filter) => filter.dataset.filter === left.filter);

  const apply = () => {
    const wanted = comparable(search.value.trim());
    for (const row of rows) {
      const tagged = !chosen || present(row.dataset.tags).split(' ').includes(present(chosen.dataset.filter));
      row.hidden = !tagged || !present(names.get(row)).includes(wanted);
    }
    for (const filter of filters) filter.setAttribute('aria-pressed', String(filter === chosen));
    const shown = rows.filter((row) => !row.hidden).length;
    present(document.querySelector('.showing')).textContent =
      shown < rows.length ? tr('{0} of {1} shown', shown, rows.length) : '';
    const now = { typed: search.value, filter: chosen && chosen.dataset.filter };
    history.replaceState({ ...history.state, roster: now }, '');
  };
  for (const filter of filters) {
    filter.addEventListener('click', () => {
      chosen = chosen === filter ? null : filter;
      apply();
    });
  }
  search.addEventListener('input', apply);
  apply();
}
