// How each role looks. Its tone gives it a colour, in picture.css, and a texture, so that no two
// roles differ by colour alone.
/* global html, svg */
/* exported Palette */

/**
 * Strokes on a tile of 10 by 10.
 * @type {Record<string, string>}
 */
const TEXTURES = {
  plain: '',
  waves: 'M0 5q2.5-3 5 0t5 0',
  dots: 'M2.5 2.5h.6M7.5 7.5h.6',
  rising: 'M-1 1l2-2M0 10L10 0M9 11l2-2',
  crossed: 'M0 0l10 10M0 10L10 0',
  falling: 'M-1 9l2 2M0 0l10 10M9-1l2 2',
  upright: 'M5 0v10',
  level: 'M0 5h10',
  squares: 'M5 0v10M0 5h10',
};
/** @type {Partial<Record<Tone, string>>} */
const TEXTURE_OF_TONE = { flow: 'waves', focus: 'dots', good: 'rising', bad: 'crossed' };
/** For a role whose tone an earlier one has. */
const SPARE_TEXTURES = ['falling', 'upright', 'level', 'squares'];

let palettesMade = 0;

class Palette {
  /** @param {Role[]} legend */
  constructor(legend) {
    const prefix = `role-${palettesMade++}`;
    let spares = 0;
    this.roles = legend.map((role, at) => {
      const repeats = legend.findIndex(({ tone }) => tone === role.tone) < at;
      const texture = repeats ? SPARE_TEXTURES[spares++ % SPARE_TEXTURES.length]
        : TEXTURE_OF_TONE[role.tone] || 'plain';
      const id = `${prefix}-${at}`;
      const className = `tone-${role.tone}${repeats ? ' again' : ''}`;
      return { ...role, id, texture, className, fill: `url(#${id})` };
    });
  }

  /** The patterns that the fills refer to. They must be in the page, and not hidden. */
  patterns() {
    return svg('svg', { class: 'patterns', 'aria-hidden': true },
      ...this.roles.map(({ id, className, texture }) =>
        svg('pattern', { id, class: className, width: 10, height: 10, patternUnits: 'userSpaceOnUse' },
          svg('rect', { width: 10, height: 10 }),
          svg('path', { d: TEXTURES[texture] }))));
  }

  /**
   * The entries of a legend for the roles that these pictures use.
   * @param {Picture[]} pictures
   */
  legend(pictures) {
    const used = new Set();
    const asLine = new Set();
    for (const picture of pictures) {
      const { cells = [], bars = [], points = [], spans = [], markers = [] } = picture;
      for (const marks of [cells, points, spans, ...bars.map((bar) => bar.parts)]) {
        for (const mark of marks) if (mark.size !== 0) used.add(mark.role);
      }
      for (const marker of markers) asLine.add(marker.role);
    }
    return this.roles.flatMap(({ name, className, fill }, at) => {
      if (!used.has(at) && !asLine.has(at)) return [];
      const sample = used.has(at)
        ? svg('rect', { class: `mark ${className}`, x: 1, y: 1, width: 20, height: 20, rx: 3, fill })
        : svg('line', { class: `marker ${className}`, x1: 0, x2: 22, y1: 11, y2: 11 });
      return html('li', {}, svg('svg', { width: 22, height: 22, 'aria-hidden': true }, sample), name);
    });
  }
}
