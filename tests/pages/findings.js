// What a report says about a failure, and how a class is searched and grouped.
'use strict';

const assert = require('assert/strict');
const fs = require('fs');
const { PHONE, visit } = require('./visit');
const { savedResult } = require('./workshop');

const numbers = (count, spell) => Array.from({ length: count }, (_, at) => spell(at)).join('\n');

async function searching(suite, browser, shop) {
  const named = (solution, mistake) => savedResult({ solution, diagnosis: { mistake, text: '' } });
  shop.write('monday.jsonl', named('김민수.py'.normalize('NFD'), 'overflow') + savedResult({ solution: 'wrong.py' }));
  shop.write('tuesday.jsonl',
    savedResult({ solution: 'b.py' }) + savedResult({ solution: 'c.py' }, { input: '1 1\n1\n' }));
  // Each test has a page of its own, since a reload keeps the filters.
  const week = () => shop.page(['report', 'monday.jsonl', 'tuesday.jsonl']);
  const type = async (text) => {
    await browser.run(() => document.querySelector('.search').select());
    await browser.send('Input.insertText', { text });
    return browser.texts('details:not([hidden]) .program');
  };

  await suite.test('the search finds decomposed names and names in a file of results, and nothing else', () =>
    visit(browser, week(), {}, async () => {
      await browser.click('.search');
      assert.deepEqual(await type('민수'), ['김민수.py'.normalize('NFD')]);
      assert.deepEqual(await type('wrong'), ['wrong.py']);
      assert.deepEqual(await type('tuesday'), ['b.py', 'c.py']);
      assert.deepEqual(await type('answer'), []);
    }));

  await suite.test('joined rows name their files, and share a mistake or an input', () =>
    visit(browser, week(), PHONE, async () => {
      assert.deepEqual(await browser.texts('.file'), ['mon', 'mon', 'tues', 'tues'].map((day) => `in ${day}day.jsonl`));
      assert.deepEqual(await browser.texts('.habit code'), ['3 4 / 3 0 0 3', 'overflow']);
      assert.match(await browser.text('.habit + .habit .aside'), /too large/);
      await browser.click('.habit');
      assert.deepEqual(await browser.texts('details:not([hidden]) .program'), ['wrong.py', 'b.py']);
    }));

  await suite.test('inconclusive rows have a tally of their own, and are in no group', () => {
    const undecided = (solution) =>
      savedResult({ solution, verdict: 'inconclusive', reason: 'needs-a-checker', message: 'Why. What to do.' });
    shop.write('open.jsonl', undecided('a.py') + undecided('b.py') + savedResult({ verdict: 'undefined-behaviour' }));
    return visit(browser, shop.page(['report', 'open.jsonl']), {}, async () => {
      assert.deepEqual(await browser.texts('.habit'), []);
      assert.deepEqual(await browser.texts('.tallies button'), ['undefined behaviour 1', 'inconclusive 2']);
      await browser.click('[data-filter=inconclusive]');
      assert.deepEqual(await browser.texts('details:not([hidden]) .finding'),
        ['the problem needs a checker', 'the problem needs a checker']);
    });
  });

  await suite.test('Back finds the filters and the rows as they were left', async () => {
    await browser.open(week());
    await browser.click('.habit');
    await browser.click('.search');
    await type('.py');
    await browser.leaveAndReturn();
    assert.equal(await browser.run(() => document.querySelector('.search').value), '.py');
    assert.equal(await browser.count('[aria-pressed=true]'), 1);
    assert.equal(await browser.count('[data-tags] > summary'), 2);
  });

  await suite.test('a pass that judged no output gets no tick', () => {
    const passes = [0, 9].map((judged) => savedResult({ verdict: 'passed', counterexample: null, judged }));
    return visit(browser, shop.page(['report'], passes.join('')), {}, async () => {
      assert.deepEqual([await browser.count('summary .warn'), await browser.count('summary .pass')], [1, 1]);
    });
  });

  fs.mkdirSync(shop.path('old'));
  for (const name of ['\xb1\xe8.py', '\xc0\xcc.py']) {
    fs.writeFileSync(Buffer.concat([Buffer.from(shop.path('old/')), Buffer.from(name, 'latin1')]), 'print(-1)\n');
  }
  await suite.test('names that are not UTF-8 show their bytes', () =>
    visit(browser, shop.page(['check', 'rain', 'old', '--runs', '1', '--diagnose', '0']), {}, async () => {
      assert.deepEqual(await browser.texts('.program'), ['old/\\xb1\\xe8.py', 'old/\\xc0\\xcc.py']);
    }));
}

async function comparing(suite, browser, shop) {
  const long = numbers(3000, (at) => at);
  const digits = '1234567890'.repeat(500);
  const cases = {
    spaced: { input: long, expected: long, actual: numbers(3000, (at) => (at === 1500 ? 'x' : `${at}  `)) },
    short: { expected: long, actual: numbers(1500, (at) => at) },
    oneWord: { expected: `${digits}a${digits}`, actual: `${digits}b${digits}` },
    checked: { expected: long, actual: numbers(3000, (at) => `${at} `), ending: 'the checker says: no' },
    tolerant: { expected: '0.5\n', actual: '0.7\n', tolerance: 0.001 },
  };
  const page = shop.page(['report'], Object.entries(cases)
    .map(([solution, found]) => savedResult({ problem: 'sums', solution }, found)).join(''));
  const row = (name) => `details:nth-of-type(${Object.keys(cases).indexOf(name) + 1})`;
  const shownWords = async (name) => (await browser.texts(`${row(name)} .outputs pre`))
    .map((text) => text.replace(/\(.*?\)/g, ' ').trim().split(/\s+/));

  await visit(browser, page, PHONE, async () => {
    await suite.test('long outputs are cut at the same words', async () => {
      const [expected, actual] = await shownWords('spaced');
      assert.ok(expected.length > 100 && expected.length < 1000);
      assert.deepEqual(actual, expected.map((word) => (word === '1500' ? 'x' : word)));
      const [whole, ended] = await shownWords('short');
      assert.deepEqual(ended, whole.slice(0, whole.indexOf('1500')));
      assert.deepEqual(...await shownWords('checked'));
    });
    await suite.test('a long word is marked from where it differs', async () => {
      assert.deepEqual((await browser.texts(`${row('oneWord')} mark`)).map((text) => text.slice(0, 2)), ['a1', 'b1']);
    });
    await suite.test('the heading of a cut input says so, and it ends in a whole word', async () => {
      assert.equal(await browser.text(`${row('spaced')} h3`), 'Input only a part is shown');
      assert.ok(long.startsWith(`${(await browser.text(`${row('spaced')} pre`)).split('(')[0]}\n`));
      assert.equal(await browser.text(`${row('short')} h3`), 'Input');
    });
    await suite.test('the line of the difference, a tolerance and a checker are named', async () => {
      assert.match(await browser.text(row('spaced')), /on line 1501: expected "1500", got "x"/);
      assert.match(await browser.text(row('tolerant')), /may be off by 0\.001/);
      assert.match(await browser.text(row('checked')), /may accept other answers/);
      assert.doesNotMatch(await browser.text(row('spaced')), /other answers|off by/);
    });
    await suite.test('a phone stacks the outputs', async () => {
      await browser.click('summary');
      assert.ok(await browser.run(() => {
        const [expected, actual] = document.querySelectorAll('.outputs .text');
        return actual.getBoundingClientRect().top > expected.getBoundingClientRect().bottom;
      }));
    });
  });
}

async function locating(suite, browser, shop) {
  const source = numbers(60, (at) => `\tstep(${at + 1}) <b>`);
  const saved = savedResult({ diagnosis: { mistake: null, text: '', lines: [40, 8], source } });
  await suite.test('each faulty line is in view in its source', () =>
    visit(browser, shop.page(['report'], saved), PHONE, async () => {
      assert.deepEqual(await browser.texts('.source mark'), ['    step(8) <b>\n', '    step(40) <b>\n']);
      assert.ok(await browser.run(() => {
        const box = document.querySelector('.source').getBoundingClientRect();
        const line = document.querySelector('mark[data-line="40"]').getBoundingClientRect();
        return line.top >= box.top && line.bottom <= box.bottom;
      }));
    }));
}

async function findings(suite, browser, shop) {
  for (const group of [searching, comparing, locating]) await group(suite, browser, shop);
}

module.exports = { findings };
