// Drafts that an earlier release wrote. tests/compatibility/README.md says how each was made.
'use strict';

const assert = require('assert/strict');
const fs = require('fs');
const path = require('path');
const { test } = require('node:test');
const { Browser, CHROMIUM } = require('./browser');
const { needs } = require('./needs');
const { Served } = require('./served');
const { User } = require('./user');

const SAVED = path.join(__dirname, '..', 'compatibility', 'a74a9ef', 'page');
const STORED_BY_THE_BROWSER = fs.readFileSync(path.join(SAVED, 'local-storage.json'), 'utf8');
const [DRAFT_OF_THE_ROOT] = fs.readdirSync(path.join(SAVED, 'drafts'));
const STORED_BY_THE_SERVER = fs.readFileSync(path.join(SAVED, 'drafts', DRAFT_OF_THE_ROOT), 'utf8');

test("a folder's draft is found under the name that it had", async () => {
  const server = new Served();
  fs.cpSync(path.join(SAVED, 'drafts'), server.home.path('state/upsolve/drafts'), { recursive: true });
  const { shop } = server;
  // The name is a digest of the served folder's path, and only the root has the same one everywhere.
  server.shop = { folder: '/' };
  await server.start();
  server.shop = shop;
  try {
    assert.deepEqual((await server.ask('/drafts?problem=')).version_1, JSON.parse(STORED_BY_THE_SERVER));
  } finally {
    await server.remove();
  }
});

const COPIES = {
  async server({ server }) {
    // The folder of today's drafts is named by the same digest as the file of the earlier ones.
    await server.ask('/draft', { problem: 'other', field: 'program', id: 'a', time: 1 });
    const [folder] = fs.readdirSync(server.home.path('state/upsolve/drafts'));
    server.home.write(`state/upsolve/drafts/${path.parse(folder).name}`, STORED_BY_THE_SERVER);
  },
  async browser(user) {
    const { root } = await user.server.ask('/files');
    // A page that runs no script cannot write a newer draft.
    await user.browser.open(new URL(`/arrivals?secret=${user.server.secret}`, user.server.url));
    await user.browser.run((key, text) => localStorage.setItem(key, text), `upsolve ${root}`, STORED_BY_THE_BROWSER);
  },
};

for (const [keeper, restore] of Object.entries(COPIES)) {
  test(`the page shows all of the draft that the ${keeper} kept`, needs(CHROMIUM), async () => {
    const [server, browser] = [new Served(), await Browser.start()];
    fs.cpSync(path.join(SAVED, 'largest-value'), server.shop.path('largest-value'), { recursive: true });
    await server.start();
    try {
      const user = new User(browser, server);
      await restore(user);
      await user.open();
      await user.sees('h1 code', /^rain$/);
      await user.sees('.CodeMirror-line', /빗물/);
      await user.choose('largest', /largest-value/);
      await user.sees('.CodeMirror-line', /max\(0, /);
      await browser.click('.new-problem');
      await user.sees('h1', /New problem/);
      assert.deepEqual([await user.value('.title'), await user.value('.sample-input'), await user.code('.part-format')],
        ['Unsaved sum', '1 2', 'a: 1..9, b: 1..9']);
    } finally {
      await server.remove();
      await browser.close();
    }
  });
}
