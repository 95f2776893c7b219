// Which files --html writes, and which it leaves alone.
'use strict';

const assert = require('assert/strict');
const fs = require('fs');
const { test } = require('node:test');
const { Workshop, savedResult } = require('./workshop');

const PROGRAM = 'print(0)\n';
const COMMANDS = [
  ['explain', 'rain', 'rain.in'],
  ['check', 'rain', 'class/rain.py', '--runs', '1'],
  ['report', 'saved.jsonl'],
];

function scenario(name, body) {
  test(name, () => {
    const shop = new Workshop();
    shop.write('rain.in', '3 4 3 0 0 3\n');
    shop.write('class/rain.py', PROGRAM);
    shop.write('saved.jsonl', savedResult());
    shop.write('old.html', 'mine');
    try {
      body(shop);
    } finally {
      shop.remove();
    }
  });
}

/** Standard output is empty only if the refusal came before any work. */
function assertRefused({ status, stdout, stderr }, cause) {
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
  assert.match(stderr, cause);
}

scenario('an existing file is refused before any work, and replaced with --force', (shop) => {
  for (const command of COMMANDS) {
    shop.write('old.html', 'mine');
    assertRefused(shop.run([...command, '--html', 'old.html']), /exists; add --force/);
    assert.equal(shop.read('old.html'), 'mine');
    shop.run([...command, '--html', 'old.html', '--force']);
    assert.match(shop.read('old.html'), /^<!doctype html>[^]*<\/html>\n$/);
  }
});

scenario('an input is never replaced, however it is named', (shop) => {
  fs.linkSync(shop.path('rain.in'), shop.path('link.in'));
  for (const [command, out] of [
    [COMMANDS[0], 'link.in'],
    [COMMANDS[1], './class/../class/rain.py'],
    [COMMANDS[2], 'saved.jsonl'],
    [['check', 'rain', 'class'], 'class/rain.py'],
    [['check', 'rain', '--command', 'python3 class/rain.py'], 'class/rain.py'],
  ]) {
    assertRefused(shop.run([...command, '--html', out, '--force']), /is an input/);
  }
  const redirected = fs.openSync(shop.path('rain.in'));
  assertRefused(shop.run(['explain', 'rain', '--html', 'rain.in', '--force'], { stdio: [redirected] }), /is an input/);
  fs.closeSync(redirected);
  assert.equal(shop.read('class/rain.py'), PROGRAM);
});

scenario('a path that cannot take a page is refused before any work', (shop) => {
  for (const command of COMMANDS) {
    assertRefused(shop.run([...command, '--html', 'missing/page.html']), /No such file/);
    assertRefused(shop.run([...command, '--html', 'class', '--force']), /not a plain file/);
    assertRefused(shop.run([...command, '--html', '-']), /name of a file/);
    assertRefused(shop.run([...command, '--force']), /without --html/);
  }
});

scenario('a failure leaves the folder as it was', (shop) => {
  const before = fs.readdirSync(shop.folder);
  assertRefused(shop.run(['explain', 'rain', '--html', 'new.html'], { input: '0 0' }), /must be/);
  assertRefused(shop.run(['report', '--html', 'old.html', '--force'], { input: '{' }), /line 1/);
  assert.deepEqual(fs.readdirSync(shop.folder), before);
  assert.equal(shop.read('old.html'), 'mine');
});
