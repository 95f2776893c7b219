// A number line: points on it, and spans above it.
/* global textWidth */
/* exported numberLinePainter */

function numberLinePainter() {
  const margin = 14;
  const axis = 66;
  const band = { y: 26, height: 24 };

  return (sketch, { low, high, points, spans }, area) => {
    sketch.width = area.enlarged ? Math.max(area.width, Math.min(points.length * 70, 30000)) : area.width;
    sketch.height = axis + 32;
    const length = sketch.width - 2 * margin;
    const placeOf = (value) => margin + length * (high > low ? (value - low) / (high - low) : 0.5);
    sketch.line('axis', 'axis', { x1: 0, x2: sketch.width, y1: axis, y2: axis }, { layer: 'ground' });

    for (const span of spans) {
      const key = `span ${span.from} ${span.to} ${span.role}`;
      const middle = (placeOf(span.from) + placeOf(span.to)) / 2;
      // A span of no length is still a thing to see, unless it would hide its many neighbours.
      const width = Math.max(placeOf(span.to) - placeOf(span.from), spans.length > 100 ? 0.5 : 6);
      sketch.box(key, span, { ...band, x: middle - width / 2, width }, { x: middle, width: 0 });
      if (textWidth(span.label) + 6 <= width) {
        sketch.text(key, span.label, middle, band.y + band.height / 2, sketch.on(span));
      } else if (!sketch.textInRow(key, span.label, middle, band.y - 11)) {
        sketch.crowded = true;
      }
    }

    const radius = Math.max(2, Math.min(7, length / points.length / 3));
    let lastDrawn = -Infinity;
    points.forEach((point, at) => {
      const x = placeOf(point.at);
      if (!sketch.textInRow(`point ${at}`, point.label, x, axis + 21)) sketch.crowded = true;
      // Thousands of points on one pixel would only slow the page.
      if (x - lastDrawn < 1 && !point.highlighted) return;
      lastDrawn = x;
      sketch.dot(`point ${at}`, point, x, axis, radius);
    });
  };
}
