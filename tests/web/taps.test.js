// The second tap of a double tap must not land on whatever has moved under the finger.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  PHONE,
  click,
  pointOf,
  sees,
  set,
  settled,
  tap,
  texts,
  topOf,
  visit
} = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

/**
 * Tap one place on the screen twice. The page has time to answer the first tap, but its clock
 * stands still.
 * @param {Page} page @param {string} selector
 * @param {string} watched what the second tap must leave alone
 */
async function tapTwice(page, selector, watched) {
  const point = await pointOf(page, selector);
  const seen = [];
  for (let taps = 0; taps < 2; taps++) {
    await page.touchscreen.tap(...point);
    await topOf(page, 'main');
    await topOf(page, 'main');
    seen.push([await page.evaluate(() => location.href), await texts(page, watched)]);
  }
  assert.deepEqual(seen[1], seen[0]);
}

for (const height of [560, 664, 760]) {
  const screen = { ...PHONE, height };

  test(`a double tap on Undo gives no answer away, at ${height} px`, () =>
    visit(
      'your-input.html',
      async page => {
        await set(page, 'textarea', '55 8');
        await tap(page, '.clear');
        await tapTwice(page, '#input .undo', '.part .answer');
        assert.deepEqual(await texts(page, '.part .answer'), ['', '']);
      },
      { screen }
    ));

  test(`a double tap on the worksheet does one thing, at ${height} px`, () =>
    visit(
      'find-my-mistake.html?valley',
      async page => {
        for (const button of ['.restart', '.check', '.remove']) {
          for (let crashes = 0; crashes < 2; crashes++) {
            await settled(page);
            await page.select('.outcome', 'crashed');
            await tap(page, '.check');
          }
          await settled(page);
          await page.select('.outcome', 'crashed');
          await tapTwice(page, button, '#worksheet .given, #worksheet .status');
        }
      },
      { screen }
    ));
}

test('a button that stays under the finger can be tapped twice', () =>
  visit(
    'blizzard-valley.html',
    async page => {
      const point = await pointOf(page, '#walk [value=W]');
      await page.touchscreen.tap(...point);
      await page.touchscreen.tap(...point);
      await sees(page, '#walk .status', 'Minute 2');
    },
    { screen: PHONE }
  ));

test('a held Backspace stops at minute 0', () =>
  visit('blizzard-valley.html', async page => {
    for (const button of ['[value=W]', '[value=W]', '.restart', '[value=D]'])
      await click(page, `#walk ${button}`);
    await page.focus('#walk canvas');
    for (let repeats = 0; repeats < 2; repeats++) await page.keyboard.down('Backspace');
    await page.keyboard.up('Backspace');
    await topOf(page, '#walk');
    await topOf(page, '#walk');
    assert.match((await texts(page, '#walk .status'))[0], /^Minute 0/);
    await page.keyboard.press('Backspace');
    await sees(page, '#walk .status', 'Minute 2');
  }));
