// The local page as a learner and a coach use it, on the real server.
'use strict';

const assert = require('assert/strict');
const { execFileSync } = require('child_process');
const { test } = require('node:test');
const { Browser, CHROMIUM } = require('./browser');
const { Firefox, FIREFOX } = require('./firefox');
const { needs } = require('./needs');
const { Served, program, statusOf, until } = require('./served');
const { User } = require('./user');
const { PHONE } = require('./visit');

const WRONG = program('examples/stress/fast.py');
const RIGHT = program('examples/stress/brute.py');
const SUM = 'print(sum(map(int, input().split())))\n';

async function findTheFaultyLine(user, { shop }) {
  // The generator is searched for a smaller input only briefly, so a busy machine might stop at -2.
  shop.write('stress/1.in', '1\n-1\n');
  await user.open();
  await user.choose('stress', /^\.\/stress$/);
  await user.drop(WRONG);
  await user.sees('.language option', /Python \(guessed\)/);
  await user.check(/wrong answer/);
  await user.sees('.result .reveal', /Show the edit/);
  assert.deepEqual((await user.browser.texts('.result .text pre')).map((text) => text.trim()), ['1\n-1', '-1', '0']);
  assert.equal((await user.browser.texts('.CodeMirror .faulty')).length > 0, true);
  assert.deepEqual(await user.browser.texts('.edit'), []);
  await user.browser.click('.reveal');
  await user.sees('.edit del', /best/);
}

const JOBS = {
  'a pasted program gets its counterexample and its line': findTheFaultyLine,

  async 'typed code survives a reload and a restart'(user, { server }) {
    await user.open();
    await user.choose('rain', /^rain$/);
    await user.browser.click('.CodeMirror');
    await user.browser.type('int main() { return 0; }');
    await until(async () => (await server.send('/draft')).text.includes('return 0'));
    await user.open();
    await user.sees('.CodeMirror-line', /return 0/);
    await server.stop();
    await server.start();
    await user.open();
    await user.sees('.CodeMirror-line', /return 0/);
    await user.sees('.chosen b', /rain/);
  },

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
    await browser.click('.cancel').catch(() => {});
    await user.sees('.progress', /^(Cancelled.)?$/);
    await browser.click('.edit-input');
    await user.fill('.own-input textarea', '3\n1 2\n1 2\n');
    await browser.click('.run-input');
    await user.sees('.failure', /This input is not legal/);
    await user.fill('.own-input textarea', '4\n1 2\n2 3\n2 4\n');
    await browser.click('.run-input');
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
    await user.sees('.progress', /^$/);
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
    await browser.click('.cancel');
    await user.sees('.progress', /Cancelled/);
    await browser.click('.check');
    await user.sees('.progress', /Searching: [1-9]/);
    const processes = server.descendants();
    await browser.open(new URL('about:blank'));
    assert.equal((await server.finished(2)).cancelled, true);
    await until(() => processes.every((id) => !statusOf(id).isAlive));
  },

  async 'a problem is made from a sample and a brute force'(user, { browser, shop }) {
    await user.open();
    await browser.click('.tab-1');
    await user.fill('.title', 'Best run');
    await user.fill('.sample-input', '3\n1 -2 4');
    await user.fill('.sample-output', '4');
    await browser.click('.infer');
    await user.sees('.examples pre', /\d/);
    await user.fill('.format', 'n: 1..2\na[n]: -5..5');
    await user.sees('.faults', /Sample 1: /);
    await user.fill('.format', 'n: 1..9\na[n]: -5..5');
    await user.sees('.faults', /^$/);
    await user.drop(RIGHT, '.brute .CodeMirror');
    await browser.click('.create');
    await user.sees('.chosen', /best-run Best run/);
    assert.equal(shop.read('best-run/brute.py'), RIGHT);
    await user.drop(WRONG);
    await user.check(/wrong answer/);
  },

  async 'a class table fills and groups'(user, { browser, shop }) {
    shop.write('class/ann.py', WRONG);
    shop.write('class/<b>bo.py', `\n${WRONG}`);
    shop.write('class/cy.py', 'print(\n');
    await user.open();
    await user.choose('stress', /stress/);
    await browser.click('.tab-2');
    await user.select('.folders', 'class');
    await browser.click('.check-class');
    await user.sees('.class .progress', /3 of 3/);
    assert.deepEqual((await browser.texts('.roster .verdict')).sort(),
      ['compile error', 'wrong answer', 'wrong answer']);
    await user.sees('.groups li', /<b>bo.py/);
  },

  async 'a collection is added, and Companion finds its problem there'(user, { browser, server }) {
    const { home } = server;
    home.write('origin/boj/1000/metadata.yaml', 'title: A+B\nexternalLink: https://www.acmicpc.net/problem/1000\n');
    home.write('origin/boj/1000/correct.py', SUM);
    home.write('origin/boj/1000/generator.py', 'print(9, 9)\n');
    for (const words of [['init'], ['add', '.'], ['-c', 'user.name=t', '-c', 'user.email=t', 'commit', '-m', 'Add']]) {
      execFileSync('git', words, { cwd: home.path('origin'), stdio: 'ignore' });
    }
    await user.open();
    await until(() => browser.count('.add-collection'));
    await browser.click('.add-collection');
    await until(async () => (await server.ask('/problems')).has_a_collection);
    await user.choose('1000', /^boj:1000$/);
    await server.sendProblem({ name: 'A+B', url: 'https://www.acmicpc.net/problem/1000' });
    await user.sees('.chosen b', /a-b/);
    await user.drop('print(3)\n');
    await user.check(/wrong answer/);
    await user.sees('.result .text pre', /9 9/);
  },
};

async function onAServer(browser, job) {
  const server = new Served();
  for (const name of ['stress', 'diameter']) server.copyExample(name);
  // The time is ample, so that a busy machine finds the line too.
  server.environment.UPSOLVE_DIAGNOSE = job === findTheFaultyLine ? '80' : '0';
  // git then takes the known collection from a local folder.
  Object.assign(server.environment, {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.file://${server.home.path('origin')}.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/testcase-ac/testcase-ac',
    GIT_ALLOW_PROTOCOL: 'file',
  });
  await server.start();
  try {
    await job(new User(browser, server), { browser, server, shop: server.shop });
  } finally {
    await server.remove();
  }
}

test('in Chromium', needs(CHROMIUM), async (suite) => {
  const browser = await Browser.start();
  for (const [name, job] of Object.entries(JOBS)) {
    await suite.test(name, async () => {
      await onAServer(browser, job);
      assert.deepEqual(browser.complaints.filter((complaint) => !complaint.includes('"network"')), []);
    });
  }
  await browser.close();
});

test('in Firefox', needs(FIREFOX), async () => {
  const firefox = await Firefox.start();
  await onAServer(firefox, findTheFaultyLine).finally(() => firefox.close());
});
