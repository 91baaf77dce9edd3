// The input page keeps what the reader has done, and shows what it has found.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const {
  BUILD,
  PHONE,
  appears,
  click,
  example,
  glimpses,
  inView,
  leaveAndReturn,
  pixelsOf,
  run,
  sees,
  set,
  texts,
  visit
} = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

const PAGE = 'your-input.html';
const VALLEY = example('valley.txt');
const PART_2 = '.part[aria-label="Part 2"]';

/** @param {Page} page */
const inBox = page => page.$eval('textarea', box => box.value);

/** @param {Page} page @param {string} key */
async function pressWithControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** @param {Page} page */
async function workOnValley(page) {
  await set(page, 'textarea', VALLEY);
  await appears(page, PART_2);
  await page.type(`${PART_2} .claimed`, '56\n');
  await click(page, `${PART_2} .show-plan`);
  await sees(page, `${PART_2} .status`, 'Minute 0');
  await set(page, `${PART_2} .position`, 7);
}

/** @param {Page} page */
async function seesThatWork(page) {
  await sees(page, `${PART_2} .diagnosis`, 'too high');
  await sees(page, `${PART_2} .answer`, '54');
  await sees(page, `${PART_2} .status`, 'Minute 7');
  assert.equal(await inBox(page), VALLEY);
}

/**
 * @param {Page} page @param {string} selector @param {string} text
 * @returns {Promise<boolean>} whether the browser may act on it
 */
function drop(page, selector, text) {
  return page.$eval(
    selector,
    (target, dropped) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData('text', dropped);
      return target.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true })
      );
    },
    text
  );
}

test('a stray paste, drop or drag leaves the input and its results alone', () =>
  visit(PAGE, async page => {
    await page.$eval('header .home', link =>
      link.dispatchEvent(new DragEvent('dragstart', { bubbles: true }))
    );
    await drop(page, 'h1', 'index.html');
    assert.equal(await inBox(page), '');
    await page.$eval('header .home', link =>
      link.dispatchEvent(new DragEvent('dragend', { bubbles: true }))
    );
    await workOnValley(page);
    await page.$eval(`${PART_2} .claimed`, field => field.select() ?? field.focus());
    await pressWithControl(page, 'c');
    await page.focus(`${PART_2} .show-answer`);
    await pressWithControl(page, 'v');
    await sees(page, '.notice', 'Your input has been kept');
    assert(await drop(page, `${PART_2} .claimed`, '54'));
    assert(!(await drop(page, 'h1', 'index.html')));
    await seesThatWork(page);
    await click(page, '.clear');
    await pressWithControl(page, 'v');
    assert.equal(await inBox(page), '56');
  }));

test('Undo and Back bring back the input and its results', () =>
  visit(PAGE, async page => {
    await workOnValley(page);
    await click(page, '.clear');
    assert.deepEqual([await inBox(page), await texts(page, '#parts > *')], ['', []]);
    await click(page, '#input .undo');
    await seesThatWork(page);
    await click(page, '.example');
    await sees(page, '#input .status', 'is a boss');
    await pressWithControl(page, 'z');
    await seesThatWork(page);
    await leaveAndReturn(page);
    await seesThatWork(page);
  }));

test("a double tap on Clear or on an example leaves Undo with the reader's own input", () =>
  visit(PAGE, async page => {
    for (const buttons of [
      ['.clear', '.clear'],
      ['.example', '.example'],
      ['.clear', '.example']
    ]) {
      await set(page, 'textarea', '55 8');
      for (const button of buttons) await click(page, button);
      await click(page, '#input .undo');
      assert.equal(await inBox(page), '55 8');
    }
  }));

test('the results come into sight, and a huge number means no solution', () =>
  visit(
    PAGE,
    async page => {
      await click(page, '.example');
      await sees(page, '#input .status', 'Both parts');
      assert(
        await page.$eval(
          '.part h2',
          heading => heading.getBoundingClientRect().bottom <= innerHeight + 1
        )
      );
      await page.type(`${PART_2} .claimed`, '2147483647\n');
      await sees(page, `${PART_2} .diagnosis`, 'Wrong');
      assert.match((await texts(page, `${PART_2} .diagnosis`))[0], /there is a solution/);
    },
    { screen: { ...PHONE, height: 700 } }
  ));

test('a verdict goes when its number is changed', () =>
  visit(PAGE, async page => {
    await set(page, 'textarea', '55 8');
    await appears(page, PART_2);
    await page.type(`${PART_2} .claimed`, '1289\n');
    await sees(page, `${PART_2} .diagnosis`, 'Correct.');
    await set(page, `${PART_2} .claimed`, 1295);
    assert.deepEqual(await texts(page, `${PART_2} .diagnosis`), ['']);
  }));

test('a chosen file is shown, named in view on a small phone, and kept after Back', () =>
  visit(
    PAGE,
    async page => {
      await (await page.$('.chooser')).uploadFile(path.join(BUILD, 'examples', 'valley.txt'));
      await sees(page, '#input .status', 'The file valley.txt is a valley');
      await inView(page, '#input .status');
      await inView(page, '.part h2');
      assert.equal(await page.$eval('.chooser', chooser => chooser.offsetWidth), 0);
      await leaveAndReturn(page);
      await sees(page, '#input .status', 'is a valley');
      assert.equal(await inBox(page), VALLEY);
    },
    { screen: { ...PHONE, height: 600 } }
  ));

test('Undo does not read a file again, and a file that is too large to show says so', () =>
  visit(PAGE, async page => {
    const file = path.join(BUILD, `chosen-in-${process.pid}.txt`);
    const choose = async (/** @type {string} */ text) => {
      fs.writeFileSync(file, text);
      await (await page.$('.chooser')).uploadFile(file);
      await sees(page, '#input .status', 'Both parts');
      fs.rmSync(file);
      await click(page, '.clear');
    };
    await choose('55 8');
    await click(page, '#input .undo');
    await appears(page, PART_2);
    await click(page, '.clear');
    await glimpses(page, '#input .status', 'too large to show', () =>
      choose(`55 8${'\n'.repeat(2e6)}`)
    );
  }));

test('a fault is selected in the box, but not under the hands of someone typing', () =>
  visit(PAGE, async page => {
    const selected = () =>
      page.$eval('textarea', box => box.value.slice(box.selectionStart, box.selectionEnd));
    await drop(page, 'h1', VALLEY.replace('#.<..', '#.<😀.'));
    await sees(page, '#input .status', 'Line 3, column 4');
    assert.equal(await selected(), '😀');
    await page.keyboard.type('?');
    await sees(page, '.place mark', '?');
    assert.equal(await selected(), '');
    await click(page, '.locate');
    assert.equal(await selected(), '?');
  }));

test('a real trip starts close up, has a trail and a key, and plays on in a new view', () =>
  visit(
    PAGE,
    async page => {
      const canvas = `${PART_2} canvas`;
      await set(page, 'textarea', run('day24', ['--generate', '120x25']).out);
      await appears(page, PART_2);
      await click(page, `${PART_2} .show-plan`);
      await sees(page, `${PART_2} .status`, 'Minute 0');
      assert(await page.$eval(canvas, ({ offsetHeight }) => offsetHeight > 250));
      const disc = await pixelsOf(page, canvas, 'warm');
      await set(page, `${PART_2} .position`, 200);
      await sees(page, `${PART_2} .status`, 'Minute 200');
      assert((await pixelsOf(page, canvas, 'warm')) > disc + 150);
      assert.match(
        await page.$eval(PART_2, part => part.innerText),
        /its trail[^]*blizzard[^]*U is up/
      );
      assert((await pixelsOf(page, canvas, 'storm')) > 0);
      await page.select(`${PART_2} .speed`, '2');
      await click(page, `${PART_2} .play`);
      await click(page, `${PART_2} .close-up`);
      await appears(page, `${PART_2} .far`);
      assert.equal(await pixelsOf(page, canvas, 'storm'), 0);
      await page.select(`${PART_2} .speed`, '200');
      await sees(page, `${PART_2} .status`, 'Minute 756');
    },
    { screen: PHONE }
  ));
