// A scratch folder in which the tests run the real command.
'use strict';

const assert = require('assert/strict');
const { spawnSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');

class Workshop {
  constructor() {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'upsolve-pages-'));
    this.pagesMade = 0;
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
    return name;
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  /** `options` are those of spawnSync, such as `input`. */
  run(words, options = {}) {
    const env = { ...process.env, XDG_STATE_HOME: this.path('.state') };
    return spawnSync(process.env.UPSOLVE_BINARY, words, { cwd: this.folder, encoding: 'utf8', env, ...options });
  }

  /** The path of the page that a command writes. */
  page(words, input) {
    const name = `page-${++this.pagesMade}.html`;
    const { status, stderr } = this.run([...words, '--html', name], { input });
    assert.ok([0, 1, 5].includes(status), stderr);
    return this.path(name);
  }

  remove() {
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** A line of `check --json`: a wrong answer to rain, but for the changes. */
function savedResult(changes = {}, found = {}) {
  const counterexample = {
    input: '3 4\n3 0 0 3\n', expected: '6\n', actual: '0\n', stderr: '', truncated: false, ...found,
  };
  return `${JSON.stringify({
    version: 1, problem: 'rain', solution: 'rain.py', language: 'python', verdict: 'wrong-answer',
    inputs: 9, runs: 41, seconds: 0.3, seed: 1, sandbox: true, message: null, counterexample,
    diagnosis: null, adaptations: [], warnings: [], ...changes,
  })}\n`;
}

module.exports = { Workshop, savedResult };
