// Which part of a large picture to show. A frame is a range of its columns and rows, whose units are
// cells, bars or points. It goes where it holds the most of what the step is about.
/* exported frameOnFocus, frameAround */

/** Each outweighs any number of the lighter ones that a frame can hold. */
const WEIGHTS = { highlighted: 1e12, focus: 1e9, judged: 1e6, labelled: 1e3, present: 1 };

/**
 * @param {Mark} mark
 * @param {Role[]} roles
 */
function weightOf({ role, highlighted, label, labels = [] }, roles) {
  const { tone } = roles[role];
  if (highlighted) return WEIGHTS.highlighted;
  if (tone === 'focus') return WEIGHTS.focus;
  if (tone === 'good' || tone === 'bad') return WEIGHTS.judged;
  if (label || labels.length > 0) return WEIGHTS.labelled;
  return tone === 'blank' ? 0 : WEIGHTS.present;
}

/**
 * A function that gives the weight in a frame at any corner, from sums over all rectangles at the origin.
 * @param {Layout} layout
 * @param {Float64Array} weights
 * @returns {(corner: Corner) => number}
 */
function frameScale({ whole, part }, weights) {
  const stride = whole.columns + 1;
  const sums = new Float64Array(stride * (whole.rows + 1));
  weights.forEach((weight, at) => {
    const place = (Math.floor(at / whole.columns) + 1) * stride + at % whole.columns + 1;
    sums[place] = weight + sums[place - 1] + sums[place - stride] - sums[place - stride - 1];
  });
  return ({ column, row }) => {
    const top = row * stride + column;
    const bottom = top + part.rows * stride;
    return sums[bottom + part.columns] - sums[bottom] - sums[top + part.columns] + sums[top];
  };
}

/**
 * The frame whose corner is nearest to this one.
 * @param {Layout} layout
 * @param {Corner} corner
 * @returns {Frame}
 */
function frameAround({ whole, part }, { column, row }) {
  /** @type {(value: number, most: number) => number} */
  const within = (value, most) => Math.max(0, Math.min(Math.round(value), most));
  return { ...part, column: within(column, whole.columns - part.columns), row: within(row, whole.rows - part.rows) };
}

/**
 * It stays at `earlier`, if there was one, while that is nearly as good: a still frame is easier to follow.
 * @param {FramedLayout} layout
 * @param {Role[]} roles
 * @param {Frame|undefined} earlier
 */
function frameOnFocus(layout, roles, earlier) {
  const { whole, part } = layout;
  let weights = new Float64Array(whole.columns * whole.rows);
  layout.eachMark((mark, at) => { weights[at] = Math.max(weights[at], weightOf(mark, roles)); });
  if (weights.some((weight) => weight >= WEIGHTS.judged)) {
    weights = weights.map((weight) => (weight >= WEIGHTS.judged ? weight : 0));
  }
  const weightIn = frameScale(layout, weights);

  let most = -1;
  /** @type {Corner[]} */
  let best = [];
  for (let row = 0; row + part.rows <= whole.rows; ++row) {
    for (let column = 0; column + part.columns <= whole.columns; ++column) {
      const weight = weightIn({ column, row });
      if (weight > most) best = [];
      most = Math.max(most, weight);
      if (weight === most) best.push({ column, row });
    }
  }
  const kept = frameAround(layout, earlier || { column: 0, row: 0 });
  if (weightIn(kept) >= (most >= WEIGHTS.highlighted ? most : most * 0.8)) return kept;

  // The middle one of equally good frames has the marks in its middle.
  /** @type {(name: keyof Corner) => number} */
  const mean = (name) => best.reduce((sum, corner) => sum + corner[name], 0) / best.length;
  const middle = { column: mean('column'), row: mean('row') };
  /** @type {(corner: Corner) => number} */
  const distance = ({ column, row }) => Math.hypot(column - middle.column, row - middle.row);
  return frameAround(layout, best.reduce((one, other) => (distance(other) < distance(one) ? other : one)));
}
