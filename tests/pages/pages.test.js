// The pages as a reader meets them, all in one browser.
'use strict';

const assert = require('assert/strict');
const path = require('path');
const { test } = require('node:test');
const { Browser, CHROMIUM } = require('./browser');
const { needs } = require('./needs');
const { findings } = require('./findings');
const { INPUTS } = require('./inputs');
const { pictures } = require('./pictures');
const { until } = require('./served');
const { PHONE, position, visit } = require('./visit');
const { Workshop, savedResult } = require('./workshop');

const MARKUP = '</script></title></pre><!--<img src="x" onerror="alert(1)">&amp;{0}';

async function explanations(suite, browser, shop) {
  for (const [problem, { small, answer }] of Object.entries(INPUTS)) {
    await suite.test(`${problem} steps from its input to its answer`, () =>
      visit(browser, shop.page(['explain', problem], small), PHONE, async () => {
        const { last } = await position(browser);
        assert.ok(last > 1);
        for (let step = 1; step < last; ++step) {
          assert.equal(await browser.count('.answer'), 0);
          assert.ok(await browser.count('figure .mark') > 0);
          await browser.press('ArrowRight');
        }
        assert.equal(await browser.count('.answer'), 1);
        assert.equal(await browser.text('.answer pre'), answer);
      }));
  }
}

async function controls(suite, browser, shop) {
  const pipe = shop.page(['explain', 'pipe'], INPUTS.pipe.small);
  await suite.test('buttons, keys and the slider move one position', () =>
    visit(browser, pipe, {}, async () => {
      const { last } = await position(browser);
      for (const [act, expected] of [
        [() => browser.click('.previous'), 1],
        [() => browser.click('.next'), 2],
        [() => browser.press('ArrowRight'), 3],
        [() => browser.click('.previous'), 2],
        [() => browser.click('[type=range]', 0.999), last],
        [() => browser.press('ArrowLeft'), last - 1],
        [() => browser.press('Home'), 1],
      ]) {
        await act();
        assert.equal((await position(browser)).at, expected, String(act));
      }
    }));

  await suite.test('play goes on by itself until it is paused', () =>
    visit(browser, pipe, {}, async () => {
      await browser.click('.play');
      await browser.run(() => new Promise((moved) => {
        new MutationObserver(() => moved()).observe(document.querySelector('.counter'), { childList: true });
      }));
      assert.ok((await position(browser)).at >= 3);
      await browser.click('.play');
      assert.equal(await browser.text('.play'), 'Play');
    }));

  await suite.test('Space plays, whichever button was pressed last', () =>
    visit(browser, pipe, {}, async () => {
      await browser.click('.next');
      await browser.press(' ');
      assert.equal(await browser.text('.play'), 'Pause');
      await browser.click('.previous');
      await browser.click('.play');
      await browser.press(' ');
      assert.equal(await browser.text('.play'), 'Play');
    }));

  await suite.test('on a phone held sideways, the controls stay on screen', () =>
    visit(browser, pipe, { width: PHONE.height, height: PHONE.width }, async () => {
      const [scrolled, top, bottom] = await browser.run(() => {
        document.querySelector('figure').scrollIntoView();
        const box = document.querySelector('.controls').getBoundingClientRect();
        return [window.scrollY, box.top, box.bottom];
      });
      assert.ok(scrolled > 0 && top >= 0 && bottom < PHONE.width / 4, String([scrolled, top, bottom]));
    }));

  const arma = shop.page(['explain', 'arma'], INPUTS.arma.small);
  /** Goes to the last step, and gives the brick's height before that and at once after it. */
  const dropTheBrick = () => browser.run(() => {
    window.brick = [...document.querySelectorAll('figure text')].find((text) => text.textContent === '4');
    const before = window.brick.getAttribute('y');
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
    return [before, window.brick.getAttribute('y')].map(Number);
  });
  await suite.test('a brick falls, and with reduced motion it is down at once', async () => {
    let top, floor;
    await visit(browser, arma, { still: true }, async () => { [top, floor] = await dropTheBrick(); });
    assert.ok(floor > top);
    await visit(browser, arma, { still: false }, async () => {
      assert.ok((await dropTheBrick())[1] < floor);
      await until(async () => await browser.run(() => Number(window.brick.getAttribute('y'))) === floor);
    });
  });

  await suite.test('the policy refuses even an image that needs no network', async () => {
    await browser.open(arma);
    const refused = await browser.run(() => new Promise((done) => {
      document.addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective));
      const image = new Image();
      image.onload = () => done('loaded');
      image.src = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
    }));
    assert.equal(refused, 'img-src');
  });
}

async function reports(suite, browser, shop) {
  const program = path.join(__dirname, '../programs/rain/mistakes/one-wall-only.py');
  await suite.test('a check shows the mistake, the input and the right solution', () =>
    visit(browser, shop.page(['check', 'rain', program]), PHONE, async () => {
      assert.equal(await browser.text('.verdict'), 'wrong answer');
      assert.equal(await browser.text('.diagnosis code'), 'one-wall-only');
      assert.match(await browser.text('.follow-up code'), /check rain .*one-wall-only.py'? --seed 1$/);
      assert.ok(await browser.count('.still figure .mark') > 0);
      await browser.click('.caption');
      await browser.press('End');
      assert.match(await browser.text('.outputs mark'), /^\d+$/);
      assert.equal(await browser.text('.answer pre'), await browser.text('.outputs mark'));
    }));

  const name = '<img src=x onerror=alert(1)><!--.py';
  shop.write(name, `import sys\nsys.stdout.buffer.write(b'${MARKUP} \\xff \\x00\\x1b[2J')\n`);
  await suite.test('the name and the output of a program stay text', () =>
    visit(browser, shop.page(['check', 'rain', name]), PHONE, async () => {
      assert.equal(await browser.text('h1'), name);
      assert.equal(await browser.text('.outputs .text + .text pre'), `${MARKUP} \ufffd \\x00\\x1b[2J`);
      assert.equal(await browser.count('img'), 0);
    }));

  const marked = savedResult({
    problem: MARKUP, solution: MARKUP, language: MARKUP, message: MARKUP, warnings: [MARKUP],
    diagnosis: { mistake: MARKUP, text: MARKUP }, adaptations: [{ id: MARKUP, text: MARKUP }],
  }, { input: MARKUP, expected: MARKUP, actual: `${MARKUP}!`, stderr: MARKUP });
  await suite.test('every field of a saved result stays text', () =>
    visit(browser, shop.page(['report'], marked + savedResult()), PHONE, async () => {
      await browser.click('summary');
      assert.equal(await browser.text('.detail .diagnosis p'), MARKUP);
      assert.equal(await browser.count('img'), 0);
      assert.equal(await browser.count('[data-tags] > summary'), 2);
    }));

  for (const [why, saved] of [
    ['an unknown problem', savedResult({ problem: 'sums' })],
    ['another problem of the same name', savedResult({}, { expected: '7\n' })],
  ]) {
    await suite.test(`the input of ${why} is shown as text`, () =>
      visit(browser, shop.page(['report'], saved), {}, async () => {
        assert.equal(await browser.text('pre'), '3 4\n3 0 0 3\n');
        assert.equal(await browser.count('figure'), 0);
      }));
  }

  const same = '1 '.repeat(30000);
  const results = Array.from({ length: 200 }, (_, at) => savedResult({
    solution: `learner-${at}.py`, diagnosis: { mistake: at % 4 ? 'tail-lost' : 'one-wall-only', text: '' },
  }, at === 0 ? {} : { expected: `${same}2 1`, actual: `${same}3 1` }));
  await suite.test('a class of 200 can be filtered and opened', () =>
    visit(browser, shop.page(['report'], results.join('')), PHONE, async () => {
      assert.equal(await browser.count('summary'), 200);
      assert.equal(await browser.text('.habit code'), 'tail-lost');
      assert.equal(await browser.text('.habit .share'), '150');
      assert.equal(await browser.text('details + details .text + .text mark'), '3');
      await browser.click('.habit + .habit');
      assert.equal(await browser.count('summary'), 50);
      await browser.click('summary');
      await browser.click('.caption');
      await browser.press('End');
      assert.equal(await browser.text('.answer pre'), '6');
      assert.equal(await browser.count('.answer'), 1);
      await browser.click('.search');
      await browser.send('Input.insertText', { text: 'learner-196' });
      assert.equal(await browser.count('summary'), 1);
    }));
}

test('pages', needs(CHROMIUM), async (suite) => {
  const browser = await Browser.start();
  const shop = new Workshop();
  try {
    for (const group of [explanations, controls, pictures, reports, findings]) await group(suite, browser, shop);
  } finally {
    shop.remove();
    await browser.close();
  }
});
