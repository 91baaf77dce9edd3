// Reading the book: its pictures, its contents and its words.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const {
  BUILD,
  DESK,
  PHONE,
  SITE,
  appears,
  barriers,
  click,
  inView,
  overflow,
  sees,
  settled,
  visit
} = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

/** @param {string} name */
const read = name => fs.readFileSync(path.join(SITE, name), 'utf8');

/**
 * What an element looks like on the screen.
 * @param {Page} page @param {string} selector
 * @returns {Promise<number[]>} its commonest greys, from 0 to 255, the commonest first
 */
async function greysOf(page, selector) {
  const shot = await (await page.$(selector)).screenshot({ encoding: 'base64' });
  return page.evaluate(async base64 => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))])
    );
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', {
      willReadFrequently: true
    });
    pen.drawImage(image, 0, 0);
    const counts = Array(256).fill(0);
    pen
      .getImageData(0, 0, image.width, image.height)
      .data.forEach((green, i) => i % 4 === 1 && counts[green]++);
    return [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, 4);
  }, shot);
}

for (const [screen, scheme] of [
  [PHONE, 'light'],
  [PHONE, 'dark'],
  [DESK, 'dark']
]) {
  test(`a figure grows in place at ${screen.width} px, in the ${scheme}`, () =>
    visit(
      'wizards-duel.html#fig-tree',
      async page => {
        const width = () => page.$eval('#fig-tree img', image => image.offsetWidth);
        const [address, small] = [page.url(), await width()];
        await click(page, '#fig-tree .picture');
        assert((await width()) > (screen === PHONE ? 1.7 : 1.3) * small);
        assert.deepEqual([page.url(), await overflow(page)], [address, 0]);
        assert.equal((await greysOf(page, '#fig-tree .picture'))[0] < 128, scheme === 'dark');
        await page.keyboard.press('Enter');
        assert.equal(await width(), small);
      },
      { screen, media: { 'prefers-color-scheme': scheme } }
    ));
}

test('on a phone every label is 10 px or more, and no picture has a blank above it', () =>
  visit(
    'index.html',
    async page => {
      let pictures = 0;
      for (const name of fs
        .readdirSync(SITE)
        .filter(name => name.endsWith('.html') && read(name).includes('<picture>'))) {
        await page.goto(new URL(name, page.url()).href);
        await settled(page);
        for (const [file, width, blank] of await page.$$eval('.picture img', images =>
          images.map(image => {
            const above = image.closest('figure, .center').previousElementSibling;
            return [
              image.currentSrc,
              image.offsetWidth,
              image.getBoundingClientRect().top - above.getBoundingClientRect().bottom
            ];
          })
        )) {
          const svg = read(path.basename(file));
          // The smallest size of all is for exponents, and for the A in LaTeX.
          const sizes = [...svg.matchAll(/font-size:([\d.]+)/g)]
            .map(match => Number(match[1]))
            .filter(size => size > 6);
          assert(
            sizes.length > 0 &&
              (Math.min(...sizes) * width) / svg.match(/width='([\d.]+)pt'/)[1] >= 10,
            file
          );
          assert(blank < 50, file);
          pictures++;
        }
      }
      assert(pictures > 33);
    },
    { screen: PHONE }
  ));

test('calm and stormy cells differ in the dark', () =>
  visit(
    'blizzard-valley.html',
    async page => {
      const [, calm, stormy] = (await greysOf(page, '#fig-period img')).sort((a, b) => a - b);
      assert(stormy - calm > 35, `${calm} and ${stormy}`);
    },
    { media: { 'prefers-color-scheme': 'dark' } }
  ));

test('on a phone the contents open from mid-chapter, and mark the section', () =>
  visit(
    'wizards-duel.html#fig-key',
    async page => {
      await sees(page, '[aria-current=location]', '1.8 The key');
      await inView(page, '.to-contents');
      await click(page, '.to-contents');
      await inView(page, '[aria-current=location]');
      assert.deepEqual(await barriers(page), []);
      await click(page, '#contents a[href="#wizards-duel-memoization"]');
      await sees(page, '[aria-current=location]', '1.6 Memoization');
      await inView(page, '#wizards-duel-memoization');
    },
    { screen: PHONE }
  ));

test('the keyboard can skip to the text and to the contents', () =>
  visit('wizards-duel.html', async page => {
    await page.keyboard.press('Tab');
    await inView(page, '.skip:focus');
    await page.keyboard.press('Enter');
    await appears(page, 'main:focus');
    await page.focus('.skip + .skip');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await appears(page, '.finder input:focus');
    await page.$eval('#fig-tree', figure => figure.scrollIntoView());
    await sees(page, '[aria-current=location]', '1.5 The same state twice');
  }));

test('the words hold on the web as they do on paper', () => {
  const pages = fs.readdirSync(SITE).filter(name => name.endsWith('.html'));
  assert(pages.length > 20);
  const paperOnly = /left to right|(next|previous|facing|opposite) page|overleaf|separate PDF/g;
  assert.deepEqual(
    pages.flatMap(
      name =>
        read(name)
          .match(paperOnly)
          ?.map(words => `${name}: ${words}`) ?? []
    ),
    []
  );
});

test('the chapters link to the appendix, and to the short programs', () => {
  assert.match(read('blizzard-valley.html'), /<a href="tests\.html#[^"]*">storm_begin</);
  assert.match(read('wizards-duel.html'), /<a href="tests\.html#[^"]*">check_equal</);
  for (const name of [
    'preface',
    'wizards-duel',
    'blizzard-valley',
    'words-and-cycles',
    'shopping-lists'
  ]) {
    const unlinked = read(`${name}.html`)
      .match(/<main[^]*<\/main>/)[0]
      .replace(/<a [^]*?<\/a>/g, '');
    assert(unlinked.length > 3000);
    assert.doesNotMatch(unlinked, /appendix/i);
  }
  for (const [program, chapter] of [
    ['duel.c', 'wizards-duel.html'],
    ['valley.c', 'blizzard-valley.html']
  ]) {
    assert.match(read(program), /int main/);
    assert.equal(read(program), fs.readFileSync(path.join(BUILD, program), 'utf8'));
    for (const name of ['index.html', chapter])
      assert.match(read(name), new RegExp(`<main[^]*href="${program}" download[^]*</main>`));
  }
});
