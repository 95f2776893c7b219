// A sketch is one picture as a flat list of shapes, in pixels. A shape's key says which shape of the
// step before it continues; scene.js moves it from there.
/* global present */
/* exported Sketch, textWidth, widestOf, BOLD_WIDENING */

const FONT_SIZE = 13;
const BOLD_WIDENING = 1.13;

const textRuler = present(document.createElement('canvas').getContext('2d'));
textRuler.font = `100px ${getComputedStyle(document.body).fontFamily}`;
const widthsAt100 = new Map();

/**
 * @param {string} text
 * @returns {number}
 */
function textWidth(text, fontSize = FONT_SIZE) {
  if (!widthsAt100.has(text)) widthsAt100.set(text, textRuler.measureText(text).width);
  return widthsAt100.get(text) * fontSize / 100;
}

/**
 * The width of the widest text.
 * @param {Iterable<string>} texts
 */
function widestOf(texts, fontSize = FONT_SIZE) {
  let widest = 0;
  for (const text of texts) widest = Math.max(widest, textWidth(text, fontSize));
  return widest;
}

/**
 * The box that a text takes up, with a little air at its sides.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {TextOptions} options
 * @returns {Edges}
 */
function boxOfText(text, x, y, { className = 'note', size = FONT_SIZE, anchor = 'middle' } = {}) {
  const width = textWidth(text, className.includes('strong') ? size * BOLD_WIDENING : size);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left: left - 1, right: left + width + 1, top: y - size * 0.62, bottom: y + size * 0.62 };
}

class Sketch {
  /** @param {Palette} palette */
  constructor(palette) {
    this.palette = palette;
    /** @type {Shape[]} */
    this.shapes = [];
    this.width = 0;
    this.height = 0;
    /** What the reader must know to read the picture rightly. */
    this.caveat = '';
    /** @type {Edges[]} */
    this.textBoxes = [];
  }

  /**
   * `seed` is the box that it grows from when it is new.
   * @param {string} key
   * @param {Mark} mark
   * @param {Box} place
   * @param {Place} seed
   */
  box(key, { role, highlighted }, place, seed) {
    const { className, fill, tone } = this.palette.roles[role];
    const side = Math.min(place.width, place.height);
    const look = { class: `mark ${className}${side < 7 ? ' tiny' : ''}`, fill, rx: side < 14 ? 0 : 3 };
    const layer = tone === 'blank' ? 'ground' : 'marks';
    this.shapes.push({ key, tag: 'rect', layer, look, place, seed });
    if (highlighted) this.ring(key, place);
  }

  /**
   * @param {string} key
   * @param {Box} place
   */
  ring(key, place) {
    this.shapes.push({ key: `ring ${key}`, tag: 'rect', layer: 'lines', look: { class: 'ring', rx: 2 }, place });
  }

  /**
   * @param {string} key
   * @param {Mark} mark
   * @param {number} cx
   * @param {number} cy
   * @param {number} radius
   */
  dot(key, { role, highlighted }, cx, cy, radius) {
    const { className, fill } = this.palette.roles[role];
    const look = { class: `mark dot ${className}${highlighted ? ' highlighted' : ''}`, fill };
    const place = { cx, cy, r: highlighted ? radius + 2 : radius };
    this.shapes.push({ key, tag: 'circle', layer: 'lines', look, place });
  }

  /**
   * @param {string} key
   * @param {string} className
   * @param {Segment} place
   * @param {{seed?: Place, layer?: Layer}} options
   */
  line(key, className, place, { seed, layer = 'lines' } = {}) {
    this.shapes.push({ key, tag: 'line', layer, look: { class: className }, place, seed });
  }

  /**
   * A line with a head, which grows out of its tail.
   * @param {string} key
   * @param {Segment} shaft
   * @param {number} head
   */
  arrow(key, { x1, y1, x2, y2 }, head) {
    const seed = { x1, y1, x2: x1, y2: y1 };
    const angle = Math.atan2(y2 - y1, x2 - x1);
    this.line(key, 'arrow', { x1, y1, x2, y2 }, { seed });
    for (const turn of [-0.55, 0.55]) {
      const barb = { x1: x2 - head * Math.cos(angle + turn), y1: y2 - head * Math.sin(angle + turn) };
      this.line(`${key} ${turn}`, 'arrow', { ...barb, x2, y2 }, { seed });
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {TextOptions} options
   */
  text(key, text, x, y, { className = 'note', size = FONT_SIZE, anchor = 'middle', seed } = {}) {
    if (text === '') return;
    const look = { class: className, 'font-size': size, 'text-anchor': anchor };
    this.shapes.push({ key, tag: 'text', layer: 'labels', look, place: { x, y }, text, seed });
    this.textBoxes.push(boxOfText(text, x, y, { className, size, anchor }));
  }

  /**
   * The options for text that lies on a mark.
   * @param {Mark} mark
   */
  on({ role }, size = FONT_SIZE) {
    return { className: `label ${this.palette.roles[role].className}`, size };
  }

  /**
   * Text that stays inside the picture, at the first of these heights where no other text is, if any.
   * @param {string} key
   * @param {string} text
   * @param {number} x
   * @param {number[]} heights
   * @param {TextOptions} options
   */
  textWhereFree(key, text, x, heights, options) {
    const half = boxOfText(text, 0, 0, options).right;
    const middle = Math.max(half, Math.min(x, this.width - half));
    const free = heights.find((y) => {
      const box = boxOfText(text, middle, y, options);
      return !this.textBoxes.some((other) =>
        box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom);
    });
    if (free !== undefined) this.text(key, text, middle, free, options);
  }
}
