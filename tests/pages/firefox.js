// Headless Firefox, driven through its Marionette protocol on a loopback port that it picks. It
// starts from an empty profile and resolves no host.
'use strict';

const { spawn } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const net = require('net');
const { until } = require('./served');
const { Workshop } = require('./workshop');

const FIREFOX = 'firefox-esr';
const PREFERENCES = { 'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0 };

/** Has those methods of `Browser` that the main job needs. */
class Firefox {
  static async start() {
    const firefox = new Firefox();
    const portFile = firefox.profile.path('MarionetteActivePort');
    const port = await until(() => fs.existsSync(portFile) && Number(fs.readFileSync(portFile, 'utf8')));
    firefox.connect(port);
    await firefox.send('WebDriver:NewSession');
    return firefox;
  }

  constructor() {
    this.profile = new Workshop();
    this.profile.write('user.js',
      Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`).join(''));
    this.process = spawn(FIREFOX, ['--headless', '--marionette', '--no-remote', '--profile', this.profile.folder],
      { stdio: 'ignore', env: { ...process.env, HOME: this.profile.folder } });
    this.calls = [];
    this.unread = Buffer.alloc(0);
  }

  connect(port) {
    this.socket = net.connect(port, '127.0.0.1').on('data', (chunk) => this.receive(chunk));
  }

  send(command, parameters = {}) {
    const message = JSON.stringify([0, this.calls.length, command, parameters]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    return new Promise((resolve, reject) => this.calls.push({ resolve, reject }));
  }

  /** A message is its length, a colon, and JSON. */
  receive(chunk) {
    this.unread = Buffer.concat([this.unread, chunk]);
    const start = this.unread.indexOf(':') + 1;
    const end = start + parseInt(this.unread.subarray(0, start), 10);
    if (start === 0 || end > this.unread.length) return;
    const message = JSON.parse(this.unread.subarray(start, end));
    if (Array.isArray(message)) {
      const [, id, error, result] = message;
      if (error) this.calls[id].reject(new Error(error.message));
      else this.calls[id].resolve(result && result.value);
    }
    this.unread = this.unread.subarray(end);
    this.receive(Buffer.alloc(0));
  }

  open(url) {
    return this.send('WebDriver:Navigate', { url: url.href });
  }

  run(inPage, ...args) {
    return this.send('WebDriver:ExecuteScript', { script: `return (${inPage})(...arguments);`, args });
  }

  texts(selector) {
    return this.run((wanted) => [...document.querySelectorAll(wanted)].map((element) => element.textContent), selector);
  }

  async click(selector) {
    const element = await this.send('WebDriver:FindElement', { using: 'css selector', value: selector });
    await this.send('WebDriver:ElementClick', { id: Object.values(element)[0] });
  }

  async type(text) {
    const element = await this.send('WebDriver:GetActiveElement');
    await this.send('WebDriver:ElementSendKeys', { id: Object.values(element)[0], text });
  }

  async close() {
    this.socket.destroy();
    this.process.kill();
    await once(this.process, 'exit');
    this.profile.remove();
  }
}

module.exports = { Firefox, FIREFOX };
