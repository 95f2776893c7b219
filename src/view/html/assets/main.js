// Brings the page to life. A row of a table is drawn when it is opened, so a class opens quickly.
/* global present, unpack, Player, Stage, setUpRoster */

const HEIGHT_OF_A_STILL = 340;

/** @param {HTMLElement} host */
function explanationOf(host) {
  const data = present(document.getElementById(present(host.dataset.explanation)));
  return unpack(JSON.parse(present(data.textContent)));
}

/**
 * Keys that are pressed inside `listener` steer the player.
 * @param {ParentNode} part
 * @param {GlobalEventHandlers} listener
 */
function setUpPart(part, listener) {
  /** @type {HTMLElement|null} */
  const still = part.querySelector('.still');
  if (still) {
    const { legend, steps: [input] } = explanationOf(still);
    const stage = new Stage(legend, [input], () => HEIGHT_OF_A_STILL);
    still.append(stage.element);
    stage.show(input, false);
  }
  /** @type {HTMLElement|null} */
  const host = part.querySelector('.player');
  if (host) {
    const player = new Player(host, explanationOf(host));
    listener.addEventListener('keydown', (event) => player.onKey(event));
  }
  /** @type {NodeListOf<HTMLElement>} */
  const marks = part.querySelectorAll('pre mark:first-of-type');
  for (const mark of marks) {
    const box = present(mark.parentElement);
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
