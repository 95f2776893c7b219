// The pictures of one step. A picture continues the one in the same slot of the step before.
/* global html, Palette, Scene, Sketch, gridPainter, barsPainter, numberLinePainter */
/* exported Stage */

const PAINTERS = { grid: gridPainter, bars: barsPainter, line: numberLinePainter };

/** A slot for each picture: its kind and form, and how many such come before it in the step. */
function slotsOf(pictures) {
  const forms = pictures.map(({ kind, columns, sideways }) => `${kind} ${columns} ${sideways}`);
  return forms.map((form, at) => `${form} ${forms.slice(0, at).filter((other) => other === form).length}`);
}

class Stage {
  constructor(legend, steps) {
    this.palette = new Palette(legend);
    const series = new Map();
    for (const { pictures } of steps) {
      slotsOf(pictures).forEach((slot, at) => {
        if (!series.has(slot)) series.set(slot, []);
        series.get(slot).push(pictures[at]);
      });
    }
    this.figures = new Map([...series].map(([slot, pictures]) => {
      const scene = new Scene();
      const title = html('figcaption');
      const element = html('figure', {}, title, html('div', { class: 'scroller' }, scene.element));
      return [slot, { scene, title, element, paint: PAINTERS[pictures[0].kind](pictures) }];
    }));

    this.enlarged = false;
    this.zoom = html('button', { class: 'zoom', type: 'button' });
    this.zoom.addEventListener('click', () => {
      this.enlarged = !this.enlarged;
      this.show(this.step, false);
    });
    this.legend = html('ul', { class: 'legend', 'aria-label': 'Legend' });
    this.pictures = html('div', { class: 'pictures' });
    this.element = html('div', { class: 'stage' }, this.palette.patterns(), this.pictures,
      html('div', { class: 'under' }, this.legend, this.zoom));
    window.addEventListener('resize', () => {
      const width = this.pictures.clientWidth;
      if (width > 0 && width !== this.width) this.show(this.step, false);
    });
  }

  /** The stage must be in the page, since it draws to the width that it has there. */
  show(step, animated) {
    this.step = step;
    this.width = this.pictures.clientWidth;
    // The scroller's padding leaves space for the rings around highlighted marks.
    const area = { width: this.width - 8, enlarged: this.enlarged, shared: step.pictures.length > 1 };
    let crowded = false;
    const elements = slotsOf(step.pictures).map((slot, at) => {
      const picture = step.pictures[at];
      const { scene, title, element, paint } = this.figures.get(slot);
      const sketch = new Sketch(this.palette);
      paint(sketch, picture, area);
      crowded = crowded || sketch.crowded;
      title.textContent = picture.title;
      scene.element.setAttribute('aria-label', picture.title || step.caption);
      scene.show(sketch, animated && element.isConnected);
      return element;
    });
    // Putting a figure back would lose the place that it is scrolled to.
    const shown = this.pictures.children;
    if (shown.length !== elements.length || elements.some((element, at) => element !== shown[at])) {
      this.pictures.replaceChildren(...elements);
    }
    this.legend.replaceChildren(...this.palette.legend(step.pictures));
    this.zoom.hidden = !crowded && !this.enlarged;
    this.zoom.textContent = this.enlarged ? 'Fit to the page' : 'Enlarge to show the numbers';
  }
}
