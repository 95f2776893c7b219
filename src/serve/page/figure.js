// A counterexample as a picture: a grid, a binary tree, a tree in levels, or any other graph on a circle.
/* global tr */
/* exported drawFigure */

const CELL = 28;
const RADIUS = 14;
const SPACING = 52;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {string} tag
 * @param {Record<string, string|number>} attributes
 * @param {...(Node|string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Node[]} parts
 */
function frame(width, height, parts) {
  const label = tr("A picture of the input");
  return svg('svg', { class: 'figure', viewBox: `0 0 ${width} ${height}`, width, role: 'img', 'aria-label': label },
    ...parts);
}

/** @param {string[][]} rows */
function drawGrid(rows) {
  const width = Math.max(CELL, ...rows.flat().map((cell) => 8 * cell.length + 10));
  const cells = rows.flatMap((row, down) => row.flatMap((cell, across) => [
    svg('rect', { x: across * width, y: down * CELL, width, height: CELL, class: /^[.0]$/.test(cell) ? '' : 'filled' }),
    svg('text', { x: (across + 0.5) * width, y: (down + 0.5) * CELL }, cell),
  ]));
  return frame(width * Math.max(...rows.map((row) => row.length)), CELL * rows.length, cells);
}

/**
 * Leaves stand side by side, and each parent above its children. Null if the graph has a cycle.
 * @param {Figure} figure
 */
function placeAsAForest({ vertices, edges }) {
  /** @type {Map<number, Point>} */
  const places = new Map();
  let leaves = 0;
  let roots = 0;
  /** @type {(vertex: number, depth: number) => number} */
  const place = (vertex, depth) => {
    const point = { x: 0, y: (depth + 0.5) * SPACING * 1.2 };
    places.set(vertex, point);
    const below = [];
    for (const { from, to } of edges) {
      const other = from === vertex ? to : from;
      if ((from === vertex || to === vertex) && !places.has(other)) below.push(place(other, depth + 1));
    }
    point.x = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : (leaves++ + 0.5) * SPACING;
    return point.x;
  };
  for (const vertex of vertices) {
    if (places.has(vertex)) continue;
    roots++;
    place(vertex, 0);
  }
  return edges.length === vertices.length - roots ? places : null;
}

/** @param {Figure} figure */
function placeOnACircle({ vertices }) {
  const radius = Math.max(SPACING * 1.4, vertices.length * SPACING / 6);
  return new Map(vertices.map((vertex, index) => {
    const angle = 2 * Math.PI * index / vertices.length;
    return [vertex, { x: radius * (1 + Math.sin(angle)) + SPACING, y: radius * (1 - Math.cos(angle)) + SPACING }];
  }));
}

/**
 * Each further edge between the same ends bends more, so that all can be seen.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend
 */
function edgeBetween(from, to, bend) {
  if (from === to) {
    const top = from.y - RADIUS;
    const rise = 30 + Math.abs(bend);
    return {
      path: `M${from.x - 6},${top + 1} c-20,${-rise} 32,${-rise} 12,0`,
      middle: { x: from.x, y: top - rise * 0.75 },
    };
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  /** @type {(share: number, aside: number) => Point} */
  const along = (share, aside) => ({
    x: from.x + (to.x - from.x) * share + (from.y - to.y) * aside / length,
    y: from.y + (to.y - from.y) * share + (to.x - from.x) * aside / length,
  });
  const [control, end] = [along(0.5, 2 * bend), along(1 - RADIUS / length, bend / 4)];
  // A label is off the middle, where the diagonals of a circle would all cross.
  return { path: `M${from.x},${from.y} Q${control.x},${control.y} ${end.x},${end.y}`, middle: along(0.42, bend) };
}

/** @param {Figure} figure */
function drawGraph(figure) {
  const places = placeAsAForest(figure) || placeOnACircle(figure);
  const pointOf = (/** @type {number} */ vertex) => places.get(vertex) || { x: 0, y: 0 };
  const head = { id: 'head', viewBox: '0 0 8 8', refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: 'auto' };
  const parts = [svg('marker', head, svg('path', { d: 'M0,0 L8,4 L0,8' }))];
  const labels = [];
  /** @type {Record<string, number>} */
  const earlier = {};
  for (const { from, to, label } of figure.edges) {
    const ends = `${Math.min(from, to)} ${Math.max(from, to)}`;
    const copy = earlier[ends] || 0;
    earlier[ends] = copy + 1;
    const bend = 16 * Math.ceil(copy / 2) * (copy % 2 === 0 ? 1 : -1) * (from < to ? 1 : -1);
    const { path, middle } = edgeBetween(pointOf(from), pointOf(to), bend);
    parts.push(svg('path', { d: path, 'marker-end': figure.directed ? 'url(#head)' : 'none' }));
    if (label) labels.push(svg('text', { ...middle, class: 'label' }, label));
  }
  for (const [vertex, { x, y }] of places) {
    parts.push(svg('circle', { cx: x, cy: y, r: RADIUS }), svg('text', { x, y }, String(vertex)));
  }
  const points = [...places.values()];
  const margin = SPACING * 0.7;
  return frame(Math.max(...points.map(({ x }) => x)) + margin, Math.max(...points.map(({ y }) => y)) + margin,
    [...parts, ...labels]);
}

/**
 * Each node has a column of its own, in order, so that a lone child shows which side it is on.
 * @param {Figure['nodes']} nodes
 */
function drawBinaryTree(nodes) {
  const radius = Math.max(RADIUS, ...nodes.map(({ label }) => 4 * label.length + 4));
  const step = 2 * radius + 4;
  /** @type {Point[]} */
  const points = [];
  let columns = 0;
  /** @type {(at: number, depth: number) => void} */
  const place = (at, depth) => {
    if (at < 0) return;
    place(nodes[at].left, depth + 1);
    points[at] = { x: (columns++ + 0.5) * step, y: (1.5 * depth + 0.5) * step };
    place(nodes[at].right, depth + 1);
  };
  place(0, 0);
  const edges = nodes.flatMap(({ left, right }, at) => [left, right].filter((child) => child >= 0).map((child) =>
    svg('line', { x1: points[at].x, y1: points[at].y, x2: points[child].x, y2: points[child].y })));
  const circles = points.flatMap(({ x, y }, at) =>
    [svg('circle', { cx: x, cy: y, r: radius }), svg('text', { x, y }, nodes[at].label)]);
  return frame(columns * step, points[points.length - 1].y + step / 2, [...edges, ...circles]);
}

/** @param {Figure} figure */
function drawFigure(figure) {
  if (figure.nodes.length > 0) return drawBinaryTree(figure.nodes);
  return figure.rows.length > 0 ? drawGrid(figure.rows) : drawGraph(figure);
}
