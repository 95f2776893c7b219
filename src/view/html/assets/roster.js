// The filters over a table of many programs.
/* exported setUpRoster */

function setUpRoster(roster) {
  const rows = [...roster.querySelectorAll('details')];
  const search = document.querySelector('.search');
  const filters = [...document.querySelectorAll('[data-filter]')];
  let chosen = null;

  const apply = () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of rows) {
      const tagged = !chosen || row.dataset.tags.split(' ').includes(chosen.dataset.filter);
      row.hidden = !tagged || !row.querySelector('summary').textContent.toLowerCase().includes(wanted);
    }
    for (const filter of filters) filter.setAttribute('aria-pressed', filter === chosen);
    const shown = rows.filter((row) => !row.hidden).length;
    document.querySelector('.showing').textContent = shown < rows.length ? `${shown} of ${rows.length} shown` : '';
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
