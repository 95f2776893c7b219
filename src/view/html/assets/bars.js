// Stacked bars, upright or lying like gauges, with level lines across them.
/* global textWidth */
/* exported barsPainter */

/** Round levels from 0 to `top`, at most `most` steps apart. */
function ticksUpTo(top, most) {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(top / most)));
  const step = [1, 2, 5, 10].map((factor) => factor * magnitude).find((size) => top / size <= most);
  return Array.from({ length: Math.floor(top / step) + 1 }, (_, at) => at * step);
}

/** Calls `paint(key, part, foot)` for each part. Parts of no size have no place in the picture. */
function eachPart(bar, at, paint) {
  const seen = new Map();
  let foot = 0;
  for (const part of bar.parts) {
    seen.set(part.role, (seen.get(part.role) || 0) + 1);
    const key = part.identity ? `thing ${part.identity}` : `part ${at} ${part.role} ${seen.get(part.role)}`;
    if (part.size > 0) paint(key, part, foot);
    foot += part.size;
  }
}

function labelPart(sketch, key, part, { x, y, width, height }) {
  if (part.label === '') return;
  if (textWidth(part.label) + 2 > width) sketch.crowded = true;
  else if (height >= 13) sketch.text(key, part.label, x + width / 2, y + height / 2, sketch.on(part));
}

function paintUpright(sketch, { bars, markers, top }, area, tallest) {
  const left = textWidth(String(top)) + 10;
  const count = Math.max(1, bars.length);
  const pitch = Math.max(area.enlarged ? Math.max(30, ...bars.map(({ label }) => textWidth(label) + 6)) : 0,
    Math.min(60, (area.width - left) / count));
  const unit = Math.min(44, tallest / top);
  const gap = pitch < 8 ? 0 : Math.min(4, pitch / 10);
  const levelAt = (level) => 36 + (top - level) * unit;
  sketch.width = left + pitch * count;
  sketch.height = levelAt(0) + 24;

  for (const level of ticksUpTo(top, 6)) {
    const y = levelAt(level);
    const across = { x1: left - 3, x2: sketch.width, y1: y, y2: y };
    sketch.line(`rule ${level}`, level ? 'rule' : 'axis', across, { layer: 'ground' });
    sketch.text(`level ${level}`, String(level), left - 7, y, { anchor: 'end', size: 12 });
  }
  // Only some of the labels would leave the reader guessing which bars they belong to.
  const feetFit = bars.every(({ label }) => label === '' || textWidth(label) + 3 <= pitch);
  if (!feetFit) sketch.crowded = true;
  bars.forEach((bar, at) => {
    const x = left + at * pitch + gap / 2;
    eachPart(bar, at, (key, part, foot) => {
      const place = { x, y: levelAt(foot + part.size), width: pitch - gap, height: part.size * unit };
      sketch.box(key, part, place, { y: levelAt(foot), height: 0 });
      labelPart(sketch, key, part, place);
    });
    if (feetFit) sketch.text(`foot ${at}`, bar.label, left + (at + 0.5) * pitch, levelAt(0) + 13);
  });
  markers.forEach(({ role, level, first, last, label }, at) => {
    const { className } = sketch.palette.roles[role];
    const y = levelAt(level);
    const place = { x1: left + first * pitch, x2: left + (last + 1) * pitch, y1: y, y2: y };
    sketch.line(`marker ${at}`, `marker ${className}`, place);
    const labelAt = (height) =>
      sketch.textInRow(`marker ${at}`, label, (place.x1 + place.x2) / 2, y - height, { className: 'note strong' });
    if (!labelAt(11)) labelAt(26);
  });
}

function paintSideways(sketch, { bars, markers, top }, area) {
  const left = Math.max(0, ...bars.map(({ label }) => (label ? textWidth(label) + 10 : 0)));
  const pitch = bars.length > 8 ? 20 : 42;
  const above = markers.length > 0 ? 22 : 2;
  sketch.width = area.enlarged ? Math.max(area.width, left + Math.min(top, 200) * 26) : Math.min(area.width, 760);
  sketch.height = above + pitch * bars.length + 22;
  const unit = (sketch.width - left - 2) / top;
  const levelAt = (level) => left + level * unit;

  for (const level of ticksUpTo(top, sketch.width < 500 ? 5 : 10)) {
    const x = levelAt(level);
    sketch.line(`rule ${level}`, 'rule', { x1: x, x2: x, y1: above, y2: sketch.height - 19 }, { layer: 'ground' });
    sketch.textInRow(`level ${level}`, String(level), x, sketch.height - 9, { size: 12 });
  }
  bars.forEach((bar, at) => {
    const y = above + at * pitch;
    sketch.text(`foot ${at}`, bar.label, left - 8, y + (pitch - 4) / 2, { anchor: 'end' });
    eachPart(bar, at, (key, part, foot) => {
      const place = { x: levelAt(foot), y, width: part.size * unit, height: pitch - 4 };
      sketch.box(key, part, place, { width: 0 });
      labelPart(sketch, key, part, place);
    });
  });
  markers.forEach(({ role, level, first, last, label }, at) => {
    const { className } = sketch.palette.roles[role];
    const x = levelAt(level);
    const place = { x1: x, x2: x, y1: above + first * pitch - 3, y2: above + (last + 1) * pitch };
    sketch.line(`marker ${at}`, `marker ${className}`, place);
    sketch.textInRow(`marker ${at}`, label, x, place.y1 - 9, { className: 'note strong' });
  });
}

function barsPainter() {
  return (sketch, picture, area) => {
    if (picture.sideways) paintSideways(sketch, picture, area);
    else paintUpright(sketch, picture, area, area.shared ? 180 : 280);
  };
}
