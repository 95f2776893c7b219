// The filters over a table of many programs.
/* global tr */
/* exported setUpRoster */

function setUpRoster(roster) {
  const rows = [...roster.querySelectorAll('details')];
  const search = document.querySelector('.search');
  const filters = [...document.querySelectorAll('[data-filter]')];
  // A Mac saves Korean names letter by letter (NFD), and a keyboard types whole syllables.
  const comparable = (text) => text.normalize('NFC').toLowerCase();
  const names = new Map(rows.map((row) => [row, comparable(row.querySelector('.program').textContent)]));
  // The browser's history keeps both filters, so Back and a reload find the table as it was left.
  const left = (history.state || {}).roster || { typed: '' };
  search.value = left.typed;
  let chosen = filters.find((filter) => filter.dataset.filter === left.filter);

  const apply = () => {
    const wanted = comparable(search.value.trim());
    for (const row of rows) {
      const tagged = !chosen || row.dataset.tags.split(' ').includes(chosen.dataset.filter);
      row.hidden = !tagged || !names.get(row).includes(wanted);
    }
    for (const filter of filters) filter.setAttribute('aria-pressed', filter === chosen);
    const shown = rows.filter((row) => !row.hidden).length;
    document.querySelector('.showing').textContent =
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
