// node scripts/photograph.js PAGE STEP OUT: saves one step of an explanation's page as a PNG.
'use strict';

const { Browser } = require('../tests/pages/browser');

async function photograph(page, step, out) {
  const browser = await Browser.start();
  try {
    await browser.open(page, { width: 420, scale: 2 });
    for (let at = 1; at < Number(step); ++at) await browser.press('ArrowRight');
    await browser.screenshot(out, '.player');
  } finally {
    await browser.close();
  }
}

photograph(...process.argv.slice(2));
