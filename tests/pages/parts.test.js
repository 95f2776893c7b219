// Editing a problem's parts in place.
'use strict';

const assert = require('assert/strict');
const { ACCEPTED, STATEMENT, SUM, TESTCASE_AC, peaksBut } = require('./problems');
const { program, until } = require('./served');
const { inChromium } = require('./user');

const WRONG = program('examples/stress/fast.py');
const RIGHT = program('examples/stress/brute.py');

async function save(user, key) {
  await user.browser.click(`.part-${key} .save`);
  await until(async () => !/not saved|being tried/.test(await user.browser.text(`.part-${key} .state`)));
}

inChromium({
  async 'a problem is made from a sample and a brute force'(user, { browser, shop }) {
    await user.open();
    await user.openPart('settings');
    await user.fill('.title', 'Best run');
    await user.openPart('samples');
    await user.fill('.sample-input', '3\n1 -2 4');
    await user.fill('.sample-output', '4');
    await user.openPart('format');
    await browser.click('.infer');
    await user.sees('.examples pre', /\d/);
    await user.paste('n: 1..2\na[n]: -5..5', '.part-format');
    await user.sees('.faults', /Sample 1: /);
    await user.paste('n: 1..9\na[m]: -5..5', '.part-format');
    await user.sees('.faults', /line 2/);
    assert.deepEqual(await user.linesMarked('faulty', '.part-format'), [2]);
    await user.paste('n: 1..9\na[n]: -5..5', '.part-format');
    await user.sees('.faults', /^$/);
    await user.drop(RIGHT, '.part-reference');
    await user.drop(WRONG);
    await user.check(/wrong answer/);
    await user.sees('h1', /^Best run \.\/best-run/);
    assert.deepEqual([shop.read('best-run/reference.py'), shop.read('best-run/sample_1.out')], [RIGHT, '4\n']);

    await browser.click('.new-problem');
    await user.sees('h1', /^New problem/);
    assert.deepEqual([await user.code(), await user.code('.part-reference')], ['', '']);
  },

  async "a brute force's fault is shown at it, and is corrected there"(user, { browser, shop, server }) {
    await user.open();
    await user.choose('stress', /stress/);
    await user.drop(WRONG);
    await user.openPart('reference');
    await user.paste('input()\nprint(1 +)\n', '.part-reference');
    await browser.click('.check');
    await user.sees('.part-reference .fault', /does not build[^]*SyntaxError/);
    assert.deepEqual(await user.linesMarked('faulty', '.part-reference'), [2]);
    await browser.click('.check');
    await user.sees('.result, .panes .failure', /brute.py/);

    await user.openPart('reference');
    await user.restore(RIGHT.split('\n')[0].slice(0, 20), '.part-reference');
    await user.check(/wrong answer/);
    assert.equal(shop.read('stress/brute.py'), RIGHT);
    assert.equal(await browser.text('.part-reference .fault'), '');
    assert.ok(!server.files().includes('stress/reference.py'));
  },

  async 'a reference that misses a sample and a generator that crashes are each blamed'(user, { shop }) {
    shop.write('sum/sample_1.in', '1 2\n');
    shop.write('sum/sample_1.out', '3\n');
    await user.open();
    await user.choose('sum', /sum/);
    await user.drop('print(4)\n', '.part-reference');
    await save(user, 'reference');
    await user.sees('.part-reference .fault', /prints "4" for "3"/);
    await user.drop(SUM, '.part-reference');
    await save(user, 'reference');
    await user.openPart('generator');
    await user.drop('print(1 // 0)\n', '.part-generator');
    await save(user, 'generator');
    await user.sees('.part-generator .fault', /ZeroDivisionError/);
    assert.equal(await user.browser.text('.part-reference .fault'), '');
  },

  async 'a part that was changed elsewhere is not replaced unasked'(user, { browser, shop }) {
    await user.open();
    await user.choose('stress', /stress/);
    await user.openPart('reference');
    await user.type('# from the page', '.part-reference');
    shop.write('stress/brute.py', `# from an editor\n${RIGHT}`);
    await browser.click('.part-reference .save');
    await user.sees('.part-reference .fault', /changed elsewhere/);
    assert.match(shop.read('stress/brute.py'), /from an editor/);
    await save(user, 'reference');
    assert.equal(shop.read('stress/brute.py'), `${RIGHT}# from the page`);
    await user.restore('from an editor', '.part-reference');
    assert.equal(await user.code('.part-reference'), `# from an editor\n${RIGHT}`);
  },

  async 'an assume is shown, and its button leads to the format'(user, { browser, shop }) {
    await user.open();
    await user.dropFile('.statement-source', 'a.html', 'Not a statement.');
    await user.sees('.part-statement .fault', /cannot be read as a statement/);
    assert.deepEqual(user.server.files().filter((name) => /^(problem|highest)/.test(name)), []);
    const promise = 'It is guaranteed that the peaks look pretty.';
    await user.dropFile('.statement-source', 'a.html', STATEMENT.replace('<h2>Output', `<p>${promise}</p><h2>Output`));
    await user.sees('.assumed .why', /look pretty/);
    await user.drop(ACCEPTED, '.part-reference');
    await user.drop(peaksBut(1));
    await user.check(/inconclusive/);
    await browser.click('.result [data-remedy=format]');
    await user.paste((await user.code('.part-format')).replace(/^assume.*$/m, ''), '.part-format');
    await user.check(/wrong answer/);
    assert.doesNotMatch(shop.read('highest-peak/input.format'), /assume/);
  },

  async "another problem's statement is taken only on insistence, and a new one brings its name"(user, { browser }) {
    await user.open();
    await user.server.sendProblem();
    await user.sees('h1', /A. Sum/);
    await user.dropFile('.statement-source', 'a.html', STATEMENT);
    await user.sees('.part-statement .fault', /statement of "Highest Peak", and not of "A. Sum"/);
    assert.ok(!user.server.files().includes('a-sum/statement.html'));
    await save(user, 'statement');
    assert.ok(user.server.files().includes('a-sum/statement.html'));

    await browser.click('.new-problem');
    await user.sees('h1', /New problem/);
    await user.dropFile('.statement-source', 'a.html', STATEMENT);
    await user.sees('.part-format[open] .examples pre', /\d/);
    await user.openPart('statement');
    await user.dropFile('.statement-source', 'b.html', STATEMENT.replace('Highest Peak', 'Tallest'));
    await user.sees('.part-statement .state', /it will replace highest-peak\/statement.html/);
    await save(user, 'statement');
    assert.equal(user.server.shop.read('highest-peak/metadata.yaml'), 'title: "Tallest"\n');
  },

  async 'a program that is its own reference earns no pass'(user, { shop }) {
    shop.write('sum/input.format', 'a: 1..9, b: 1..9\n');
    shop.write('sum/reference.py', SUM);
    await user.open();
    await user.choose('sum', /sum/);
    await user.drop(SUM);
    await user.check(/inconclusive/);
    await user.sees('.result .why', /same text as the reference/);
  },

  async 'a near miss leads to the tolerance, which leaves the rest of the metadata alone'(user, { browser, shop }) {
    shop.write('third/metadata.yaml', '# Mine.\ntitle: Third\n');
    shop.write('third/1.in', '1\n');
    shop.write('third/1.out', '0.333333\n');
    await user.open();
    await user.choose('third', /third/);
    await user.drop('print(1 / 3)\n');
    await user.check(/wrong answer/);
    assert.doesNotMatch(await browser.text('.result'), /--/);
    await browser.click('.result [data-remedy=settings]');
    await user.fill('.tolerance', 'much');
    await browser.click('.check');
    await user.sees('.part-settings .fault', /^metadata.yaml: tolerance/);
    await user.fill('.tolerance', '1e-5');
    await user.check(/passed/);
    assert.equal(shop.read('third/metadata.yaml'), '# Mine.\ntitle: Third\ntolerance: 1e-5\n');
  },

  async "parts for a collection's or a built-in problem go into the user's folder"(user, { browser, server, shop }) {
    server.publishCollection('testcase-ac', TESTCASE_AC);
    await user.open();
    await user.addCollection('testcase-ac');
    await user.fill('.finder input', '1912');
    await user.sees('.found li:first-child', /boj:1912.*no reference/);
    await user.choose('1912', /^boj:1912$/);
    await user.drop('print(3)\n');
    await user.sees('.lack', /no reference/);
    await browser.click('.lack [data-remedy=reference]');
    await user.pasteHere({ 'text/plain': SUM });
    await user.check(/wrong answer/);
    assert.equal(shop.read('kept/boj-1912/reference.py'), SUM);
    assert.equal((await server.ask('/problems?q=1912')).problems[0].lacks_a_reference, false);

    await user.choose('rain', /^rain$/);
    await user.openPart('settings');
    assert.equal(await browser.count('.part-reference'), 0);
    await user.fill('.timeLimitMs', '7000');
    await save(user, 'settings');
    await user.sees('.statement-text', /Time limit 7 s/);
    assert.equal(shop.read('kept/rain/metadata.yaml'), 'timeLimitMs: 7000\n');
  },

  async "a typed input may have blanks at its lines' ends"(user, { browser, shop }) {
    shop.write('sum/validator.py',
      'import re, sys\nsys.exit(0 if re.fullmatch(r"\\d \\d\\n", sys.stdin.read()) else 3)\n');
    shop.write('sum/reference.py', SUM);
    await user.open();
    await user.choose('sum', /sum/);
    await user.drop('print(0)\n');
    await browser.click('.own-input summary');
    await user.fill('.own-input textarea', '4 5 ');
    await browser.press('Enter', { control: true });
    await user.sees('.legality', /This input is legal/);
    await user.sees('.result .outputs', /9/);
  },
});
