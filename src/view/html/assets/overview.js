// The whole of a large picture in small, with a frame around the part that is shown. Pointing at a
// place moves the frame there.
/* global html, present, svg, setAttributes */
/* exported Overview */

const THINNEST_FRAME = 5;

class Overview {
  /**
   * `onPoint` gets the place pointed at, as fractions of the width and the height.
   * @param {Palette} palette
   * @param {(across: number, down: number) => void} onPoint
   */
  constructor(palette, onPoint) {
    this.paths = palette.roles.map(({ className }) => svg('path', { class: className }));
    this.frames = [svg('rect', { class: 'rim' }), svg('rect')];
    this.drawing = svg('svg', { 'aria-hidden': true }, ...this.paths, ...this.frames);
    this.place = html('p', { class: 'aside' });
    this.element = html('div', { class: 'overview' }, this.drawing, this.place);

    /** @type {(event: PointerEvent) => void} */
    const point = ({ clientX, clientY }) => {
      const { left, top, width, height } = this.drawing.getBoundingClientRect();
      onPoint((clientX - left) / width, (clientY - top) / height);
    };
    this.drawing.addEventListener('pointerdown', (event) => {
      this.drawing.setPointerCapture(event.pointerId);
      point(event);
    });
    this.drawing.addEventListener('pointermove', (event) => {
      if (this.drawing.hasPointerCapture(event.pointerId)) point(event);
    });
  }

  /**
   * All boxes of a role make one path, so that ten thousand of them cost little.
   * @param {FramedLayout} layout
   */
  draw({ whole, overview: { width, height, eachBox } }) {
    this.unit = { x: width / whole.columns, y: height / whole.rows };
    setAttributes(this.drawing, { width, height });
    const outlines = this.paths.map(() => '');
    eachBox((role, x, y, across, down) => { outlines[role] += `M${x} ${y}h${across}v${down}h${-across}z`; });
    const transform = `scale(${this.unit.x} ${this.unit.y})`;
    this.paths.forEach((path, role) => setAttributes(path, { d: outlines[role], transform }));
  }

  /**
   * @param {Frame} frame
   * @param {string} inWords
   */
  showFrame({ column, row, columns, rows }, inWords) {
    const { x, y } = present(this.unit);
    const width = Math.max(columns * x, THINNEST_FRAME);
    const box = { x: (column + columns / 2) * x - width / 2, y: row * y, width, height: rows * y };
    for (const frame of this.frames) setAttributes(frame, box);
    this.place.textContent = inWords;
  }
}
