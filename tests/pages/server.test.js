// Whom the server lets in, and how it runs checks.
'use strict';

const assert = require('assert/strict');
const fs = require('fs');
const { test } = require('node:test');
const { Served, statusOf, until } = require('./served');

const newProblem = (title, more = {}) => ({
  problem: '',
  parts: { settings: { text: JSON.stringify({ title }) }, format: { text: 'a: 0..50, b: 0..50' }, ...more },
});
const RIGHT = 'print(sum(map(int, input().split())))\n';
const wrongFrom = (least) =>
  `#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b + (a >= ${least})); }\n`;
const ENDLESS_CHECK = {
  problem: './sum', language: 'python', code: `import time\ntime.sleep(0.5)\n${RIGHT}`, budget: 600,
};

function serverTest(name, body) {
  test(name, async () => {
    const server = new Served();
    await server.start();
    try {
      await server.ask('/parts', newProblem('Sum', { reference: { text: RIGHT, language: 'python' } }));
      await body(server);
    } finally {
      await server.remove();
    }
  });
}

async function runningCheck(server) {
  const { job } = await server.ask('/check', ENDLESS_CHECK);
  await until(async () => (await server.ask(`/job?job=${job}`)).inputs > 0);
  const processes = server.descendants();
  assert.ok(processes.length > 0);
  return { job, areGone: () => processes.every((id) => !statusOf(id).isAlive) };
}

serverTest('strangers are refused, and change nothing', async (server) => {
  const before = server.files();
  const other = newProblem('Other');
  for (const [headers, status] of [
    [{ 'X-Upsolve-Secret': null }, 401],
    [{ 'X-Upsolve-Secret': '0'.repeat(32) }, 401],
    [{ Host: `site.example:${server.url.port}` }, 403],
    [{ Host: '127.0.0.1:1' }, 403],
    [{ Origin: 'https://site.example' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Origin: 'chrome-extension://abc' }, 403],
  ]) {
    for (const route of ['/', '/page.js', '/files', '/drafts', '/arrivals']) {
      assert.equal((await server.send(route, undefined, headers)).status, status, JSON.stringify(headers));
    }
    assert.equal((await server.send('/parts', other, headers)).status, status, JSON.stringify(headers));
  }
  assert.equal((await server.send('/parts', other, { 'Content-Type': 'text/plain' })).status, 415);
  assert.equal((await server.send('/parts', other, { 'Content-Length': String(17 << 20) })).status, 413);
  assert.equal((await server.send('/parts', [other])).status, 400);
  assert.deepEqual(server.files(), before);
  assert.equal((await server.send('/parts', other, { Origin: server.url.origin })).status, 200);
});

serverTest('a body is read whole, however many objects and keys it has', async (server) => {
  // In quadratic time, each of these would take many minutes.
  const objects = Array(1000000).fill({});
  const keys = Object.fromEntries(Array.from({ length: 300000 }, (_, at) => [`k${300000 - at}`, 0]));
  assert.match((await server.sendProblem({ tests: objects })).text, /200 at most/);
  assert.equal((await server.sendProblem(keys)).status, 200);
  const version = { problem: 'rain', field: 'program', id: 'a', time: 1 };
  const draft = { ...version, objects, keys, others: [null, true, -1, 0.5, '한', [[]]] };
  await server.ask('/draft', draft);

  const nested = (depth) => (depth === 0 ? 0 : { ...version, problem: 'arma', inner: nested(depth - 1) });
  await server.ask('/draft', nested(16));
  assert.match((await server.send('/draft', nested(17))).text, /nested too deeply/);
  assert.ok((await server.send('/drafts?problem=rain')).text === JSON.stringify({ versions: [draft] }));
});

serverTest('a version is never set back, and a field keeps its newest 200', async (server) => {
  const send = (id, time, field = 'program') => server.send('/draft', { problem: 'rain', field, id, time });
  const kept = async () => (await server.ask('/drafts?problem=rain')).versions;
  await send('a', 2, 'input');
  await send('a', 1, 'input');
  assert.deepEqual((await kept()).map(({ time }) => time), [2]);
  assert.equal((await send('../a', 1)).status, 400);
  for (let count = 0; count < 205; count++) await send(`v${count}`, count);
  const ids = (await kept()).map(({ id }) => id);
  assert.deepEqual([ids.length, ids.includes('a'), ids.includes('v204')], [201, true, true]);
});

serverTest('no path leaves the folder', async (server) => {
  const outside = server.home.path(server.home.write('private/a.py', 'print("private")\n'));
  const relative = `../${server.home.folder.split('/').pop()}/private`;
  fs.symlinkSync(outside, server.shop.path('link.py'));
  fs.symlinkSync(server.home.path('private'), server.shop.path('linked'));
  fs.symlinkSync(server.home.path('private'), server.shop.path('kept'));
  for (const path of [outside, `${relative}/a.py`, 'link.py', 'linked/a.py']) {
    assert.equal((await server.send(`/file?path=${path}`)).status, 403, path);
    assert.equal((await server.send('/check', { problem: 'rain', path })).status, 403, path);
  }
  for (const folder of [relative, 'linked']) {
    assert.equal((await server.send('/check', { problem: 'rain', folder })).status, 403, folder);
    assert.equal((await server.send(`/problem?id=./${folder}`)).status, 403, folder);
    assert.equal((await server.send('/keep', { problem: `./${folder}`, input: '1\n' })).status, 403, folder);
  }
  assert.equal((await server.send('/keep', { problem: 'rain', input: '1\n' })).status, 403);
  const generator = { text: 'print(1)', language: 'python' };
  for (const problem of ['rain', './linked']) {
    assert.equal((await server.send('/parts', { problem, parts: { generator } })).status, 403, problem);
  }
  const format = { text: `n: 1..9\nrequire program "${relative}/a.py"` };
  assert.match((await server.ask('/parts', newProblem('Out', { format }))).faults.format, /not in the served folder/);
  assert.deepEqual((await server.ask('/files')).programs, ['sum/reference.py']);
  assert.deepEqual(fs.readdirSync(server.home.path('private')), ['a.py']);
});

serverTest('Companion makes a new folder and nothing else', async (server) => {
  const before = server.files();
  assert.equal((await server.sendProblem({}, { Origin: 'https://site.example' })).status, 403);
  assert.equal((await server.sendProblem({}, { 'Content-Type': 'text/plain' })).status, 415);
  assert.equal((await server.sendProblem({}, { 'Content-Length': String(5 << 20) })).status, 413);
  assert.equal((await server.sendProblem({ tests: [{ input: 1 }] })).status, 400);
  assert.deepEqual(server.files(), before);

  assert.deepEqual(await server.sendProblem(), { status: 200, text: '{}' });
  assert.equal(server.shop.read('a-sum/sample_1.out'), '3\n');
  assert.match(server.shop.read('a-sum/metadata.yaml'), /timeLimitMs: 2000\nmemoryLimitMb: 256/);
  server.shop.write('a-sum/sample_1.out', 'mine\n');
  await server.sendProblem();
  await server.sendProblem({ url: 'https://judge.example/2/A' });
  await server.sendProblem({ name: '../../sum', url: 'https://judge.example/3/A' });
  assert.equal(server.shop.read('a-sum/sample_1.out'), 'mine\n');
  assert.deepEqual((await server.ask('/arrivals')).arrivals.map(({ problem }) => problem),
    ['./a-sum', './a-sum', './a-sum-2', './sum-2']);
});

serverTest('Companion keeps the files of input and output', async (server) => {
  const output = { type: 'file', fileName: 'cow.out' };
  await server.sendProblem({ input: { type: 'file', fileName: 'cow.in' }, output });
  assert.match(server.shop.read('a-sum/metadata.yaml'), /input_file: "cow.in"\noutput_file: "cow.out"/);
  await server.sendProblem({ url: 'https://judge.example/2/A', input: { type: 'regex', pattern: '.*' }, output });
  assert.doesNotMatch(server.shop.read('a-sum-2/metadata.yaml'), /_file/);
});

serverTest('twenty checks at once each get their own result', async (server) => {
  const results = Array.from({ length: 20 }, async (_, index) => {
    const code = wrongFrom(index + 10);
    const { job } = await server.ask('/check', { problem: './sum', language: 'c', code });
    return (await server.finished(job)).results[0];
  });
  assert.equal((await server.send('/')).status, 200);
  for (const [index, { verdict, input }] of (await Promise.all(results)).entries()) {
    assert.deepEqual([verdict, input], ['wrong-answer', `${index + 10} 0\n`]);
  }
});

serverTest('a cancel ends the check and its processes', async (server) => {
  const { job, areGone } = await runningCheck(server);
  await server.ask('/cancel', { job });
  assert.equal((await server.finished(job)).cancelled, true);
  await until(areGone);
});

serverTest('a check that nobody follows is cancelled', async (server) => {
  await until((await runningCheck(server)).areGone);
});

serverTest('Ctrl-C leaves no process', async (server) => {
  const { areGone } = await runningCheck(server);
  await server.stop();
  await until(areGone);
});
