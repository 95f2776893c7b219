// Reads the packed explanation that view/html/explanation_json.cpp writes, and describes, into named fields.
/* exported unpack */

/**
 * @param {PackedExplanation} packed
 * @returns {Explanation}
 */
function unpack({ legend, marks, steps, answer, leftOut }) {
  /**
   * Steps share most of their marks, so each is built once.
   * @template Built
   * @param {(...fields: any[]) => Built} build Each kind of mark has fields of its own.
   * @returns {(at: number) => Built}
   */
  const reader = (build) => {
    const built = new Map();
    return (at) => {
      if (!built.has(at)) built.set(at, build(...marks[at]));
      return built.get(at);
    };
  };
  /** @type {(at: number) => Cell} */
  const cell = reader((role, highlighted, identity, ...labels) =>
    ({ role, highlighted, identity, labels }));
  /** @type {(at: number) => Arrow} */
  const arrow = reader((from, to, label) => ({ from, to, label }));
  /** @type {(at: number) => BarPart} */
  const part = reader((role, highlighted, identity, size, label) =>
    ({ role, highlighted, identity, size, label }));
  /** @type {(at: number) => Bar} */
  const bar = reader((label, name, ...parts) => ({ label, name, parts: parts.map(part) }));
  /** @type {(at: number) => Marker} */
  const marker = reader((role, level, first, last, label) => ({ role, level, first, last, label }));
  /** @type {(at: number) => Point} */
  const point = reader((role, highlighted, at, label) => ({ role, highlighted, at, label }));
  /** @type {(at: number) => Span} */
  const span = reader((role, highlighted, from, to, label) =>
    ({ role, highlighted, from, to, label }));

  /** @type {Record<string, (at: number) => object>} */
  const lists = { cells: cell, arrows: arrow, bars: bar, markers: marker, points: point, spans: span };
  /** @type {(packed: PackedPicture) => object} */
  const picture = (packed) => Object.fromEntries(Object.entries(packed)
    .map(([name, value]) => [name, lists[name] ? /** @type {number[]} */ (value).map(lists[name]) : value]));

  return {
    legend: legend.map(([name, tone]) => ({ name, tone })),
    steps: steps.map(([caption, ...pictures]) =>
      ({ caption, pictures: /** @type {Picture[]} */ (pictures.map(picture)) })),
    answer,
    leftOut,
  };
}
