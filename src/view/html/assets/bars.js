// Stacked bars, upright or lying like gauges, with level lines across them.
/* global BOLD_WIDENING, present, rangeInWords, textWidth, tr, widestOf */
/* exported barsPainter */

const BAR_FONT = 12;
const ABOVE_BARS = 36;
const FOOT_ROW = 17;
const BARS_OVERVIEW_HEIGHT = 40;

/**
 * Round levels from 0 to `top`, at most `most` steps apart.
 * @param {number} top
 * @param {number} most
 */
function ticksUpTo(top, most) {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(top / most)));
  const step = present([1, 2, 5, 10].map((factor) => factor * magnitude).find((size) => top / size <= most));
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, at) => at * step);
}

/**
 * Calls `paint(key, part, foot)` for each part.
 * @param {Bar} bar
 * @param {number} at
 * @param {(key: string, part: BarPart, foot: number) => void} paint
 */
function eachPart(bar, at, paint) {
  const seen = new Map();
  let foot = 0;
  for (const part of bar.parts) {
    seen.set(part.role, (seen.get(part.role) || 0) + 1);
    const key = part.identity ? `thing ${part.identity}` : `part ${at} ${part.role} ${seen.get(part.role)}`;
    paint(key, part, foot);
    foot += part.size;
  }
}

/**
 * A part of no size has no place in the picture, unless the step is about it.
 * @param {Sketch} sketch
 * @param {string} key
 * @param {BarPart} part
 * @param {Box} place
 * @param {Place} seed
 */
function paintPart(sketch, key, part, place, seed) {
  const { x, y, width, height } = place;
  if (part.size > 0) sketch.box(key, part, place, seed);
  else if (part.highlighted) sketch.ring(key, { x, y: y - 1, width: Math.max(width, 2), height: Math.max(height, 2) });
  if (textWidth(part.label, BAR_FONT) + 2 > width || height < 15) return;
  sketch.text(key, part.label, x + width / 2, y + height / 2, sketch.on(part, BAR_FONT));
}

/**
 * @param {Sketch} sketch
 * @param {Bars} picture
 * @param {Frame} frame
 * @param {{left: number, pitch: number, tallest: number}} sizes
 */
function paintUpright(sketch, { bars, markers, top, headings }, frame, { left, pitch, tallest }) {
  const unit = Math.min(44, tallest / top);
  const gap = Math.min(4, pitch / 10);
  /** @type {(level: number) => number} */
  const levelAt = (level) => ABOVE_BARS + (top - level) * unit;
  /** @type {(bar: number) => number} */
  const edgeOf = (bar) => left + Math.max(0, Math.min(bar - frame.column, frame.columns)) * pitch;
  const feet = [levelAt(0) + FOOT_ROW, levelAt(0) + 2 * FOOT_ROW];
  sketch.width = left + pitch * frame.columns;
  sketch.height = feet[bars.some(({ name }) => name) ? 1 : 0] + 9;

  for (const level of ticksUpTo(top, tallest < 140 ? 3 : 6)) {
    const y = levelAt(level);
    const across = { x1: left - 3, x2: sketch.width, y1: y, y2: y };
    sketch.line(`rule ${level}`, level ? 'rule' : 'axis', across, { layer: 'ground' });
    sketch.text(`level ${level}`, String(level), left - 7, y, { anchor: 'end', size: BAR_FONT });
  }
  headings.forEach((heading, row) =>
    sketch.text(`heading ${row}`, heading, left - 7, feet[row], { anchor: 'end', size: BAR_FONT }));
  bars.slice(frame.column, frame.column + frame.columns).forEach((bar, shown) => {
    const at = frame.column + shown;
    eachPart(bar, at, (key, part, foot) => {
      const y = levelAt(foot + part.size);
      const place = { x: edgeOf(at) + gap / 2, y, width: pitch - gap, height: part.size * unit };
      paintPart(sketch, key, part, place, { y: levelAt(foot), height: 0 });
    });
    const className = bar.parts.some(({ highlighted }) => highlighted) ? 'note strong' : 'note';
    [bar.label, bar.name].forEach((text, row) =>
      sketch.text(`foot ${at} ${row}`, text, edgeOf(at) + pitch / 2, feet[row], { className, size: BAR_FONT }));
  });
  markers.forEach(({ role, level, first, last, label }, at) => {
    const y = levelAt(level);
    const place = { x1: edgeOf(first), x2: edgeOf(last + 1), y1: y, y2: y };
    if (place.x1 === place.x2) return;
    sketch.line(`marker ${at}`, `marker ${sketch.palette.roles[role].className}`, place);
    const heights = [y - 11, y - 28, y + 12, y - 45, y + 29].filter((height) => height > 6 && height < levelAt(0));
    const middle = Math.max((place.x1 + place.x2) / 2, left + textWidth(label) * BOLD_WIDENING / 2);
    sketch.textWhereFree(`marker ${at}`, label, middle, heights, { className: 'note strong' });
  });
}

/**
 * @param {Bars} picture
 * @param {Area} area
 * @param {number} narrowest
 * @returns {FramedLayout}
 */
function uprightLayout(picture, area, narrowest) {
  const { bars, top, headings } = picture;
  const left = Math.ceil(widestOf([String(top), ...headings], BAR_FONT)) + 10;
  const whole = { columns: Math.max(1, bars.length), rows: 1 };
  const columns = Math.max(1, Math.min(whole.columns, Math.floor((area.width - left) / narrowest)));
  // The feet, a second picture and an overview share the height.
  const taken = ABOVE_BARS + 3 * FOOT_ROW + (area.shared ? 80 : 0) + (columns < whole.columns ? 70 : 0);
  const sizes = {
    left,
    pitch: Math.min(60, (area.width - left) / columns),
    tallest: Math.max(100, Math.min(280, area.height - taken)),
  };
  return {
    whole,
    part: { columns, rows: 1 },
    paint: (sketch, frame) => paintUpright(sketch, picture, frame, sizes),
    eachMark: (visit) => bars.forEach(({ parts }, at) => parts.forEach((part) => visit(part, at))),
    describe: (frame) =>
      rangeInWords((...range) => tr('Bars {0} to {1} of {2}', ...range), frame.column, frame.columns, bars.length),
    overview: {
      width: area.width,
      height: BARS_OVERVIEW_HEIGHT,
      eachBox: (visit) => bars.forEach((bar, at) =>
        eachPart(bar, at, (key, { role, size }, foot) => visit(role, at, 1 - (foot + size) / top, 1, size / top))),
    },
  };
}

/**
 * @param {Sketch} sketch
 * @param {Bars} picture
 * @param {Area} area
 */
function paintSideways(sketch, { bars, markers, top }, area) {
  const left = Math.max(0, ...bars.map(({ label }) => (label ? textWidth(label) + 10 : 0)));
  const pitch = bars.length > 8 ? 20 : 42;
  const above = markers.length > 0 ? 22 : 2;
  sketch.width = Math.min(area.width, 760);
  sketch.height = above + pitch * bars.length + 22;
  const unit = (sketch.width - left - 2) / top;
  /** @type {(level: number) => number} */
  const levelAt = (level) => left + level * unit;

  for (const level of ticksUpTo(top, sketch.width < 500 ? 5 : 10)) {
    const x = levelAt(level);
    sketch.line(`rule ${level}`, 'rule', { x1: x, x2: x, y1: above, y2: sketch.height - 19 }, { layer: 'ground' });
    sketch.textWhereFree(`level ${level}`, String(level), x, [sketch.height - 9], { size: 12 });
  }
  bars.forEach((bar, at) => {
    const y = above + at * pitch;
    sketch.text(`foot ${at}`, bar.label, left - 8, y + (pitch - 4) / 2, { anchor: 'end' });
    eachPart(bar, at, (key, part, foot) => {
      const place = { x: levelAt(foot), y, width: part.size * unit, height: pitch - 4 };
      paintPart(sketch, key, part, place, { width: 0 });
    });
  });
  markers.forEach(({ role, level, first, last, label }, at) => {
    const { className } = sketch.palette.roles[role];
    const x = levelAt(level);
    const place = { x1: x, x2: x, y1: above + first * pitch - 3, y2: above + (last + 1) * pitch };
    sketch.line(`marker ${at}`, `marker ${className}`, place);
    sketch.textWhereFree(`marker ${at}`, label, x, [place.y1 - 9], { className: 'note strong' });
  });
}

/**
 * `series` is the picture in every step. Upright bars are wide enough for any of their texts.
 * @param {Bars[]} series
 * @returns {Painter<Bars>}
 */
function barsPainter(series) {
  const bars = [...new Set(series.flatMap((picture) => picture.bars))];
  const texts = bars.flatMap(({ label, name, parts }) => [label, name, ...parts.map((part) => part.label)]);
  const narrowest = Math.max(14, widestOf(texts, BAR_FONT * BOLD_WIDENING) + 4);
  return (picture, area) => {
    if (!picture.sideways) return uprightLayout(picture, area, narrowest);
    const whole = { columns: 1, rows: 1 };
    return { whole, part: whole, paint: (sketch) => paintSideways(sketch, picture, area) };
  };
}
