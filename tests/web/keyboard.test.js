// With no mouse, whatever has the focus must be in sight.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { DESK, appears, click, inView, sees, until, visit } = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

const NARROW = { width: 1024, height: 600 };

/** @param {Page} page @param {number} presses of Tab; if negative, of Shift and Tab */
async function tabInSight(page, presses) {
  if (presses < 0) await page.keyboard.down('Shift');
  for (let left = Math.abs(presses); left > 0; left--) {
    await page.keyboard.press('Tab');
    assert.equal(
      await page.evaluate(() => {
        const focused = document.activeElement;
        const [{ x, y, width, height }] = focused.getClientRects();
        const isInSight = focused.contains(
          document.elementFromPoint(x + width / 2, y + height / 2)
        );
        return isInSight || focused === document.body ? '' : `hidden: ${focused.textContent}`;
      }),
      ''
    );
  }
  await page.keyboard.up('Shift');
}

for (const screen of [{ ...DESK, height: 600 }, NARROW]) {
  test(`no link of the contents hides under the search box at ${screen.width} px`, () =>
    visit(
      'blizzard-valley.html',
      async page => {
        if (screen === NARROW) await click(page, '.to-contents');
        await page.focus('#contents > ol:last-child li:last-child a');
        await tabInSight(page, -(await page.$$eval('#contents a', links => links.length)));
        await appears(page, '.finder input:focus');
      },
      { screen }
    ));

  test(`a slash goes to the search at ${screen.width} px, unless it is being typed`, () =>
    visit(
      'your-input.html',
      async page => {
        await page.type('textarea', '/');
        await appears(page, 'textarea:focus');
        await page.focus('.choose');
        await page.keyboard.type('/period');
        await sees(page, '.finder li', 'period');
        await inView(page, '.finder input');
      },
      { screen }
    ));
}

test('Tab does not go on into the text behind the contents', () =>
  visit(
    'blizzard-valley.html',
    async page => {
      await click(page, '.to-contents');
      await page.focus('#contents > ol:last-child li:last-child a');
      await tabInSight(page, 1);
      assert.deepEqual(
        await page.evaluate(() => [scrollY, document.activeElement.closest('main')]),
        [0, null]
      );
      await page.focus('#contents ol ol a');
      await page.keyboard.press('Enter');
      await page.keyboard.press('Tab');
      await until(
        () => page.evaluate(() => document.activeElement.closest('main') !== null),
        () => 'the text cannot be reached'
      );
    },
    { screen: NARROW }
  ));
