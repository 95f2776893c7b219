// Pictures can be read, however large or clumped the input.
'use strict';

const assert = require('assert/strict');
const { INPUTS } = require('./inputs');
const { LAPTOP, PHONE, position, visit } = require('./visit');

/** What each step is about, from the step at this position on. */
const CURRENT_MARKS = {
  arma: { from: 1, selector: '.mark.tone-focus, .mark.tone-neutral' },
  lab: { from: 1, selector: '.ring, .mark.tone-focus, .mark.tone-good' },
  pipe: { from: 2, selector: '.ring' },
  rain: { from: 1, selector: '.ring', butForTheLast: true },
  sensors: { from: 2, selector: '.ring', butForTheLast: true },
  toto: { from: 1, selector: '.ring' },
};
const STEPS_LOOKED_AT = 12;

/** In the page: goes to a step, and lists what a reader could not make out there. */
function faultsOfStep(step, currentMark) {
  const slider = document.querySelector('[type=range]');
  slider.value = step;
  slider.dispatchEvent(new Event('input'));

  const faults = [];
  const head = document.querySelector('.head').getBoundingClientRect();
  if (head.top < 0) faults.push('the controls are out of view');
  const isInView = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left >= 0 && right <= window.innerWidth && top >= head.bottom && bottom <= window.innerHeight;
  };
  if (currentMark && ![...document.querySelectorAll(`figure :is(${currentMark})`)].some(isInView)) {
    faults.push('the current mark is out of view');
  }
  const labels = [...document.querySelectorAll('figure text')].map((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return { text: element.textContent, left, right, y: (top + bottom) / 2, size: +element.getAttribute('font-size') };
  });
  if (labels.length === 0) faults.push('nothing is labelled');
  // Each shape costs time at every step.
  if (document.querySelectorAll('figure svg *').length > 3000) faults.push('there are too many shapes');
  labels.forEach((one, at) => {
    if (one.size < 9) faults.push(`${one.text} is too small`);
    for (const other of labels.slice(0, at)) {
      const shareALine = Math.abs(one.y - other.y) < (one.size + other.size) / 2;
      const shareAColumn = one.left < other.right && other.left < one.right;
      if (shareALine && shareAColumn) faults.push(`${one.text} covers ${other.text}`);
    }
  });
  return faults;
}

async function assertReadable(browser, { from, selector, butForTheLast }) {
  const last = (await position(browser)).last - 1;
  const steps = Array.from({ length: STEPS_LOOKED_AT },
    (_, at) => Math.round(last * (at / (STEPS_LOOKED_AT - 1)) ** 2));
  for (const step of new Set(steps)) {
    const hasMark = step >= from && !(butForTheLast && step === last);
    assert.deepEqual(await browser.run(faultsOfStep, step, hasMark && selector), [], `step ${step + 1}`);
  }
}

async function pictures(suite, browser, shop) {
  const largest = {};
  for (const [problem, inputs] of Object.entries(INPUTS)) {
    largest[problem] = shop.page(['explain', problem], inputs.largest);
    const solved = shop.run(['solve', problem], { input: inputs.largest });
    for (const [screen, view] of [['phone', { ...PHONE, dark: true }], ['laptop', LAPTOP]]) {
      await suite.test(`${problem} at its limits can be read on a ${screen}`, () =>
        visit(browser, largest[problem], view, async () => {
          await assertReadable(browser, CURRENT_MARKS[problem]);
          assert.equal(await browser.text('.answer pre'), solved.stdout.trimEnd());
        }));
    }
  }

  await suite.test('the overview and the keys move the frame, and the next step brings it back', () =>
    visit(browser, largest.pipe, PHONE, async () => {
      await browser.click('.overview svg', 0.99);
      assert.match(await browser.text('.overview p'), /Columns \d+ to 16 of 16/);
      for (let times = 0; times < 8; ++times) await browser.press('ArrowDown', { shift: true });
      assert.match(await browser.text('.overview p'), /Rows \d+ to 16 of 16/);
      await browser.press('ArrowRight');
      await browser.press('ArrowRight');
      assert.match(await browser.text('.overview p'), /Rows 1 to \d+ of 16\nColumns [12] to/);
    }));

  await suite.test('the controls and the caption stay while the page scrolls', () =>
    visit(browser, largest.arma, { width: 360, height: 500 }, async () => {
      await browser.press('End');
      assert.equal(await browser.run(() => {
        window.scrollTo(0, 250);
        return document.querySelector('.head').getBoundingClientRect().top;
      }), 0);
    }));

  const testLabels = (problem, step, naming) =>
    suite.test(`${problem}'s picture labels what its caption names`, () =>
      visit(browser, largest[problem], PHONE, async () => {
        assert.deepEqual(await browser.run(faultsOfStep, step, '.ring'), []);
        const labels = await browser.texts('figure .strong');
        const [, ...names] = (await browser.text('.caption')).match(naming);
        for (const name of names) assert.ok(labels.includes(name), name);
      }));
  await testLabels('pipe', 100, /^Row (\d+), column (\d+)/);
  await testLabels('rain', 40, /^Columns \d+ to (\d+)/);
  await testLabels('toto', 110, /^Taking course (\d+) for (\d+)/);

  await suite.test('the viruses of a wide room keep their letters', () =>
    visit(browser, largest.lab, PHONE, async () => {
      await browser.run(faultsOfStep, 2);
      const letters = (await browser.text('.caption')).match(/\b[A-J]\b/g);
      assert.equal(letters.length, 5);
      // The last one lies outside the window that a phone has room for.
      assert.deepEqual(await browser.texts('figure .label.tone-good'), letters.slice(0, 4));
    }));

  await suite.test('clumped sensors and their intervals are all drawn apart', () =>
    visit(browser, shop.page(['explain', 'sensors'], '7 3 1 3 6 7 20 25 1000000'), PHONE, async () => {
      await assertReadable(browser, CURRENT_MARKS.sensors);
      for (const [selector, count] of [['figure circle', 7], ['figure rect.mark', 3]]) {
        const boxes = await browser.run((wanted) => [...document.querySelectorAll(wanted)]
          .map((mark) => mark.getBoundingClientRect().toJSON()).sort((one, other) => one.left - other.left), selector);
        assert.equal(boxes.length, count);
        assert.ok(boxes.slice(1).every(({ left }, at) => left > boxes[at].right));
      }
      assert.match(await browser.text('.caveat'), /Not to scale/);
    }));
}

module.exports = { pictures };
