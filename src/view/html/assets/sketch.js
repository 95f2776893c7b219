// A sketch is one picture as a flat list of shapes, in pixels. A shape's key says which shape of the
// step before it continues; scene.js moves it from there.
/* exported Sketch, textWidth */

const FONT_SIZE = 13;

/** Digits of common sans-serif fonts are no wider than this. */
function textWidth(text, fontSize = FONT_SIZE) {
  return text.length * fontSize * 0.62;
}

class Sketch {
  constructor(palette) {
    this.palette = palette;
    this.shapes = [];
    this.width = 0;
    this.height = 0;
    /** Some label did not fit, so a larger drawing would say more. */
    this.crowded = false;
    /** The place that the last label of each row of labels reaches. */
    this.rows = new Map();
  }

  /** `seed` is the box that it grows from when it is new. */
  box(key, { role, highlighted }, place, seed) {
    const { className, fill, tone } = this.palette.roles[role];
    const side = Math.min(place.width, place.height);
    const look = { class: `mark ${className}${side < 7 ? ' tiny' : ''}`, fill, rx: side < 14 ? 0 : 3 };
    const layer = tone === 'blank' ? 'ground' : 'marks';
    this.shapes.push({ key, tag: 'rect', layer, look, place, seed });
    if (!highlighted) return;
    const ring = { class: `ring${side < 14 ? ' tiny' : ''}`, rx: look.rx };
    this.shapes.push({ key: `ring ${key}`, tag: 'rect', layer: 'lines', look: ring, place });
  }

  dot(key, { role, highlighted }, cx, cy, radius) {
    const { className, fill } = this.palette.roles[role];
    const look = { class: `mark dot ${className}${highlighted ? ' highlighted' : ''}`, fill };
    const place = { cx, cy, r: highlighted ? radius + 2 : radius };
    this.shapes.push({ key, tag: 'circle', layer: 'lines', look, place });
  }

  line(key, className, place, { seed, layer = 'lines' } = {}) {
    this.shapes.push({ key, tag: 'line', layer, look: { class: className }, place, seed });
  }

  /** A line with a head, which grows out of its tail. */
  arrow(key, { x1, y1, x2, y2 }, head) {
    const seed = { x1, y1, x2: x1, y2: y1 };
    const angle = Math.atan2(y2 - y1, x2 - x1);
    this.line(key, 'arrow', { x1, y1, x2, y2 }, { seed });
    for (const turn of [-0.55, 0.55]) {
      const barb = { x1: x2 - head * Math.cos(angle + turn), y1: y2 - head * Math.sin(angle + turn) };
      this.line(`${key} ${turn}`, 'arrow', { ...barb, x2, y2 }, { seed });
    }
  }

  text(key, text, x, y, { className = 'note', size = FONT_SIZE, anchor = 'middle', seed } = {}) {
    if (text === '') return;
    const look = { class: className, 'font-size': size, 'text-anchor': anchor };
    this.shapes.push({ key, tag: 'text', layer: 'labels', look, place: { x, y }, text, seed });
  }

  /** The options for text that lies on a mark. */
  on({ role }, size = FONT_SIZE) {
    return { className: `label ${this.palette.roles[role].className}`, size };
  }

  /**
   * Text that stays inside the picture, and gives way to its left neighbour at the same height.
   * Returns false if it did not fit.
   */
  textInRow(key, text, x, y, options) {
    if (text === '') return true;
    const half = textWidth(text) / 2;
    const middle = Math.max(half, Math.min(x, this.width - half));
    if (this.rows.has(y) && middle - half < this.rows.get(y) + 6) return false;
    this.rows.set(y, middle + half);
    this.text(key, text, middle, y, options);
    return true;
  }
}
