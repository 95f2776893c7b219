// Finding a problem, and getting one from Competitive Companion.
'use strict';

const assert = require('assert/strict');
const { TESTCASE_AC } = require('./problems');
const { inChromium } = require('./user');

const ofAContest = (letter, batch) =>
  ({ name: `Task ${letter}`, url: `https://judge.example/${letter}`, batch: { id: batch, size: 2 } });

inChromium({
  async 'a problem is found by its exact title, and by its number however that is written'(user, { server, shop }) {
    server.publishCollection('testcase-ac', TESTCASE_AC);
    shop.write('mine/metadata.yaml', 'title: 연속합 둘\n');
    await user.open();
    await user.addCollection('testcase-ac');
    for (const words of ['연속합', '1912', '1912. 연속합', '1912번', '백준 1912', 'BOJ1912',
      'https://www.acmicpc.net/submit/1912/555', 'https://testcase.ac/problems/1912',
      'https://testcase.ac/problems/boj/1912']) {
      await user.choose(words, /^boj:1912$/);
      await user.choose('./stress', /^\.\/stress$/);
    }
    await user.choose('백준 14719번', /^rain$/);
  },

  async "Companion's problem gets the parts of a collection's"(user, { server }) {
    server.publishCollection('testcase-ac', TESTCASE_AC);
    await user.open();
    await user.addCollection('testcase-ac');
    await server.sendProblem({ name: 'A+B', url: 'https://www.acmicpc.net/problem/1000' });
    await user.sees('h1 code', /a-b/);
    await user.drop('print(3)\n');
    await user.check(/wrong answer/);
    await user.sees('.result .text pre', /9 9/);
  },

  async 'the first problem of each batch opens, but not while the user types'(user, { browser, server }) {
    const arrives = async (letter, batch) => {
      await server.sendProblem(ofAContest(letter, batch));
      await user.sees('.arrivals button', new RegExp(`Task ${letter}`));
    };
    await user.open();
    await arrives('A', 'one');
    await user.sees('h1', /Task A/);
    await arrives('X', 'two');
    await user.sees('h1', /Task X/);
    await arrives('B', 'one');
    await user.type('print(');
    await arrives('Y', 'three');
    await browser.type('1)');
    await user.sees('.program .CodeMirror-line', /print\(1\)/);
    assert.match(await browser.text('h1'), /Task X/);
    await browser.click('.arrivals button:last-child');
    await user.sees('h1', /Task Y/);
  },

  async 'an interactive problem is called one, and a built-in one gets no copy'(user, { browser, server }) {
    await user.open();
    const before = server.files();
    await server.sendProblem({ name: '빗물', url: 'https://www.acmicpc.net/problem/14719' });
    await user.sees('h1 code', /^rain$/);
    assert.deepEqual(server.files(), before);
    await server.sendProblem({ interactive: true });
    await user.sees('h1 .tag', /interactive/);
    await user.sees('.lack', /needs an interactor/);
    await user.drop('print(1)\n');
    await browser.click('.check');
    await user.sees('.panes .failure', /This problem is interactive/);
    await browser.click('.failure [data-remedy=interactor]');
    assert.equal(await browser.count('.part-interactor .CodeMirror-focused'), 1);
  },
});
