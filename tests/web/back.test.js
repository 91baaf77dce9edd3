// After Back, a page is as the reader left it.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  appears,
  click,
  example,
  inView,
  leaveAndReturn,
  sees,
  set,
  texts,
  visit
} = require('./browser.js');

/**
 * A browser may keep the whole page alive for Back. A reload is what the page goes through when it
 * does not.
 * @type {Record<string, (page: import('./browser.js').Page) => Promise<unknown>>}
 */
const RETURNS = { Back: leaveAndReturn, 'a reload': page => page.reload() };

for (const [name, comeBack] of Object.entries(RETURNS)) {
  test(`the duel's figures and its opened chunks survive ${name}`, () =>
    visit('wizards-duel.html', async page => {
      await set(page, '#fight .hp', 71);
      await set(page, '#fight .damage', 10);
      await sees(page, '[data-field=boss]', '71');
      await click(page, '#fight .spells button');
      await sees(page, '#fight .status', 'spent 53');
      await click(page, '#recursion .memo');
      await appears(page, '#recursion .position[max="22"]');
      await set(page, '#recursion .position', 10);
      await click(page, '#day22-duel-c pre .name[href="#day22-the-duels-types"]');
      await click(page, '#day22-duel-c pre .name[href="#day22-the-memo"]');
      const opened = await texts(page, '.opened');
      await page.$eval('#day22-the-memoized-recursion', chunk => chunk.scrollIntoView());
      await comeBack(page);
      await sees(page, '#fight .status', 'spent 53');
      assert.deepEqual(await texts(page, '#fight .gauges b'), ['40', '0', '447', '0', '67', '0']);
      await sees(page, '#recursion .status', 'with no memo we must solve it again');
      assert.equal(opened.length, 2);
      assert.deepEqual(await texts(page, '.opened'), opened);
      await inView(page, '#day22-the-memoized-recursion');
    }));

  test(`the valley's figures survive ${name}`, () =>
    visit('blizzard-valley.html', async page => {
      await page.select('#walk .valley', '');
      await click(page, '#walk [value=W]');
      await sees(page, '#walk .status', 'Minute 1');
      await set(page, '#look-back .minute', 9);
      await page.focus('#look-back .now');
      await page.keyboard.press('ArrowDown');
      await sees(page, '#look-back .status', 'Cell (1, 1)');
      await page.select('#wrapping .valley', example('twin-a.txt'));
      await appears(page, '#wrapping .layers div:nth-child(15)');
      await set(page, '#wrapping .position', 999);
      await sees(page, '#wrapping .status', 'takes 48');
      const figures = () =>
        page.$$eval('.panel .status, .panel canvas', all =>
          all.map(one => one.toDataURL?.() ?? one.textContent)
        );
      const before = await figures();
      await comeBack(page);
      const expected = { walk: 'Minute 1', 'look-back': 'minute 9', wrapping: 'takes 48' };
      for (const [id, words] of Object.entries(expected)) await sees(page, `#${id} .status`, words);
      const again = await figures();
      assert(
        before.length > 20 &&
          again.length === before.length &&
          again.every((figure, i) => figure === before[i])
      );
    }));

  test(`the frontier survives ${name}`, () =>
    visit('words-and-cycles.html', async page => {
      await appears(page, '#frontier .forward[aria-disabled=false]');
      await page.select('#frontier .valley', '');
      await appears(page, '#frontier .position[max="249"]');
      await set(page, '#frontier .position', 200);
      await sees(page, '#frontier .status', 'At minute 200');
      const picture = () => page.$eval('#frontier canvas', canvas => canvas.toDataURL());
      const before = await picture();
      await comeBack(page);
      await sees(page, '#frontier .status', 'At minute 200');
      assert.equal(await picture(), before);
    }));
}

test('what the reader has done is saved when the page is hidden', () =>
  visit('your-input.html', async page => {
    await set(page, 'textarea', '55 8');
    assert.match(
      await page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
        return JSON.stringify(sessionStorage);
      }),
      /55 8/
    );
  }));
