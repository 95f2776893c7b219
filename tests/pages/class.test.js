// A coach's table on the local page.
'use strict';

const assert = require('assert/strict');
const { program } = require('./served');
const { inChromium } = require('./user');

async function checkTheClass(user, problem) {
  await user.open();
  await user.choose(problem, new RegExp(problem));
  await user.browser.click('.tab-class');
  await user.select('.folders', 'class');
  await user.browser.click('.check-class');
}

inChromium({
  async 'a table fills, groups, names what it leaves out, and stays with its problem'(user, { browser, shop }) {
    const wrong = program('tests/programs/rain/mistakes/tail-lost.py');
    shop.write('class/ann.py', wrong);
    shop.write('class/<b>bo.py', `\n${wrong}`);
    shop.write('class/cy.py', 'print(\n');
    shop.write('class/di.hwp', 'print(1)\n');
    await checkTheClass(user, 'rain');
    await user.sees('.class .progress', /^3 of 3 checked. $/);
    assert.deepEqual((await browser.texts('.roster .verdict')).sort(),
      ['compile error', 'wrong answer', 'wrong answer']);
    assert.equal(await browser.count('.program'), 0);
    await user.sees('.groups li', /tail-lost .* is never counted.*<b>bo.py/);
    await user.sees('.roster .finding', /tail-lost .* is never counted/);
    await user.sees('.class .notes', /left out.*class\/di.hwp/);

    await user.open({}, 'ko');
    await user.sees('.roster .verdict', /틀렸습니다/);
    assert.equal(await browser.count('.roster summary'), 3);
    await user.choose('stress', /stress/);
    assert.deepEqual(await browser.texts('.roster summary'), []);
    await user.choose('rain', /^rain$/);
    await user.sees('.roster .name', /cy.py/);
  },

  async 'programs with different verdicts are not one group'(user, { browser, shop }) {
    shop.write('one/1.in', '1\n');
    shop.write('one/1.out', '1\n');
    for (const [name, text] of Object.entries({ a: 'print(2)', b: 'print(3)', c: 'print(1 // 0)' })) {
      shop.write(`class/${name}.py`, text);
    }
    await checkTheClass(user, 'one');
    await user.sees('.class .progress', /3 of 3/);
    assert.deepEqual(await browser.texts('.groups .aside'), ['class/a.py, class/b.py']);
  },

  async 'the report of a cancelled class says that it is partial'(user, { browser, server, shop }) {
    shop.write('class/a.py', 'print(\n');
    for (const name of ['b', 'c']) shop.write(`class/${name}.py`, program('examples/stress/brute.py'));
    await checkTheClass(user, 'stress');
    await user.sees('.class .progress', /1 of 3/);
    await browser.click('.class .cancel');
    await user.sees('.class .notes', /partial: only 1 of 3/);
    await browser.open(new URL(await browser.run(() => document.querySelector('.whole').href), server.url));
    await user.sees('.why', /partial: only 1 of 3/);
  },
});
