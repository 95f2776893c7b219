// A running `upsolve serve` on a free port, in a scratch folder with a home of its own.
'use strict';

const assert = require('assert/strict');
const { execFileSync, spawn } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const http = require('http');
const path = require('path');
const { setTimeout: sleep } = require('timers/promises');
const { Workshop } = require('./workshop');

const SOURCES = path.join(__dirname, '..', '..');
const MILLISECONDS_OF_PATIENCE = 90000;

/** Waits until `look` gives something, and returns it. */
async function until(look, what = String(look)) {
  for (const deadline = Date.now() + MILLISECONDS_OF_PATIENCE; Date.now() < deadline; await sleep(40)) {
    const seen = await look();
    if (seen) return seen;
  }
  assert.fail(`waited in vain for ${what}`);
}

class Served {
  constructor() {
    this.shop = new Workshop();
    this.home = new Workshop();
    this.environment = {
      ...process.env,
      XDG_STATE_HOME: this.home.path('state'),
      XDG_CONFIG_HOME: this.home.path('config'),
      XDG_DATA_HOME: this.home.path('data'),
      // git takes the known collections from local folders, and can reach nothing else.
      GIT_ALLOW_PROTOCOL: 'file',
      GIT_CONFIG_COUNT: '2',
      GIT_CONFIG_KEY_0: `url.file://${this.home.path('testcase-ac')}.insteadOf`,
      GIT_CONFIG_VALUE_0: 'https://github.com/testcase-ac/testcase-ac',
      GIT_CONFIG_KEY_1: `url.file://${this.home.path('leetcode')}.insteadOf`,
      GIT_CONFIG_VALUE_1: 'https://github.com/doocs/leetcode',
      no_proxy: '127.0.0.1',
    };
  }

  copyExample(name) {
    fs.cpSync(path.join(SOURCES, 'examples', name), this.shop.path(name), { recursive: true });
  }

  async start(port = '0') {
    this.process = spawn(process.env.UPSOLVE_BINARY, ['serve', '--port', port],
      { cwd: this.shop.folder, env: this.environment, stdio: ['ignore', 'pipe', 'inherit'] });
    this.url = new URL(String(await once(this.process.stdout, 'data')).trim());
    this.secret = this.url.searchParams.get('secret');
  }

  /** As Ctrl-C does. */
  async stop() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill('SIGINT');
    await once(this.process, 'exit');
  }

  /** On the port that it had, as by default. */
  async restart() {
    await this.stop();
    await this.start(this.url.port);
  }

  /** Makes the local repository that stands for a known collection. */
  publishCollection(name, files) {
    for (const [file, text] of Object.entries(files)) this.home.write(`${name}/${file}`, text);
    for (const words of [['init'], ['add', '.'], ['-c', 'user.name=t', '-c', 'user.email=t', 'commit', '-m', 'Add']]) {
      execFileSync('git', words, { cwd: this.home.path(name), stdio: 'ignore' });
    }
  }

  async remove() {
    await this.stop();
    this.shop.remove();
    this.home.remove();
  }

  /** A GET, or with `fields` a POST. A header that is null is left out. */
  send(route, fields, changedHeaders = {}) {
    const body = fields === undefined ? '' : JSON.stringify(fields);
    const headers = Object.fromEntries(Object.entries({
      'X-Upsolve-Secret': this.secret, 'Content-Type': 'application/json', ...changedHeaders,
    }).filter(([, value]) => value !== null));
    return new Promise((resolve, reject) => {
      const options = { method: body ? 'POST' : 'GET', headers, agent: false };
      http.request(new URL(route, this.url), options, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => { text += chunk; })
          .on('end', () => resolve({ status: response.statusCode, text }));
      }).on('error', reject).end(body);
    });
  }

  async ask(route, fields) {
    const { status, text } = await this.send(route, fields);
    assert.equal(status, 200, text);
    return JSON.parse(text);
  }

  /** The last news of a job. */
  finished(job) {
    return until(async () => {
      const news = await this.ask(`/job?job=${job}`);
      return news.done && news;
    });
  }

  /** As Competitive Companion does. */
  sendProblem(changes = {}, headers = {}) {
    return this.send('/', {
      name: 'A. Sum', url: 'https://judge.example/1/A', timeLimit: 2000, memoryLimit: 256,
      tests: [{ input: '1 2\n', output: '3\n' }], ...changes,
    }, { 'X-Upsolve-Secret': null, Origin: 'chrome-extension://abc', ...headers });
  }

  files() {
    return fs.readdirSync(this.shop.folder, { recursive: true }).sort();
  }

  /** The ids of the processes that descend from the server. */
  descendants() {
    const parents = fs.readdirSync('/proc').filter(Number).map((id) => [Number(id), statusOf(id).parent]);
    const below = (parent) => parents.filter(([, of]) => of === parent).flatMap(([id]) => [id, ...below(id)]);
    return below(this.process.pid);
  }
}

function statusOf(id) {
  try {
    const [state, parent] = fs.readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').pop().split(' ');
    return { isAlive: state !== 'Z', parent: Number(parent) };
  } catch (_) {
    return { isAlive: false };
  }
}

function program(name) {
  return fs.readFileSync(path.join(SOURCES, name), 'utf8');
}

module.exports = { Served, program, statusOf, until };
