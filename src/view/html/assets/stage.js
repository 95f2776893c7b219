// The pictures of one step. A picture continues the one in the same slot of the step before.
/* global tr, present, html, Figure, Palette, gridPainter, barsPainter, numberLinePainter */
/* exported Stage */

const PAINTERS = { grid: gridPainter, bars: barsPainter, line: numberLinePainter };
const STAGE_HEIGHT = { least: 230, most: 640 };

/**
 * A slot for each picture: its kind and form, and how many such come before it in the step.
 * @param {Picture[]} pictures
 */
function slotsOf(pictures) {
  const forms = pictures.map(({ kind, columns, sideways }) => `${kind} ${columns} ${sideways}`);
  return forms.map((form, at) => `${form} ${forms.slice(0, at).filter((other) => other === form).length}`);
}

class Stage {
  /**
   * `freeHeight` gives the pixels that the pictures of a step may take up.
   * @param {Role[]} legend
   * @param {Step[]} steps
   * @param {() => number} freeHeight
   */
  constructor(legend, steps, freeHeight) {
    this.freeHeight = freeHeight;
    this.palette = new Palette(legend);
    /** @type {Map<string, Picture[]>} */
    const series = new Map();
    for (const { pictures } of steps) {
      slotsOf(pictures).forEach((slot, at) => {
        if (!series.has(slot)) series.set(slot, []);
        present(series.get(slot)).push(pictures[at]);
      });
    }
    this.figures = new Map([...series].map(([slot, pictures]) => {
      // The pictures in a slot are of one kind.
      const painterOf = /** @type {(pictures: Picture[]) => Painter} */ (PAINTERS[pictures[0].kind]);
      return [slot, new Figure(this.palette, painterOf(pictures))];
    }));
    /** @type {number|undefined} */
    this.width = undefined;
    /** @type {Figure[]} */
    this.shown = [];

    this.legend = html('ul', { class: 'legend', 'aria-label': tr('Legend') });
    this.pictures = html('div', { class: 'pictures' });
    this.element = html('div', { class: 'stage' }, this.palette.patterns(), this.pictures,
      html('div', { class: 'under' }, this.legend));
    // A phone's height changes with its address bar, which must not move the pictures.
    window.addEventListener('resize', () => {
      const width = this.pictures.clientWidth;
      if (width > 0 && width !== this.width) this.show(present(this.step), false);
    });
  }

  /**
   * The stage must be in the page, since it draws to the size that it has there.
   * @param {Step} step
   * @param {boolean} animated
   */
  show(step, animated) {
    this.step = step;
    if (this.width !== this.pictures.clientWidth) {
      this.width = this.pictures.clientWidth;
      this.height = Math.max(STAGE_HEIGHT.least, Math.min(this.freeHeight(), STAGE_HEIGHT.most));
    }
    // A figure's padding leaves space for the rings around highlighted marks.
    const area = { width: this.width - 8, height: present(this.height), shared: step.pictures.length > 1 };
    this.shown = slotsOf(step.pictures).map((slot) => present(this.figures.get(slot)));
    this.shown.forEach((figure, at) =>
      figure.show(step.pictures[at], step.caption, area, animated && figure.element.isConnected));
    // Putting a figure back would end a drag on its overview.
    const { children } = this.pictures;
    if (children.length !== this.shown.length || this.shown.some(({ element }, at) => element !== children[at])) {
      this.pictures.replaceChildren(...this.shown.map(({ element }) => element));
    }
    this.legend.replaceChildren(...this.palette.legend(step.pictures));
  }

  /**
   * Moves the frame of each picture that has one. Returns whether any has.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const framed = this.shown.filter(({ isWhole }) => !isWhole);
    for (const figure of framed) figure.pan(across, down);
    return framed.length > 0;
  }
}
