// One SVG element that turns into each new sketch: shapes that stay move, and the others fade.
/* global present, svg, setAttributes, wantsMotion */
/* exported Scene */

/** @type {Layer[]} */
const LAYERS = ['ground', 'marks', 'lines', 'labels'];
const MOVE_MILLISECONDS = 450;

/**
 * @param {Attributes} one
 * @param {Attributes} other
 */
function sameValues(one, other) {
  return Object.keys(other).every((name) => one[name] === other[name]);
}

class Scene {
  constructor() {
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, svg('g')]));
    this.element = svg('svg', { role: 'img' }, ...Object.values(this.layers));
    /** @type {Map<string, ShownShape>} */
    this.shown = new Map();
    /** @type {{element: SVGElement, from: Place, to: Place}[]} */
    this.moves = [];
    /** @type {SVGElement[]} */
    this.leaving = [];
    this.request = 0;
  }

  /**
   * @param {Sketch} sketch
   * @param {boolean} animated
   */
  show(sketch, animated) {
    this.finish();
    setAttributes(this.element, { width: Math.ceil(sketch.width), height: Math.ceil(sketch.height) });
    const before = this.shown;
    this.shown = new Map();
    for (const shape of sketch.shapes) {
      const key = `${shape.layer} ${shape.key}`;
      if (this.shown.has(key)) continue; // Two equal spans, say, are one thing to the eye.
      const earlier = before.get(key);
      before.delete(key);
      const element = earlier ? this.change(earlier, shape) : this.add(shape);
      this.shown.set(key, { element, shape });
    }
    for (const { element } of before.values()) {
      this.leaving.push(element);
      this.moves.push({ element, from: { opacity: 1 }, to: { opacity: 0 } });
    }
    if (animated && wantsMotion()) this.animate();
    else this.finish();
  }

  /** @param {Shape} shape */
  add({ tag, layer, look, place, seed, text = '' }) {
    const element = svg(tag, look);
    element.textContent = text;
    this.layers[layer].append(element);
    this.moves.push({ element, from: { ...place, ...seed, opacity: 0 }, to: { ...place, opacity: 1 } });
    return element;
  }

  /**
   * @param {ShownShape} shown
   * @param {Shape} shape
   */
  change({ element, shape: earlier }, { look, place, text }) {
    if (!sameValues(earlier.look, look)) setAttributes(element, look);
    if (earlier.text !== text) element.textContent = present(text);
    if (!sameValues(earlier.place, place)) this.moves.push({ element, from: earlier.place, to: place });
    return element;
  }

  animate() {
    const start = performance.now();
    const frame = () => {
      const time = (performance.now() - start) / MOVE_MILLISECONDS;
      if (time >= 1) {
        this.finish();
        return;
      }
      const eased = time * time * (3 - 2 * time);
      for (const { element, from, to } of this.moves) {
        for (const name of Object.keys(to)) {
          element.setAttribute(name, String(from[name] + (to[name] - from[name]) * eased));
        }
      }
      this.request = requestAnimationFrame(frame);
    };
    frame();
  }

  /** Jumps to the end of the motion, so that a quick reader never waits for one. */
  finish() {
    cancelAnimationFrame(this.request);
    for (const { element, to } of this.moves.splice(0)) setAttributes(element, to);
    for (const element of this.leaving.splice(0)) element.remove();
  }
}
