// The daily loop of the local page, on the real server.
'use strict';

const assert = require('assert/strict');
const { test } = require('node:test');
const { Firefox, FIREFOX } = require('./firefox');
const { needs } = require('./needs');
const { program, statusOf, until } = require('./served');
const { inChromium, onAServer } = require('./user');
const { PHONE } = require('./visit');

const WRONG = program('examples/stress/fast.py');
const RIGHT = program('examples/stress/brute.py');
const LOW_LAPTOP = { width: 1366, height: 650 };

async function findTheFaultyLine(user, { shop }) {
  // The generator is searched for a smaller input only briefly, so a busy machine might stop at -2.
  shop.write('stress/1.in', '1\n-1\n');
  await user.open();
  await user.choose('stress', /^\.\/stress$/);
  await user.drop(WRONG);
  await user.sees('.program .language option', /Python \(guessed\)/);
  await user.check(/wrong answer/);
  await user.sees('.result .reveal', /Show the edit/);
  assert.deepEqual((await user.browser.texts('.result .text pre')).map((text) => text.trim()), ['1\n-1', '-1', '0']);
  assert.equal((await user.linesMarked('faulty')).length, 1);
  assert.deepEqual(await user.browser.texts('.edit'), []);
  await user.browser.click('.reveal');
  await user.sees('.edit del', /best/);
}

inChromium({
  'a pasted program gets its counterexample and its line': findTheFaultyLine,

  async 'a file is checked again when it is saved'(user, { shop }) {
    shop.write('mine.py', 'print("<img src=x>")\n');
    await user.open();
    await user.choose('stress', /stress/);
    await user.select('.files', 'mine.py');
    await user.sees('.result .outputs', /<img src=x>/);
    shop.write('mine.py', 'print(1 // 0)\n');
    await user.sees('.result .verdict', /runtime error/);
  },

  async 'an input is edited, run and kept'(user, { browser, shop }) {
    await user.open();
    await user.choose('diameter', /diameter/);
    await user.drop('print(1)\n');
    await user.check(/wrong answer/);
    await browser.click('.edit-input');
    await user.fill('.own-input textarea', '3\n1 2\n1 2\n');
    await browser.click('.run-input');
    await user.sees('.failure', /This input is not legal/);
    await user.fill('.own-input textarea', '4\n1 2\n2 3\n2 4\n');
    await browser.press('Enter', { control: true });
    await user.sees('.legality', /This input is legal/);
    assert.equal(await browser.count('svg.figure circle'), 4);
    await browser.click('.keep');
    await user.sees('.result [role=status]', /Kept as diameter\//);
    const kept = (await browser.text('.result [role=status]')).match(/Kept as (.*)\.in/)[1];
    assert.deepEqual([shop.read(`${kept}.in`), shop.read(`${kept}.ans`)], ['4\n1 2\n2 3\n2 4\n', '2\n']);
  },

  async 'a long input is copied and downloaded whole'(user, { browser, shop }) {
    const input = `30000\n${Array(30000).fill(7).join(' ')}\n`;
    shop.write('long/1.in', input);
    shop.write('long/1.out', '7\n');
    await user.open();
    await user.choose('long', /long/);
    await user.drop('print(0)\n');
    await user.check(/wrong answer/);
    await user.sees('.result .cut', /only a part/);
    await browser.run(() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; });
    await browser.click('.copy');
    assert.equal(await browser.run(() => window.copied), input);
    await browser.send('Page.setDownloadBehavior', { behavior: 'allow', downloadPath: shop.path('downloads') });
    await browser.click('.download');
    await until(() => user.server.files().includes('downloads/input.txt'));
    assert.equal(shop.read('downloads/input.txt'), input);
  },

  async 'a built-in problem links to its explanation, in Korean on a phone'(user, { browser, server }) {
    await user.open({ ...PHONE, dark: true }, 'ko');
    await user.choose('rain', /^rain$/);
    await user.drop('print(0)\n');
    await user.check(/틀렸습니다|오답/);
    assert.equal(await browser.run(() => document.documentElement.scrollWidth), PHONE.width);
    await browser.open(new URL(await browser.run(() => document.querySelector('.explain').href), server.url));
    await user.sees('.caption', /[가-힣]/);
  },

  async 'a check is cancelled by its button, and by leaving'(user, { browser, server }) {
    await user.open();
    await user.choose('stress', /stress/);
    await user.drop(`import time\ntime.sleep(0.3)\n${RIGHT}`);
    await browser.click('.check');
    await user.sees('.progress', /Searching: [1-9]/);
    await browser.click('.program .cancel');
    await user.sees('.progress', /Cancelled/);
    await browser.click('.check');
    await user.sees('.progress', /Searching: [1-9]/);
    const processes = server.descendants();
    await browser.open(new URL('about:blank'));
    await until(() => processes.every((id) => !statusOf(id).isAlive));
    assert.equal((await server.finished(2)).cancelled, true);
  },

  async 'a verdict fades with an edit, and survives a change of language'(user, { browser }) {
    await user.open();
    await user.choose('rain', /^rain$/);
    await user.drop('print(0)\n');
    await user.check(/wrong answer/);
    assert.equal(await browser.count('.stale'), 0);
    await user.type('#');
    assert.equal(await browser.count('.stale'), 1);
    await browser.press('z', { control: true });
    assert.equal(await browser.count('.stale'), 0);
    await user.open({}, 'ko');
    await user.sees('.result:not(.stale) .verdict', /틀렸습니다/);
  },

  async "a compile error's line is marked"(user) {
    await user.open();
    await user.choose('rain', /^rain$/);
    await user.drop('h, w = 1, 2\nprint(h +)\n');
    await user.check(/compile error/);
    assert.deepEqual(await user.linesMarked('faulty'), [2]);
  },

  async "a dropped file's extension, size and encoding count"(user) {
    await user.open();
    await user.dropFile('.program .CodeMirror', 'Main.KT', 'print(1)\n');
    await until(async () => await user.value('.program .language') === 'kotlin');
    await user.dropFile('.program .CodeMirror', 'big.py', '#'.repeat(1024), 4097);
    await user.sees('.program .failure', /big.py is larger than the limit of 4 MB/);
    await user.dropFile('.program .CodeMirror', 'a.exe', 'MZ');
    await user.sees('.program .failure', /no language with the extension .exe/);
    assert.equal(await user.code(), 'print(1)\n');
    await user.dropFile('.program .CodeMirror', 'a.py', [0x23, 0xBA, 0xF8, 0xB9, 0xB0, 0x8C, 0x63]);
    await until(async () => await user.code() === '#빗물똠');
  },

  async 'a picked file in CP949 is shown as it was written'(user, { shop }) {
    shop.write('mine.py', Buffer.from([0x23, 0xBA, 0xF8, 0xB9, 0xB0]));
    await user.open();
    await user.select('.files', 'mine.py');
    await until(async () => await user.code() === '#빗물');
  },

  async 'a binary tree is drawn'(user, { browser, shop }) {
    shop.write('size/input.format', 'arguments\nroot: binary_tree(3..3, 0..0)\n');
    const returning = (count) =>
      `class Solution:\n    def size(self, root: TreeNode) -> int:\n        return ${count}\n`;
    shop.write('size/reference.py', returning(3));
    await user.open();
    await user.choose('size', /size/);
    await user.drop(returning(2));
    await user.check(/wrong answer/);
    assert.equal(await browser.count('svg.figure circle'), 3);
  },

  async 'on a low screen, Check, the progress and the verdict are in view'(user, { browser, server }) {
    await server.sendProblem();
    await user.open(LOW_LAPTOP);
    await user.choose('rain', /^rain$/);
    await user.sees('h1', /^빗물/);
    assert.equal(await browser.count('.statement-text'), 1);
    await user.sees('.statement-text', /Count the cells that hold water/);
    await user.drop('print(0)\n'.padEnd(200, '\n'));
    await user.check(/wrong answer/);
    const bottoms = await browser.run(() => ['.check', '.program .progress', '.result .verdict', 'html']
      .map((one) => document.querySelector(one).getBoundingClientRect().bottom + window.scrollY));
    assert.ok(bottoms.every((bottom) => bottom <= LOW_LAPTOP.height), String(bottoms));
    assert.match(await browser.text('.bookkeeping'), /seed 1/);
    assert.doesNotMatch(await user.visibleText(), /seed 1/);
  },

  async "the page starts in the browser's language"(user, { browser }) {
    const { userAgent } = await browser.send('Browser.getVersion');
    for (const [acceptLanguage, check] of [['fr-FR,ko-KR,en', /^검사$/], ['en-US,ko', /^Check$/]]) {
      await browser.send('Network.setUserAgentOverride', { userAgent, acceptLanguage });
      await user.open({}, '');
      await user.sees('.check', check);
    }
  },
});

test('in Firefox', needs(FIREFOX), async () => {
  const firefox = await Firefox.start();
  await onAServer(firefox, 'its line', findTheFaultyLine).finally(() => firefox.close());
});
