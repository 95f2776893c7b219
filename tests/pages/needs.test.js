// A missing browser skips its tests visibly, and hides no failure.
'use strict';

const assert = require('assert/strict');
const { spawnSync } = require('child_process');
const fs = require('fs');
const { test } = require('node:test');
const { Workshop } = require('./workshop');

/** The status of a file whose browser test fails if it runs. `browser` is a shell script, or null for none. */
function statusWith(browser, { otherTest = '', env = {} } = {}) {
  const shop = new Workshop();
  try {
    if (browser) fs.writeFileSync(shop.path('browser'), `#!/bin/sh\n${browser}\n`, { mode: 0o755 });
    shop.write('a.js', `
      const { test } = require('node:test');
      const { needs } = require(${JSON.stringify(require.resolve('./needs'))});
      test('browser', needs('./browser'), () => { throw new Error('it ran'); });
      test('other', () => { ${otherTest} });`);
    return spawnSync(process.execPath, ['a.js'], { cwd: shop.folder, env }).status;
  } finally {
    shop.remove();
  }
}

test('a browser that is missing, does not start or is a snap is skipped', () => {
  for (const browser of [null, 'exit 1', 'echo Chromium 130.0 snap']) assert.equal(statusWith(browser), 77);
});

test('a usable or a required browser is not skipped', () => {
  assert.equal(statusWith('echo Chromium 130.0'), 1);
  assert.equal(statusWith(null, { env: { UPSOLVE_REQUIRE_BROWSERS: '1' } }), 1);
});

test('a failure beside a skipped test is still a failure', () => {
  assert.equal(statusWith(null, { otherTest: 'throw new Error()' }), 1);
});
