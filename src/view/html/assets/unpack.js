// Reads the packed explanation that view/html/explanation_json.cpp writes, and describes, into named fields.
/* exported unpack */

function unpack({ legend, marks, steps, answer, leftOut }) {
  // Steps share most of their marks, so each is built once.
  const reader = (build) => {
    const built = new Map();
    return (at) => {
      if (!built.has(at)) built.set(at, build(...marks[at]));
      return built.get(at);
    };
  };
  const cell = reader((role, highlighted, identity, ...labels) =>
    ({ role, highlighted, identity, labels }));
  const arrow = reader((from, to, label) => ({ from, to, label }));
  const part = reader((role, highlighted, identity, size, label) =>
    ({ role, highlighted, identity, size, label }));
  const bar = reader((label, name, ...parts) => ({ label, name, parts: parts.map(part) }));
  const marker = reader((role, level, first, last, label) => ({ role, level, first, last, label }));
  const point = reader((role, highlighted, at, label) => ({ role, highlighted, at, label }));
  const span = reader((role, highlighted, from, to, label) =>
    ({ role, highlighted, from, to, label }));

  const lists = { cells: cell, arrows: arrow, bars: bar, markers: marker, points: point, spans: span };
  const picture = (packed) => Object.fromEntries(Object.entries(packed)
    .map(([name, value]) => [name, lists[name] ? value.map(lists[name]) : value]));

  return {
    legend: legend.map(([name, tone]) => ({ name, tone })),
    steps: steps.map(([caption, ...pictures]) => ({ caption, pictures: pictures.map(picture) })),
    answer,
    leftOut,
  };
}
