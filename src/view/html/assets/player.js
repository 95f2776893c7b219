// Stepping through an explanation: buttons, a slider, keys, and play.
/* global tr, present, html, Stage */
/* exported Player */

const MOST_HEADING = 200;
/** For a picture's title, the legend and the card's padding. */
const AROUND_PICTURES = 100;
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Player {
  /**
   * @param {HTMLElement} host
   * @param {Explanation} explanation
   */
  constructor(host, { legend, steps, answer, leftOut }) {
    this.host = host;
    host.tabIndex = -1; // A click on a picture then gives the player the keys.
    this.steps = steps;
    this.last = steps.length - 1;
    this.at = -1; // No step is shown yet.
    /** @type {number|undefined} */
    this.timer = undefined;
    this.stage = new Stage(legend, steps, () => this.heightForPictures());

    /** @type {(name: string, label: string, keys: string, action: () => void) => HTMLButtonElement} */
    const button = (name, label, keys, action) => {
      const element = html('button', { class: name, type: 'button', 'aria-keyshortcuts': keys }, label);
      element.addEventListener('click', action);
      return element;
    };
    this.previous = button('previous', tr('‹ Previous'), 'ArrowLeft', () => this.jump(this.at - 1));
    this.play = button('play', tr('Play'), 'Space', () => this.toggle());
    this.next = button('next', tr('Next ›'), 'ArrowRight', () => this.jump(this.at + 1));
    this.slider = html('input', { type: 'range', min: 0, max: this.last, 'aria-label': tr('Step') });
    this.slider.addEventListener('input', () => this.jump(Number(this.slider.value)));
    this.counter = html('span', { class: 'counter' });
    this.caption = html('p', { class: 'caption', 'aria-live': 'polite' });
    // The longest caption lies unseen under each one, so that the pictures stay in their place.
    const longest = steps.map((step) => step.caption).sort((one, other) => other.length - one.length)[0];
    const captions = html('div', { class: 'captions' }, this.caption, html('p', { class: 'unseen' }, longest));
    this.answer = html('div', { class: 'answer' }, html('b', {}, tr('Answer')), html('pre', {}, answer.trimEnd()));

    this.controls = html('div', { class: 'controls' }, this.previous, this.play, this.next, this.slider, this.counter);
    this.captions = captions;
    this.head = html('div', { class: 'head' }, this.controls, captions);
    // Some browsers press a button when Space comes up, whatever became of the key going down.
    this.head.addEventListener('keyup', (event) => {
      if (event.key === ' ') event.preventDefault();
    });

    host.append(
      this.head, this.stage.element, this.answer,
      html('p', { class: 'aside left-out' }, leftOut),
      html('p', { class: 'aside keys' },
        tr('Keys: ← and → step, Home and End jump, Space plays. Shift with an arrow moves around a large picture.')));
    this.show(0);
  }

  /** What the screen has left under the controls, the caption, and a short heading above them. */
  heightForPictures() {
    const above = this.host.getBoundingClientRect().top + window.scrollY;
    // On a low screen the head has no box of its own.
    const head = this.head.offsetHeight || this.controls.offsetHeight + this.captions.offsetHeight;
    return window.innerHeight - head - (above < MOST_HEADING ? above : 0) - AROUND_PICTURES;
  }

  /** Scrolls the page no further than it takes to see the first picture. */
  bringIntoView() {
    const { top, bottom } = present(this.stage.element.querySelector('figure svg')).getBoundingClientRect();
    const covered = Math.max(0, ...[this.head, this.controls].map((one) => one.getBoundingClientRect().bottom)) - top;
    if (covered > 0) window.scrollBy(0, -covered - 30);
    else if (bottom > window.innerHeight) window.scrollBy(0, bottom - window.innerHeight + 4);
  }

  /** @param {number} wanted */
  show(wanted) {
    const at = Math.max(0, Math.min(wanted, this.last));
    if (at === this.at) return;
    this.at = at;
    const position = tr('Step {0} of {1}', at + 1, this.last + 1);
    this.counter.textContent = position;
    this.slider.value = String(at);
    this.slider.setAttribute('aria-valuetext', position);
    // A disabled button would drop the keyboard's focus.
    this.previous.setAttribute('aria-disabled', String(at === 0));
    this.next.setAttribute('aria-disabled', String(at === this.last));
    this.caption.textContent = this.steps[at].caption;
    this.answer.hidden = at < this.last;
    this.stage.show(this.steps[at], true);
  }

  /** @param {number} at */
  jump(at) {
    this.pause();
    this.show(at);
    this.bringIntoView();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.play.textContent = tr('Play');
  }

  toggle() {
    if (this.timer !== undefined) {
      this.pause();
      return;
    }
    const advance = () => {
      this.show(this.at === this.last ? 0 : this.at + 1);
      if (this.at === this.last) this.pause();
    };
    // A few steps get time to be read; many run as a film.
    this.timer = setInterval(advance, Math.max(600, Math.min(2000, 40000 / this.steps.length)));
    this.play.textContent = tr('Pause');
    advance();
    this.bringIntoView();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = /** @type {Element} */ (event.target);
    // Elsewhere in a long report, and in a box of text, these keys scroll.
    const { top, bottom } = this.host.getBoundingClientRect();
    if (bottom < 0 || top > window.innerHeight || target.matches('pre')) return;
    const isOwn = this.host.contains(target);
    if (!isOwn && target.matches('input, textarea, select, [contenteditable]')) return;
    if (!isOwn && event.key === ' ' && target.matches('button, summary')) return;
    if (event.shiftKey) {
      if (DIRECTIONS[event.key] && this.stage.pan(...DIRECTIONS[event.key])) event.preventDefault();
      return;
    }
    const action = {
      ArrowLeft: () => this.jump(this.at - 1),
      ArrowRight: () => this.jump(this.at + 1),
      Home: () => this.jump(0),
      End: () => this.jump(this.last),
      ' ': () => this.toggle(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
