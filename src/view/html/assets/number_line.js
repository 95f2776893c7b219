// A number line: points on it, and spans above it. It is to scale, but for points so close that they
// or their labels would touch. Those are moved apart.
/* global rangeInWords, textWidth, tr, widestOf */
/* exported numberLinePainter */

const LINE_FONT = 12;
const LINE_AXIS = 66;
const LINE_BAND = { y: 26, height: 24 };
const CLOSEST_POINTS = 22;
const LINE_OVERVIEW_HEIGHT = 24;

/**
 * The pixels from each point to the next that their labels need, and a label of their distance.
 * @param {Point[]} points
 */
function leastDistances(points) {
  return points.slice(1).map((point, at) => Math.max(CLOSEST_POINTS,
    (textWidth(points[at].label, LINE_FONT) + textWidth(point.label, LINE_FONT)) / 2 + 8,
    textWidth(String(point.at - points[at].at), LINE_FONT) + 8));
}

/**
 * Pixels for each gap, which add up to `length`: to scale, where that is no less than `least`.
 * @param {number[]} gaps
 * @param {number[]} least
 * @param {number} length
 */
function spreadOut(gaps, least, length) {
  /** @type {(values: number[]) => number} */
  const total = (values) => values.reduce((sum, value) => sum + value, 0);
  /** @type {(scale: number) => number[]} */
  const atScale = (scale) => gaps.map((gap, at) => Math.max(least[at], gap * scale));
  let low = 0;
  let high = length / Math.max(1, total(gaps));
  const isToScale = gaps.every((gap, at) => gap * high >= least[at]);
  for (let round = 0; round < 40; ++round) {
    const middle = (low + high) / 2;
    if (total(atScale(middle)) <= length) low = middle;
    else high = middle;
  }
  return { distances: atScale(low), isToScale };
}

/**
 * Where a value lies among the points: 2.5 is halfway from the third to the fourth.
 * @param {Point[]} points
 * @param {number} value
 */
function rankAmong(points, value) {
  let low = 0;
  let high = points.length - 1;
  if (value <= points[low].at) return low;
  if (value >= points[high].at) return high;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (points[middle].at <= value) low = middle;
    else high = middle;
  }
  return low + (value - points[low].at) / (points[high].at - points[low].at);
}

/**
 * @param {Sketch} sketch
 * @param {NumberLine} line
 * @param {Frame} frame
 * @param {{width: number, margin: number}} sizes
 */
function paintLine(sketch, line, frame, { width, margin }) {
  const points = line.points.slice(frame.column, frame.column + frame.columns);
  sketch.width = width;
  sketch.height = LINE_AXIS + 32;
  sketch.line('axis', 'axis', { x1: 0, x2: width, y1: LINE_AXIS, y2: LINE_AXIS }, { layer: 'ground' });
  if (points.length === 0) return;

  const gaps = points.slice(1).map((point, at) => point.at - points[at].at);
  const { distances, isToScale } = spreadOut(gaps, leastDistances(points), width - 2 * margin);
  if (!isToScale) sketch.caveat = tr('Not to scale: close points are drawn apart.');
  const places = [points.length > 1 ? margin : width / 2];
  for (const distance of distances) places.push(places[places.length - 1] + distance);
  points.forEach((point, at) => {
    sketch.dot(`point ${point.at}`, point, places[at], LINE_AXIS, 6);
    sketch.textWhereFree(`point ${point.at}`, point.label, places[at], [LINE_AXIS + 21], { size: LINE_FONT });
  });

  // A span that goes on beyond the frame runs to the edge.
  const [low, high] = [points[0].at, points[points.length - 1].at];
  /** @type {(value: number) => number} */
  const placeOf = (value) => {
    if (value < low || value > high) return value < low ? 0 : width;
    const rank = rankAmong(points, value);
    return places[Math.floor(rank)] + (rank % 1) * (distances[Math.floor(rank)] || 0);
  };
  for (const span of line.spans) {
    if (span.to >= low && span.from <= high) paintSpan(sketch, span, placeOf(span.from), placeOf(span.to));
  }
}

/**
 * @param {Sketch} sketch
 * @param {Span} span
 * @param {number} left
 * @param {number} right
 */
function paintSpan(sketch, span, left, right) {
  const key = `span ${span.from} ${span.to} ${span.role}`;
  const middle = (left + right) / 2;
  const width = Math.max(right - left, 8); // A span of no length is still a thing to see.
  sketch.box(key, span, { ...LINE_BAND, x: middle - width / 2, width }, { x: middle, width: 0 });
  if (textWidth(span.label, LINE_FONT) + 4 <= width) {
    sketch.text(key, span.label, middle, LINE_BAND.y + LINE_BAND.height / 2, sketch.on(span, LINE_FONT));
  } else {
    sketch.textWhereFree(key, span.label, middle, [LINE_BAND.y - 11], { size: LINE_FONT });
  }
}

/**
 * The most points that fit the length, wherever along the line they start.
 * @param {Point[]} points
 * @param {number} length
 */
function pointsThatFit(points, length) {
  const least = leastDistances(points);
  let count = points.length;
  let used = 0;
  let first = 0;
  least.forEach((distance, last) => {
    used += distance;
    for (; used > length && first <= last; used -= least[first++]) count = Math.min(count, last - first + 1);
  });
  return Math.min(points.length, Math.max(2, count));
}

/** @returns {Painter<NumberLine>} */
function numberLinePainter() {
  return (line, { width }) => {
    const { points, spans } = line;
    const margin = Math.max(14, widestOf(points.map(({ label }) => label), LINE_FONT) / 2 + 2);
    /** @type {(visit: (span: Span, from: number, to: number) => void) => void} */
    const eachSpan = (visit) => spans.forEach((span) =>
      visit(span, rankAmong(points, span.from), rankAmong(points, span.to)));
    return {
      whole: { columns: points.length, rows: 1 },
      part: { columns: pointsThatFit(points, width - 2 * margin), rows: 1 },
      paint: (sketch, frame) => paintLine(sketch, line, frame, { width, margin }),
      eachMark: (visit) => {
        points.forEach(visit);
        eachSpan((span, from, to) => [from, to].forEach((rank) => visit(span, Math.round(rank))));
      },
      describe: (frame) => rangeInWords((...range) => tr('Points {0} to {1} of {2}', ...range),
        frame.column, frame.columns, points.length),
      overview: {
        width,
        height: LINE_OVERVIEW_HEIGHT,
        eachBox: (visit) => {
          const pixel = points.length / width;
          points.forEach(({ role }, at) => {
            if (at % Math.ceil(3 * pixel) === 0) visit(role, at + 0.5 - pixel, 0.75, 2 * pixel, 0.15);
          });
          eachSpan(({ role }, from, to) => visit(role, from + 0.5, 0.1, Math.max(to - from, pixel / 4), 0.55));
        },
      },
    };
  };
}
