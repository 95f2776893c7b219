// Grids: cells with up to three lines of text, and arrows between them.
/* global textWidth */
/* exported gridPainter */

const SMALLEST_FONT = 8;

/** `series` is the picture in every step. Its cells keep one size throughout. */
function gridPainter(series) {
  let longest = '';
  let lines = 1;
  let rows = 1;
  for (const { cells, columns } of series) {
    rows = Math.max(rows, Math.ceil(cells.length / columns));
    for (const { labels } of cells) {
      lines = Math.max(lines, labels.length);
      for (const label of labels) if (label.length > longest.length) longest = label;
    }
  }
  // Arrows need a lane between the cells.
  const lane = series.some(({ arrows }) => arrows.length > 0) ? 0.26 : 0.05;
  const pitchFor = (fontSize) => ({
    across: (textWidth(longest, fontSize) + fontSize * 0.6) / (1 - lane),
    down: (lines + 0.4) * fontSize * 1.2 / (1 - lane),
  });

  return (sketch, grid, area) => {
    const ideal = pitchFor(14);
    const legible = pitchFor(10);
    const down = Math.max(ideal.down, Math.min(64, 440 / rows));
    const across = Math.max(ideal.across, down);
    const fitting = Math.min(area.width / grid.columns / across, Math.max(600 / rows / down, 0.4), 1);
    const scale = area.enlarged
      ? Math.max(fitting, legible.across / across, legible.down / down) : fitting;
    const snap = (length) => (length < 6 ? length : Math.floor(length));
    const pitch = { x: snap(across * scale), y: snap(down * scale) };
    const fontSize = Math.min(17, 14 * pitch.x / ideal.across, 14 * pitch.y / ideal.down);
    const gap = pitch.y < 10 ? 0 : Math.max(1, Math.round(pitch.y * lane));

    sketch.width = pitch.x * grid.columns;
    sketch.height = pitch.y * Math.ceil(grid.cells.length / grid.columns);
    const middleOf = (at) => ({
      x: (at % grid.columns + 0.5) * pitch.x,
      y: (Math.floor(at / grid.columns) + 0.5) * pitch.y,
    });
    const size = { width: pitch.x - gap, height: pitch.y - gap };
    if (gap === 0) paintRuns(sketch, grid, pitch);
    else grid.cells.forEach((cell, at) => paintCell(sketch, cell, at, middleOf(at), size, fontSize));
    for (const arrow of grid.arrows) {
      paintArrow(sketch, arrow, middleOf(arrow.from), middleOf(arrow.to), pitch, fontSize);
    }
  };
}

/** Cells too small to tell apart are drawn a run at a time, which is many times faster. */
function paintRuns(sketch, { cells, columns }, pitch) {
  let first = 0;
  cells.forEach((cell, at) => {
    if (cell.labels.length > 0) sketch.crowded = true;
    const next = (at + 1) % columns === 0 ? undefined : cells[at + 1];
    if (next && next.role === cell.role && next.highlighted === cell.highlighted) return;
    const corner = { x: (first % columns) * pitch.x, y: Math.floor(first / columns) * pitch.y };
    sketch.box(`run ${first} ${cell.role}`, cell, { ...corner, width: (at + 1 - first) * pitch.x, height: pitch.y });
    first = at + 1;
  });
}

function paintCell(sketch, cell, at, { x, y }, { width, height }, fontSize) {
  const key = cell.identity ? `thing ${cell.identity}` : `cell ${at} ${cell.role}`;
  const place = { x: x - width / 2, y: y - height / 2, width, height };
  sketch.box(key, cell, place, { x, y, width: 0, height: 0 });
  if (fontSize < SMALLEST_FONT) {
    if (cell.labels.length > 0) sketch.crowded = true;
    return;
  }
  cell.labels.forEach((label, line) => {
    const offset = (line - (cell.labels.length - 1) / 2) * fontSize * 1.2;
    sketch.text(`${key} ${line}`, label, x, y + offset, sketch.on(cell, fontSize));
  });
}

/** The arrow leaves the middles of its cells free for their text. */
function paintArrow(sketch, { from, to, label }, tail, tip, pitch, fontSize) {
  const cells = Math.max(Math.abs(tip.x - tail.x) / pitch.x, Math.abs(tip.y - tail.y) / pitch.y);
  if (cells === 0) return;
  const along = (part) => ({ x: tail.x + (tip.x - tail.x) * part, y: tail.y + (tip.y - tail.y) * part });
  const start = along(0.36 / cells);
  const end = along(1 - 0.36 / cells);
  const key = `arrow ${from} ${to}`;
  sketch.arrow(key, { x1: start.x, y1: start.y, x2: end.x, y2: end.y }, Math.min(8, pitch.y / 6));
  if (fontSize < SMALLEST_FONT) return;
  const { x, y } = along(0.5);
  const beside = tail.y === tip.y ? { x, y: y - fontSize } : { x: x + 8, y };
  const anchor = tail.y === tip.y ? 'middle' : 'start';
  sketch.text(key, label, beside.x, beside.y, { className: 'note strong', size: fontSize * 0.9, anchor, seed: tail });
}
