// Take the README's picture of the web edition. Usage: picture.js FILE
'use strict';
const { sees, set, visit } = require('./browser.js');

visit(
  'wizards-duel.html#recursion',
  async page => {
    await sees(page, '#recursion .status', 'The search begins');
    await set(page, '#recursion .position', 18);
    await page.$eval('#recursion', panel => panel.scrollIntoView());
    await sees(page, '[aria-current=location]', 'Watching the memo');
    await page.screenshot({ path: process.argv[2] });
  },
  {
    screen: { width: 1100, height: 860 },
    media: { 'prefers-reduced-motion': 'reduce', 'prefers-color-scheme': 'light' }
  }
);
