// What a user does on the local page, in either browser.
'use strict';

const assert = require('assert/strict');
const { until } = require('./served');

class User {
  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
  }

  async open(view = {}, lang = 'en') {
    await this.browser.open(new URL(`${this.server.url}&lang=${lang}`), view);
    await this.sees('h1', /upsolve/);
  }

  async sees(selector, pattern) {
    const shown = async () => (await this.browser.texts(selector)).some((text) => pattern.test(text));
    await until(shown).catch(async () => {
      assert.fail(`no ${pattern} in ${selector}, on a page that says: ${await this.browser.texts('main')}`);
    });
  }

  async fill(selector, text) {
    await this.browser.click(selector);
    await this.browser.run((wanted) => document.querySelector(wanted).select(), selector);
    await this.browser.type(text);
  }

  async choose(words, id) {
    await this.fill('.finder input', words);
    await this.sees('.found li:first-child code', id);
    await this.browser.click('.found li');
    await this.sees('.chosen b', id);
  }

  /** Drops a file on an editor. */
  async drop(code, editor = '.CodeMirror') {
    await this.browser.run((wanted, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'a'));
      document.querySelector(wanted).dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, editor, code);
    await this.sees(`${editor} .CodeMirror-line`, new RegExp(`^${code.split('\n')[0].replace(/\W/g, '\\$&')}$`));
  }

  select(selector, value) {
    return this.browser.run((wanted, chosen) => {
      Object.assign(document.querySelector(wanted), { value: chosen }).dispatchEvent(new Event('change'));
    }, selector, value);
  }

  async check(verdict) {
    await this.browser.click('.check');
    await this.sees('.result .verdict', verdict);
  }
}

module.exports = { User };
