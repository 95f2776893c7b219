// Headless Chromium, driven through the DevTools protocol on a pipe. It needs no package, opens no
// port, starts from an empty profile and resolves no host.
'use strict';

const { spawn } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { pathToFileURL } = require('url');

const KEY_CODES = {
  Enter: 13, ' ': 32, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, a: 65, z: 90,
};
const CONTROL = 2;
const SHIFT = 8;
const CHROMIUM = process.env.CHROMIUM || 'chromium';

class Browser {
  /** Starts the browser that $CHROMIUM names, or else `chromium`, with one tab. */
  static async start() {
    const browser = new Browser();
    await once(browser.process, 'spawn');
    await browser.openTab();
    return browser;
  }

  /** Returns the new tab, which is then the one that all calls act on. */
  async openTab() {
    this.sessionId = undefined;
    const { targetId } = await this.send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await this.send('Target.attachToTarget', { targetId, flatten: true });
    this.sessionId = sessionId;
    for (const domain of ['Page', 'Runtime', 'Log', 'Network']) await this.send(`${domain}.enable`);
    return sessionId;
  }

  switchTo(tab) {
    this.sessionId = tab;
    return this.send('Page.bringToFront');
  }

  constructor() {
    this.profile = fs.mkdtempSync(path.join(os.tmpdir(), 'upsolve-chromium-'));
    const flags = [
      '--headless', '--remote-debugging-pipe', `--user-data-dir=${this.profile}`, '--disable-gpu',
      '--no-first-run', '--disable-background-networking', '--disable-component-update',
      '--disable-sync', '--disable-quic', '--disable-dev-shm-usage', '--hide-scrollbars',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ];
    // Chromium will not start as root with its own sandbox.
    if (process.getuid() === 0) flags.push('--no-sandbox');
    this.process = spawn(CHROMIUM, flags, {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    });
    this.calls = new Map();
    this.lastId = 0;
    /** Since the last `open`: every address asked for, and all that reached the console. */
    this.requests = [];
    this.complaints = [];

    let unread = '';
    this.process.stdio[4].setEncoding('utf8').on('data', (chunk) => {
      const messages = (unread + chunk).split('\0');
      unread = messages.pop();
      for (const message of messages) this.receive(JSON.parse(message));
    });
    this.process.on('exit', () => {
      for (const call of this.calls.values()) call.reject(new Error('Chromium ended early'));
    });
  }

  send(method, params = {}) {
    const id = ++this.lastId;
    const sessionId = method === 'Browser.close' ? undefined : this.sessionId;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => this.calls.set(id, { resolve, reject }));
  }

  receive({ id, result, error, method, params }) {
    if (id) {
      const call = this.calls.get(id);
      this.calls.delete(id);
      if (error) call.reject(new Error(error.message));
      else call.resolve(result);
    } else if (method === 'Page.loadEventFired') {
      if (this.onLoad) this.onLoad();
    } else if (method === 'Network.requestWillBeSent') {
      this.requests.push(params.request.url);
    } else if (/^(Log.entryAdded|Runtime.consoleAPICalled|Runtime.exceptionThrown)$/.test(method)) {
      this.complaints.push(JSON.stringify(params));
    }
  }

  /** `page` is a path or a URL object. */
  async open(page, { width = 1100, height = 800, dark = false, still = true, scale = 1 } = {}) {
    await this.send('Emulation.setDeviceMetricsOverride',
      { width, height, deviceScaleFactor: scale, mobile: false });
    await this.send('Emulation.setEmulatedMedia', {
      features: [
        { name: 'prefers-color-scheme', value: dark ? 'dark' : 'light' },
        { name: 'prefers-reduced-motion', value: still ? 'reduce' : 'no-preference' },
      ],
    });
    this.requests = [];
    this.complaints = [];
    const loaded = new Promise((resolve) => { this.onLoad = resolve; });
    await this.send('Page.navigate', { url: (page instanceof URL ? page : pathToFileURL(page)).href });
    await loaded;
  }

  /** Goes to an empty page, and returns as the Back button does. */
  async leaveAndReturn() {
    const { currentIndex, entries } = await this.send('Page.getNavigationHistory');
    for (const [method, params] of [
      ['Page.navigate', { url: 'about:blank' }],
      ['Page.navigateToHistoryEntry', { entryId: entries[currentIndex].id }],
    ]) {
      const loaded = new Promise((resolve) => { this.onLoad = resolve; });
      await this.send(method, params);
      await loaded;
    }
    await this.settle();
  }

  /** Calls a function inside the page, and returns its result. */
  async run(inPage, ...values) {
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', {
      expression: `(${inPage})(...${JSON.stringify(values)})`,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  text(selector) {
    return this.run((wanted) => document.querySelector(wanted).textContent, selector);
  }

  texts(selector) {
    return this.run((wanted) => [...document.querySelectorAll(wanted)].map((element) => element.textContent), selector);
  }

  /** How many elements match and are displayed. */
  count(selector) {
    return this.run((wanted) => [...document.querySelectorAll(wanted)]
      .filter((element) => element.checkVisibility()).length, selector);
  }

  /** Waits for the page to draw what the last action changed. */
  settle() {
    return this.run(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** A real click, at a fraction of the element's width. */
  async click(selector, across = 0.5) {
    const { x, y } = await this.run((wanted, fraction) => {
      const element = document.querySelector(wanted);
      element.scrollIntoView({ block: 'center' });
      const box = element.getBoundingClientRect();
      return { x: box.left + box.width * fraction, y: box.top + box.height / 2 };
    }, selector, across);
    for (const type of ['mousePressed', 'mouseReleased']) {
      await this.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
    }
    await this.settle();
  }

  async press(key, { shift = false, control = false } = {}) {
    for (const type of ['keyDown', 'keyUp']) {
      await this.send('Input.dispatchKeyEvent',
        { type, key, windowsVirtualKeyCode: KEY_CODES[key], modifiers: (shift ? SHIFT : 0) | (control ? CONTROL : 0) });
    }
  }

  /** Into the field that has the focus. */
  type(text) {
    return this.send('Input.insertText', { text });
  }

  /** Saves one element, or the whole page, as a PNG. */
  async screenshot(file, selector = 'html') {
    const clip = await this.run((wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return { x: x + window.scrollX, y: y + window.scrollY, width, height, scale: 1 };
    }, selector);
    const { data } = await this.send('Page.captureScreenshot', { clip, captureBeyondViewport: true });
    fs.writeFileSync(file, data, 'base64');
  }

  async close() {
    const ended = once(this.process, 'exit');
    this.send('Browser.close').catch(() => {}); // It may end before it answers.
    await ended;
    fs.rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

module.exports = { Browser, CHROMIUM };
