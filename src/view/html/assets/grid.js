// Grids: cells with up to three lines of text, and arrows between them. The numbers of the rows and
// columns, or the cells that name the rows, stay at the edge of any frame.
/* global BOLD_WIDENING, rangeInWords, textWidth, tr, widestOf */
/* exported gridPainter */

const CELL_FONTS = [17, 16, 15, 14, 13, 12, 11, 10];
const LARGEST_CELL = 58;
const NUMBER_FONT = 11;
const LINE_SPACING = 1.25;
const GRID_OVERVIEW = { beside: 190, under: 110, needsWidth: 620 };

/**
 * What the cells must have room for in any step, with widths at a font size of 1.
 * @param {Grid[]} series
 * @returns {GridNeeds}
 */
function needsOf(series) {
  const labels = new Set();
  const headings = new Set();
  const flows = new Set();
  let lines = 1;
  for (const { cells, columns, headed, arrows } of series) {
    cells.forEach((cell, at) => {
      lines = Math.max(lines, cell.labels.length);
      for (const label of cell.labels) (headed && at % columns === 0 ? headings : labels).add(label);
    });
    for (const { label } of arrows) flows.add(label);
  }
  const flow = flows.size > 0 ? widestOf(flows, BOLD_WIDENING) : null;
  return { lines, label: widestOf(labels, 1), heading: widestOf(headings, 1), flow };
}

/**
 * The tightest sizes for one font. Arrows and their labels keep to lanes between the cells.
 * @param {GridNeeds} needs
 * @param {Grid} grid
 * @param {number} rows
 * @param {number} font
 * @returns {GridSizes}
 */
function gridSizes(needs, grid, rows, font) {
  const height = Math.ceil((needs.lines * LINE_SPACING + 0.3) * font);
  const lane = needs.flow === null ? { x: 2, y: 2 }
    : { x: Math.ceil(Math.max(1.5 * font, needs.flow * font * 0.9 + 6)), y: Math.ceil(1.5 * font) };
  const numbers = grid.numbered ? Math.ceil(textWidth(String(rows), NUMBER_FONT * BOLD_WIDENING)) + 6 : 0;
  const narrowest = grid.numbered ? textWidth(String(grid.columns), NUMBER_FONT * BOLD_WIDENING) + 2 : 0;
  return {
    font,
    lane,
    cell: { width: Math.ceil(Math.max((needs.label + 0.5) * font, needs.lines > 1 ? 0 : height, narrowest)), height },
    margin: { x: grid.headed ? Math.ceil((needs.heading + 1) * font) : numbers, y: grid.numbered ? 18 : 0 },
  };
}

/**
 * @param {GridSizes} sizes
 * @param {Size} area
 */
function cellsThatFit({ cell, lane, margin }, { width, height }) {
  return {
    columns: Math.floor((width - margin.x + lane.x) / (cell.width + lane.x)),
    rows: Math.floor((height - margin.y + lane.y) / (cell.height + lane.y)),
  };
}

/**
 * The cells of a grid that fits grow towards squares.
 * @param {GridSizes} sizes
 * @param {Extent} whole
 * @param {Size} area
 */
function grown(sizes, whole, area) {
  const { cell, lane, margin } = sizes;
  const side = Math.floor(Math.min(LARGEST_CELL,
    (area.width - margin.x) / whole.columns - lane.x, (area.height - margin.y) / whole.rows - lane.y));
  return { ...sizes, cell: { width: Math.max(cell.width, side), height: Math.max(cell.height, side) } };
}

/**
 * `series` is the picture in every step. Its cells keep one size throughout.
 * @param {Grid[]} series
 * @returns {Painter<Grid>}
 */
function gridPainter(series) {
  const needs = needsOf(series);
  return (grid, area) => {
    const first = grid.headed ? 1 : 0;
    const whole = { columns: grid.columns - first, rows: Math.ceil(grid.cells.length / grid.columns) };
    const fitting = CELL_FONTS.map((font) => gridSizes(needs, grid, whole.rows, font)).find((sizes) => {
      const { columns, rows } = cellsThatFit(sizes, area);
      return columns >= whole.columns && rows >= whole.rows;
    });
    if (fitting) {
      const roomy = grown(fitting, whole, area);
      return { whole, part: whole, paint: (sketch, frame) => paintGrid(sketch, grid, frame, roomy) };
    }

    const beside = area.width >= GRID_OVERVIEW.needsWidth;
    const sizes = gridSizes(needs, grid, whole.rows, beside ? 12 : 11);
    const { columns, rows } = cellsThatFit(sizes, beside ? { ...area, width: area.width - GRID_OVERVIEW.beside - 20 }
      : { ...area, height: Math.max(area.height - GRID_OVERVIEW.under, Math.min(area.height, 260)) });
    const part = {
      columns: Math.min(Math.max(2, columns), whole.columns),
      rows: Math.min(Math.max(2, rows), whole.rows),
    };
    const unit = (beside ? GRID_OVERVIEW.beside : GRID_OVERVIEW.under) / Math.max(whole.columns, whole.rows);
    /** @type {(visit: MarkVisitor) => void} */
    const eachMark = (visit) => grid.cells.forEach((cell, at) => {
      if (at % grid.columns >= first) visit(cell, at - first * (Math.floor(at / grid.columns) + 1));
    });
    return {
      whole,
      part,
      eachMark,
      paint: (sketch, frame) => paintGrid(sketch, grid, frame, sizes),
      describe: (frame) => [
        rangeInWords((...range) => tr('Rows {0} to {1} of {2}', ...range), frame.row, frame.rows, whole.rows),
        rangeInWords((...range) => tr('Columns {0} to {1} of {2}', ...range),
          frame.column, frame.columns, whole.columns),
      ].filter(Boolean).join('\n'),
      overview: {
        beside,
        width: Math.max(24, whole.columns * unit),
        height: Math.max(24, whole.rows * unit),
        eachBox: (visit) =>
          eachMark(({ role }, at) => visit(role, at % whole.columns, Math.floor(at / whole.columns), 1, 1)),
      },
    };
  };
}

/**
 * @param {Sketch} sketch
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {GridSizes} sizes
 */
function paintGrid(sketch, grid, frame, { font, cell: size, lane, margin }) {
  const pitch = { x: size.width + lane.x, y: size.height + lane.y };
  const first = grid.headed ? 1 : 0;
  sketch.width = margin.x + pitch.x * frame.columns - lane.x;
  sketch.height = margin.y + pitch.y * frame.rows - lane.y;
  /** @type {(column: number) => number} */
  const xOf = (column) => margin.x + (column - frame.column) * pitch.x + size.width / 2;
  /** @type {(row: number) => number} */
  const yOf = (row) => margin.y + (row - frame.row) * pitch.y + size.height / 2;

  const middles = new Map();
  const current = { rows: new Set(), columns: new Set() };
  for (let row = frame.row; row < frame.row + frame.rows; ++row) {
    const start = row * grid.columns;
    if (grid.headed) {
      const width = margin.x - lane.x;
      paintCell(sketch, grid.cells[start], start, { x: width / 2, y: yOf(row) }, { ...size, width }, font);
    }
    for (let column = frame.column; column < frame.column + frame.columns; ++column) {
      const at = start + first + column;
      if (at >= grid.cells.length) break;
      middles.set(at, { x: xOf(column), y: yOf(row) });
      paintCell(sketch, grid.cells[at], at, middles.get(at), size, font);
      if (!grid.cells[at].highlighted) continue;
      current.rows.add(row);
      current.columns.add(column);
    }
  }
  for (const arrow of grid.arrows) {
    const [tail, tip] = [middles.get(arrow.from), middles.get(arrow.to)];
    if (tail && tip && tail !== tip) paintArrow(sketch, arrow, tail, tip, { font, size, lane });
  }
  if (!grid.numbered) return;
  /** @type {(isCurrent: boolean) => TextOptions} */
  const look = (isCurrent) => ({ className: isCurrent ? 'note strong' : 'note', size: NUMBER_FONT });
  for (let row = frame.row; row < frame.row + frame.rows; ++row) {
    /** @type {TextOptions} */
    const options = { ...look(current.rows.has(row)), anchor: 'end' };
    sketch.text(`row ${row}`, String(row + 1), margin.x - 5, yOf(row), options);
  }
  for (let column = frame.column; column < frame.column + frame.columns; ++column) {
    sketch.text(`column ${column}`, String(column + 1), xOf(column), 8, look(current.columns.has(column)));
  }
}

/**
 * @param {Sketch} sketch
 * @param {Cell} cell
 * @param {number} at
 * @param {Position} middle
 * @param {Size} size
 * @param {number} font
 */
function paintCell(sketch, cell, at, { x, y }, { width, height }, font) {
  const key = cell.identity ? `thing ${cell.identity}` : `cell ${at} ${cell.role}`;
  const place = { x: x - width / 2, y: y - height / 2, width, height };
  sketch.box(key, cell, place, { x, y, width: 0, height: 0 });
  cell.labels.forEach((label, line) => {
    const offset = (line - (cell.labels.length - 1) / 2) * font * LINE_SPACING;
    sketch.text(`${key} ${line}`, label, x, y + offset, sketch.on(cell, font));
  });
}

/**
 * The arrow runs from edge to edge, and its label lies beside it in the lane.
 * @param {Sketch} sketch
 * @param {Arrow} arrow
 * @param {Position} tail
 * @param {Position} tip
 * @param {{font: number, size: Size, lane: Position}} sizes
 */
function paintArrow(sketch, { from, to, label }, tail, tip, { font, size, lane }) {
  const way = { x: Math.sign(tip.x - tail.x), y: Math.sign(tip.y - tail.y) };
  const inset = { x: way.x * (size.width / 2 + 1), y: way.y * (size.height / 2 + 1) };
  const key = `arrow ${from} ${to}`;
  sketch.arrow(key, { x1: tail.x + inset.x, y1: tail.y + inset.y, x2: tip.x - inset.x, y2: tip.y - inset.y }, font / 2);
  const middle = { x: (tail.x + tip.x) / 2, y: (tail.y + tip.y) / 2 };
  /** @type {(x: number, y: number, anchor: Anchor) => void} */
  const write = (x, y, anchor) =>
    sketch.text(key, label, x, y, { className: 'note strong', size: font * 0.9, anchor, seed: tail });
  if (way.y === 0) write(middle.x, middle.y - font * 0.9, 'middle');
  else if (way.x === 0) write(middle.x - 7, middle.y, 'end');
  else write(middle.x - lane.x / 2, middle.y + 1, 'end');
}
