// What the groups of browser tests share.
'use strict';

const assert = require('assert/strict');
const fs = require('fs');
const { pathToFileURL } = require('url');

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 700 };
const MOST_BYTES = 3e6;

/** Opens a page, runs `body`, and then demands what every page must meet. */
async function visit(browser, page, view, body) {
  assert.ok(fs.statSync(page).size < MOST_BYTES);
  await browser.open(page, view);
  await body();
  const { scrollWidth, clientWidth } = await browser.run(() => {
    const root = document.documentElement;
    return { scrollWidth: root.scrollWidth, clientWidth: root.clientWidth };
  });
  assert.equal(scrollWidth, clientWidth, 'the page scrolls sideways');
  assert.deepEqual(browser.requests, [pathToFileURL(page).href]);
  assert.deepEqual(browser.complaints, []);
}

async function position(browser) {
  const [at, last] = (await browser.text('.counter')).match(/\d+/g).map(Number);
  return { at, last };
}

module.exports = { LAPTOP, PHONE, position, visit };
