// Brings the page to life. A row of a table is drawn when it is opened, so a class opens quickly.
/* global unpack, Player, Stage, setUpRoster */

const HEIGHT_OF_A_STILL = 340;

function explanationOf(host) {
  return unpack(JSON.parse(document.getElementById(host.dataset.explanation).textContent));
}

/** Keys that are pressed inside `listener` steer the player. */
function setUpPart(part, listener) {
  const still = part.querySelector('.still');
  if (still) {
    const { legend, steps: [input] } = explanationOf(still);
    const stage = new Stage(legend, [input], () => HEIGHT_OF_A_STILL);
    still.append(stage.element);
    stage.show(input, false);
  }
  const host = part.querySelector('.player');
  if (host) {
    const player = new Player(host, explanationOf(host));
    listener.addEventListener('keydown', (event) => player.onKey(event));
  }
  for (const mark of part.querySelectorAll('pre mark:first-of-type')) {
    const box = mark.parentElement;
    const isInView = mark.offsetLeft < box.clientWidth * 0.7;
    box.scrollTo(isInView ? 0 : mark.offsetLeft - box.clientWidth / 2, mark.offsetTop - box.clientHeight / 2);
  }
}

const roster = document.querySelector('.roster');
if (roster) {
  setUpRoster(roster);
  for (const row of roster.querySelectorAll('details')) {
    row.addEventListener('toggle', () => setUpPart(row, row), { once: true });
  }
} else {
  setUpPart(document, document);
}
