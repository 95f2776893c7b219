// Nothing that is typed into the local page is lost.
'use strict';

const assert = require('assert/strict');
const { until } = require('./served');
const { inChromium } = require('./user');

const PROBLEMS = ['rain', 'arma', './stress'];
const STEPS_OF_THE_WALK = 90;

function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

const exactly = (id) => new RegExp(`^${id}$`);

async function isAllSent(user) {
  const { root } = await user.server.ask('/files');
  return user.browser.run((folder) => Object.keys(localStorage).every((key) => !key.includes(folder)), root);
}

async function textsKept(server, problem) {
  return (await server.ask(`/drafts?problem=${problem}`)).versions.map(({ text }) => text);
}

/** Every text that an editor held after any step must be in a version of the problem that it was typed for. */
async function walk(user, { browser, server }) {
  const below = seeded(Number(process.env.SEED || 19));
  const tabs = [];
  for (const id of [browser.sessionId, null]) {
    tabs.push({ id: id || await browser.openTab(), problem: 'rain', isCutOff: false });
    await user.open();
    await user.choose('rain', /^rain$/);
  }
  const typed = [];
  const reopen = async (tab) => {
    await user.open();
    tab.problem = await browser.text('h1 code');
    tab.isCutOff = false;
  };
  const actions = [
    (tab, word) => user.type(word).then(() => typed.push([tab.problem, word, tab])),
    (tab, word) => user.type(word).then(() => typed.push([tab.problem, word, tab])),
    (tab, word) => user.paste(word).then(() => typed.push([tab.problem, word, tab])),
    async () => {
      await browser.click('.program .CodeMirror');
      await browser.press('z', { control: true });
    },
    async (tab) => {
      if (tab.isCutOff) await reopen(tab);
      const problem = PROBLEMS[below(PROBLEMS.length)];
      await user.choose(problem, exactly(problem));
      Object.assign(tab, { problem });
    },
    async (tab) => {
      const [before, wasCutOff] = [await user.code(), tab.isCutOff];
      await reopen(tab);
      // A tab that has typed nothing for a problem shows what the other has typed last.
      const isItsOwn = typed.some(([problem, , typist]) => problem === tab.problem && typist === tab);
      if (isItsOwn && !wasCutOff) assert.equal(await user.code(), before);
    },
    async () => {
      if (below(2) > 0) return;
      await server.restart();
      for (const tab of tabs) tab.isCutOff = true;
    },
  ];
  const held = [];
  for (let step = 0; step < STEPS_OF_THE_WALK; step++) {
    const tab = tabs[below(2)];
    await browser.switchTo(tab.id);
    await actions[below(actions.length)](tab, `w${step}w `);
    held.push([tab.problem, await user.code()]);
  }
  await reopen(tabs[0]);
  await until(() => isAllSent(user));
  assert.ok(typed.length > STEPS_OF_THE_WALK / 4);
  for (const [problem, text] of [...typed, ...held].filter(([, one]) => one)) {
    assert.ok((await textsKept(server, problem)).some((kept) => kept.includes(text)), `${problem} has lost "${text}"`);
  }
}

inChromium({
  async 'a program and an input survive a reload and a restart on another port'(user, { browser, server }) {
    await user.open();
    await user.choose('rain', /^rain$/);
    await user.type('int main() { return 0; }');
    await browser.click('.own-input summary');
    await user.fill('.own-input textarea', '1 1\n0');
    const seesBoth = async () => {
      await user.open();
      assert.deepEqual([await browser.text('h1 code'), await user.code(), await user.value('.own-input textarea')],
        ['rain', 'int main() { return 0; }', '1 1\n0']);
    };
    await seesBoth();
    await until(() => isAllSent(user));
    await server.stop();
    await server.start();
    await seesBoth();
  },

  async 'a pasted program goes along to its problem, and the one before keeps its own'(user, { browser }) {
    await user.open();
    await user.paste('print("rain")');
    await user.choose('rain', /^rain$/);
    assert.equal(await user.code(), 'print("rain")');
    await user.paste('print("arma")');
    await user.choose('arma', /^arma$/);
    assert.equal(await user.code(), 'print("arma")');
    await user.choose('rain', /^rain$/);
    assert.equal(await user.code(), 'print("rain")');

    await user.paste('print("rain again")');
    await user.choose('arma', /^arma$/);
    await browser.click('.put-back');
    assert.equal(await user.code(), 'print("arma")');
    await user.choose('rain', /^rain$/);
    assert.equal(await user.code(), 'print("rain again")');
  },

  async "Ctrl+Z never brings in another problem's program"(user, { browser }) {
    await user.open();
    for (const id of ['rain', 'arma']) {
      await user.choose(id, exactly(id));
      await user.type(`# ${id}`);
    }
    await user.choose('rain', /^rain$/);
    await browser.click('.program .CodeMirror');
    await browser.press('z', { control: true });
    assert.equal(await user.code(), '# rain');
  },

  async 'a key over a picked file changes neither it nor the pasted program'(user, { browser, shop }) {
    shop.write('mine.py', '# the file\n');
    await user.open();
    await user.type('# pasted');
    await user.select('.files', 'mine.py');
    await user.sees('.program .CodeMirror-line', /the file/);
    await user.type('x');
    await user.select('.files', '');
    assert.equal(await user.code(), '# pasted');

    await user.select('.files', 'mine.py');
    await user.sees('.program .CodeMirror-line', /the file/);
    await browser.click('.edit-copy');
    await user.type('x');
    assert.deepEqual([await user.code(), shop.read('mine.py')], ['# the file\nx', '# the file\n']);
    await user.restore('# pasted');
    assert.equal(await user.code(), '# pasted');
  },

  async 'what is typed while the server is down is kept, and the page says so'(user, { server }) {
    await user.open();
    await user.choose('rain', /^rain$/);
    await server.stop();
    await user.type('# in the dark');
    await user.sees('.unsent:not([hidden])', new RegExp(`only in this browser.*port ${server.url.port}`));
    await server.restart();
    await user.open();
    assert.equal(await user.code(), '# in the dark');
    await until(async () => (await textsKept(server, 'rain')).includes('# in the dark'));
  },

  async 'two tabs keep their own programs and unsaved problems'(user, { browser, server }) {
    const tabs = { first: browser.sessionId, second: await browser.openTab() };
    for (const tab of Object.values(tabs)) await browser.switchTo(tab).then(() => user.open());
    for (const [name, tab] of Object.entries(tabs)) {
      await browser.switchTo(tab);
      await user.paste(`# ${name} reference`, '.part-reference');
      await user.choose('rain', /^rain$/);
      await user.paste(`# ${name} program`);
    }
    await until(() => isAllSent(user));
    await server.restart();
    for (const [name, tab] of Object.entries(tabs)) {
      await browser.switchTo(tab);
      await user.open();
      assert.equal(await user.code(), `# ${name} program`);
      await user.restore(name === 'first' ? 'second program' : 'first program');
      await browser.click('.new-problem');
      await user.sees('h1', /New problem/);
      assert.equal(await user.code('.part-reference'), `# ${name} reference`);
    }
  },

  'a seeded walk in two tabs loses no text': walk,
});
