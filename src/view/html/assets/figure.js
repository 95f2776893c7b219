// One picture, at a size that can be read. If it does not fit, a frame of it is drawn, with an overview.
//
// A painter is made from all the pictures that a figure will show. For each, it returns a layout:
//
//   whole, part   { columns, rows }: the units that the picture has, and how many of them fit
//   paint         (sketch, frame) draws the units in the frame
//
// and for a picture that may not fit:
//
//   eachMark      (visit) calls visit(mark, unit), with the units counted row after row
//   describe      (frame) says which part that is
//   overview      { width, height, beside, eachBox }; eachBox(visit) calls visit(role, x, y, across, down) in units
/* global html, present, Overview, Scene, Sketch, frameAround, frameOnFocus */
/* exported Figure, rangeInWords */

/**
 * "Rows 5 to 9 of 50", or nothing if that is all of them.
 * @param {(first: number, last: number, total: number) => string} word
 * @param {number} first
 * @param {number} count
 * @param {number} total
 */
function rangeInWords(word, first, count, total) {
  return count < total ? word(first + 1, first + count, total) : '';
}

class Figure {
  /**
   * @param {Palette} palette
   * @param {Painter} painter
   */
  constructor(palette, painter) {
    this.palette = palette;
    this.painter = painter;
    /** @type {Frame|undefined} */
    this.frame = undefined;
    this.scene = new Scene();
    this.overview = new Overview(palette, (across, down) => {
      const { whole, part } = this.framedLayout;
      this.moveTo({ column: across * whole.columns - part.columns / 2, row: down * whole.rows - part.rows / 2 });
    });
    this.title = html('figcaption');
    this.caveat = html('p', { class: 'aside caveat' });
    this.views = html('div', { class: 'views' }, this.scene.element, this.overview.element);
    this.element = html('figure', {}, this.title, this.views, this.caveat);
  }

  /** Only while the picture does not fit. */
  get framedLayout() {
    return /** @type {FramedLayout} */ (this.layout);
  }

  /**
   * @param {Picture} picture
   * @param {string} caption
   * @param {Area} area
   * @param {boolean} animated
   */
  show(picture, caption, area, animated) {
    this.title.textContent = picture.title;
    this.scene.element.setAttribute('aria-label', picture.title || caption);
    this.layout = this.painter(picture, area);
    const { whole, part } = this.layout;
    this.isWhole = part.columns === whole.columns && part.rows === whole.rows;
    this.overview.element.hidden = this.isWhole;
    this.views.classList.toggle('beside', !this.isWhole && Boolean(this.framedLayout.overview.beside));
    if (!this.isWhole) this.overview.draw(this.framedLayout);

    const earlier = this.frame;
    this.frame = this.isWhole ? { ...whole, column: 0, row: 0 }
      : frameOnFocus(this.framedLayout, this.palette.roles, earlier);
    // Motion means that things move, so none is shown where only the frame does.
    const stays = earlier !== undefined && earlier.column === this.frame.column && earlier.row === this.frame.row;
    this.paint(animated && stays);
  }

  /**
   * Moves the frame by half its size.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const { column, row, columns, rows } = present(this.frame);
    this.moveTo({ column: column + across * Math.ceil(columns / 2), row: row + down * Math.ceil(rows / 2) });
  }

  /** @param {Corner} corner */
  moveTo(corner) {
    this.frame = frameAround(this.framedLayout, corner);
    this.paint(false);
  }

  /** @param {boolean} animated */
  paint(animated) {
    const sketch = new Sketch(this.palette);
    const frame = present(this.frame);
    present(this.layout).paint(sketch, frame);
    this.scene.show(sketch, animated);
    this.caveat.textContent = sketch.caveat;
    if (!this.isWhole) this.overview.showFrame(frame, this.framedLayout.describe(frame));
  }
}
