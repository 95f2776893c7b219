// From each way of naming a problem to word that the program is fixed, with no file and no terminal.
'use strict';

const assert = require('assert/strict');
const { once } = require('events');
const http = require('http');
const { ACCEPTED, KOREAN_STATEMENT, LEETCODE, STATEMENT, functionBut, peaksBut } = require('./problems');
const { inChromium } = require('./user');

const WORDS = {
  en: { statement: STATEMENT, wrong: /wrong answer/, passed: /passed/, fixed: /the earlier failure is fixed/ },
  ko: { statement: KOREAN_STATEMENT, wrong: /틀렸습니다/, passed: /통과|맞았/, fixed: /[가-힣]/ },
};

/** No flag is named, and in Korean no two English words stand together outside code and names. */
async function readsWell(user, lang) {
  const prose = await user.browser.run(() => {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      const isQuoted = parent.closest('pre, code, textarea, .CodeMirror, h1, .problem, .statement-text, .arrivals');
      if (!isQuoted) texts.push(data);
    }
    return texts.join('\n');
  });
  assert.doesNotMatch(prose, /--[a-z]/);
  if (lang === 'ko') assert.doesNotMatch(prose, /\b[a-z]{2,} [a-z]{2,}\b/i);
}

async function toTheFix(user, lang, programBut) {
  await user.paste(programBut(1));
  await user.check(WORDS[lang].wrong);
  assert.deepEqual(await user.linesMarked('faulty'), [4]);
  await user.browser.click('.reveal');
  await user.sees('.edit del', /- 1/);
  await readsWell(user, lang);
  await user.paste(programBut(0));
  await user.check(WORDS[lang].passed);
  await user.sees('.result .fixed', WORDS[lang].fixed);
  await readsWell(user, lang);
}

const JOURNEYS = {
  async 'a pasted statement'(user, lang) {
    const { statement } = WORDS[lang];
    await user.browser.click('.statement-source');
    await user.pasteHere({ 'text/html': statement, 'text/plain': statement.replace(/<.*?>/g, '') });
    await user.sees('.part-format[open] .examples pre', /\d/);
    assert.match(await user.code('.part-format'), /n: 1\.\.1_?000\n[^]*1e9/);
    await user.sees('.statement-text sup', /^9$/);
    await user.paste(ACCEPTED, '.part-reference');
    await toTheFix(user, lang, peaksBut);
  },

  async 'a Companion post'(user, lang) {
    const judge = http.createServer((_, response) => response.end(WORDS[lang].statement)).listen(0, '127.0.0.1');
    await once(judge, 'listening');
    try {
      const url = `http://127.0.0.1:${judge.address().port}/${lang}-${Date.now()}`;
      await user.server.sendProblem({ name: 'Peak', url, tests: [{ input: '3\n1 5 2\n', output: '5\n' }] });
      await user.sees('h1 code', /peak/);
      await user.paste(peaksBut(1));
      await user.check(WORDS[lang].passed);
      await readsWell(user, lang);
      await user.browser.click('.result [data-remedy=statement]');
      await user.browser.click('.part-statement .fetch');
      await user.sees('.lack [data-remedy=reference]', /./);
      await user.browser.click('.lack [data-remedy=reference]');
      await user.pasteHere({ 'text/plain': ACCEPTED });
      await toTheFix(user, lang, peaksBut);
    } finally {
      judge.close();
    }
  },

  async 'a LeetCode number'(user, lang) {
    user.server.publishCollection('leetcode', LEETCODE);
    await user.addCollection('leetcode');
    await user.choose('56', /^leetcode:56$/);
    await toTheFix(user, lang, functionBut);
  },
};

const [, , language] = process.argv;
inChromium(Object.fromEntries(Object.entries(JOURNEYS).map(([start, journey]) =>
  [`from ${start} to a counterexample, its line and a fix`, async (user) => {
    await user.open({}, language);
    await journey(user, language);
  }])));
