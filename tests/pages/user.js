// What a user does on the local page, in either browser.
'use strict';

const assert = require('assert/strict');
const { test } = require('node:test');
const { Browser, CHROMIUM } = require('./browser');
const { needs } = require('./needs');
const { Served, until } = require('./served');

class User {
  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
  }

  async open(view = {}, lang = 'en') {
    await this.browser.open(new URL(`${this.server.url}${lang && `&lang=${lang}`}`), view);
    await this.sees('h1', /./);
  }

  async sees(selector, pattern) {
    const shown = async () => (await this.browser.texts(selector)).some((text) => pattern.test(text));
    await until(shown).catch(async () => {
      assert.fail(`no ${pattern} in ${selector}, on a page that says: ${await this.visibleText()}`);
    });
  }

  visibleText() {
    return this.browser.run(() => document.body.innerText);
  }

  async fill(selector, text) {
    await this.browser.click(selector);
    await this.browser.run((wanted) => document.querySelector(wanted).select(), selector);
    await this.browser.type(text);
  }

  async choose(words, id) {
    await this.fill('.finder input', words);
    await this.sees('.found:not([hidden]) li:first-child code', id);
    await this.browser.click('.found li');
    await this.sees('h1 code', id);
  }

  async addCollection(name) {
    await this.browser.click('.finder input');
    await this.sees(`.found:not([hidden]) .add-${name}`, /./);
    await this.browser.click(`.add-${name}`);
    await until(async () => (await this.browser.texts(`.add-${name}`)).length === 0);
  }

  /** `content` is a text, or a list of bytes. */
  dropFile(selector, name, content, copies = 1) {
    return this.browser.run((wanted, file, given, count) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(count).fill(Array.isArray(given) ? new Uint8Array(given) : given), file));
      document.querySelector(wanted).dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, selector, name, content, copies);
  }

  /** Drops a file on an editor. */
  async drop(code, place = '.program') {
    await this.dropFile(`${place} .CodeMirror`, 'a', code);
    await until(async () => await this.code(place) === code);
  }

  /** Into the field that has the focus. `kinds` are the clipboard's texts, by their types. */
  pasteHere(kinds) {
    return this.browser.run((given) => {
      const clipboardData = new DataTransfer();
      for (const [type, text] of Object.entries(given)) clipboardData.setData(type, text);
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(event);
    }, kinds);
  }

  /** Over all that an editor holds. */
  async paste(code, place = '.program') {
    await this.browser.click(`${place} .CodeMirror`);
    await this.browser.press('a', { control: true });
    await this.pasteHere({ 'text/plain': code });
  }

  /** At the end of an editor's text. */
  async type(text, place = '.program') {
    await this.browser.click(`${place} .CodeMirror`);
    await this.browser.press('End', { control: true });
    await this.browser.type(text);
    await this.browser.settle();
  }

  code(place = '.program') {
    return this.browser.run((wanted) => document.querySelector(`${wanted} .CodeMirror`).CodeMirror.getValue(), place);
  }

  value(selector) {
    return this.browser.run((wanted) => document.querySelector(wanted).value, selector);
  }

  /** The lines of an editor that have a class, from 1. */
  linesMarked(name, place = '.program') {
    return this.browser.run((wanted, mark) => {
      const mirror = document.querySelector(`${wanted} .CodeMirror`).CodeMirror;
      return Array.from({ length: mirror.lineCount() }, (_, at) => at + 1)
        .filter((line) => mirror.lineInfo(line - 1).bgClass === mark);
    }, place, name);
  }

  select(selector, value) {
    return this.browser.run((wanted, chosen) => {
      Object.assign(document.querySelector(wanted), { value: chosen }).dispatchEvent(new Event('change'));
    }, selector, value);
  }

  /** Brings back the earlier version whose entry shows these words. */
  async restore(words, place = '.sources') {
    const entry = () => this.browser.run((wanted, sought) => {
      const list = document.querySelector(`${wanted} .versions`);
      list.dispatchEvent(new Event('pointerenter'));
      return [...list.options].find((option) => option.text.includes(sought))?.value;
    }, place, words);
    await this.select(`${place} .versions`, await until(entry, `a version with ${words}`));
  }

  async openPart(key) {
    await this.browser.click('.tab-parts');
    if (await this.browser.count(`.part-${key}[open]`) === 0) await this.browser.click(`.part-${key} > summary`);
  }

  /** Waits for the verdict of a new check, and then for that check's end. */
  async check(verdict) {
    await this.browser.run(() => document.querySelector('.result').replaceChildren());
    await this.browser.click('.check');
    await this.sees('.result .verdict', verdict);
    await this.sees('.program .progress', /^$/);
  }
}

/** Runs a job with a server of its own. One whose name speaks of a line gets time to find that. */
async function onAServer(browser, name, job) {
  const server = new Served();
  for (const example of ['stress', 'diameter']) server.copyExample(example);
  // The time is ample, so that a busy machine finds the line too.
  server.environment.UPSOLVE_DIAGNOSE = /its line/.test(name) ? '80' : '0';
  await server.start();
  try {
    await job(new User(browser, server), { browser, server, shop: server.shop });
  } finally {
    await server.remove();
  }
}

/** `jobs` are tests by their names. None may leave an error in the console. */
function inChromium(jobs) {
  test('in Chromium', needs(CHROMIUM), async (suite) => {
    const browser = await Browser.start();
    for (const [name, job] of Object.entries(jobs)) {
      await suite.test(name, async () => {
        await onAServer(browser, name, job);
        assert.deepEqual(browser.complaints.filter((complaint) => !complaint.includes('"network"')), []);
      });
    }
    await browser.close();
  });
}

module.exports = { User, inChromium, onAServer };
