// The box that searches the book and the appendix.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  PHONE,
  barriers,
  click,
  follow,
  goBack,
  inView,
  overflow,
  sees,
  set,
  texts,
  until,
  visit
} = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

/** @param {Page} page @param {string} words @returns {Promise<string[]>} the results */
async function find(page, words) {
  await click(page, '.to-finder');
  await set(page, '.finder input', words);
  await until(
    async () => /found|could not/.test((await texts(page, '.finder p'))[0]),
    () => 'the search did not end'
  );
  return texts(page, '.finder li');
}

test('the box loads on demand, and puts the likeliest thing first', () =>
  visit(
    'preface.html',
    async (page, loaded) => {
      assert(!loaded.has('finder-entries.js'));
      assert.equal(
        await page.evaluate('typeof FINDER_ENTRIES + typeof lunr'),
        'undefinedundefined'
      );
      for (const [words, first] of [
        ['modulo the width', 'Section 2.3 The first half'],
        ['memo_get', 'memo_get identifier'],
        ['winds', 'winds identifier'],
        ['duel_puzzle', 'duel_puzzle identifier'],
        ['storm_begin', 'storm_begin identifier · The Tests'],
        ['memoized rec', 'The memoized recursion chunk'],
        ['period', 'period term'],
        ['periods', 'period term'],
        ['exercise 1.3', 'Exercise 1.3'],
        ['answer 1.3', 'Answer 1.3'],
        ['Figure 2.3', 'Figure 2.3'],
        ['claim 2.2', 'Claim 2.2'],
        ['1.8', 'Section 1.8 The key'],
        ['1a', '1a'],
        ["brent's method", 'Brent’s method term'],
        ['memoizati', 'memoization term'],
        ['check/reading.nw', 'src/check/reading.nw'],
        ['equation 1.1', 'Equation 1.1'],
        ['périod', 'period term']
      ]) {
        const [best = ''] = await find(page, words);
        assert(best.startsWith(first), `${words} finds ${best}`);
      }
      assert((await find(page, 'period')).some(line => line.startsWith('weather_period')));
      assert.deepEqual([await overflow(page), await barriers(page)], [0, []]);
      for (const words of ['<zebra>', '*', 'title:x^ ~y +-']) {
        assert.deepEqual(await find(page, words), []);
        await sees(page, '.finder p', 'Nothing found.');
      }
    },
    { screen: PHONE }
  ));

test('a thing is found by the name that the book gives it, and a listing by its words', () =>
  visit(
    'preface.html',
    async page => {
      for (const [words, first] of [
        ['section 2.4', 'Section 2.4 '],
        ['chapter 2', 'Chapter 2 '],
        ['fig 1.2', 'Figure 1.2'],
        ['Fig. 3.1', 'Figure 3.1'],
        ['fig A.1', 'Figure A.1'],
        ['sec A.1', 'Section A.1'],
        ['0x9E3779B97F4A7C15 last', '0x9E3779B97F4A7C15'],
        ['there is no way through return', 'no way through']
      ]) {
        const [best = ''] = await find(page, words);
        assert(best.includes(first), `${words} finds ${best}`);
      }
    },
    { screen: PHONE }
  ));

test('a phrase leads to its paragraph, and Back to the words that found it', () =>
  visit(
    'preface.html',
    async page => {
      for (const phrase of [
        'like the floors of a building',
        'what you would do',
        'May A Verdict Depend'
      ]) {
        const results = await find(page, phrase);
        assert(results[0].toLowerCase().includes(phrase.toLowerCase()), results[0]);
        await follow(page, '.finder li a');
        assert((await texts(page, ':target'))[0].toLowerCase().includes(phrase.toLowerCase()));
        await inView(page, ':target');
        await goBack(page, 'preface.html');
        await page.reload();
        await inView(page, 'h1');
        await click(page, '.to-finder');
        assert.equal(await page.$eval('.finder input', box => box.value), phrase);
        await sees(page, '.finder li', results[0]);
      }
    },
    { screen: PHONE }
  ));

for (const start of ['preface.html', 'answers-to-the-exercises.html']) {
  test(`what is found at the end of a long listing is marked and in view, from ${start}`, () =>
    visit(
      start,
      async page => {
        await find(page, 'is_calm v c next.t');
        await page.$eval('.finder li a', link => link.click());
        await until(
          () =>
            texts(page, ':target mark').then(
              marks => marks.length,
              () => 0
            ),
          () => 'nothing is marked'
        );
        await inView(page, ':target mark');
        assert.equal((await texts(page, 'mark')).join(''), 'is_calm(v, c, next.t');
      },
      { screen: { ...PHONE, height: 500 } }
    ));
}

test('after a search, Contents shows the contents', () =>
  visit(
    'preface.html',
    async page => {
      assert((await find(page, 'period')).length > 20);
      await click(page, '.to-contents');
      await inView(page, '#contents [aria-current=page]');
    },
    { screen: PHONE }
  ));

test('Enter takes the first result, with the claim that explains it', () =>
  visit(
    'preface.html',
    async page => {
      await click(page, '.to-finder');
      await page.keyboard.type('period');
      await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
      await sees(page, 'dfn:target', 'period');
      await inView(page, '#claim-period .kind');
    },
    { screen: PHONE }
  ));

test('if its list cannot be loaded the box says so, and tries again', () =>
  visit(
    'preface.html',
    async page => {
      await page.evaluate(() => {
        document.head.append = script => setTimeout(() => script.dispatchEvent(new Event('error')));
      });
      assert.deepEqual(await find(page, 'period'), []);
      await sees(page, '.finder p', 'could not be loaded');
      await page.evaluate(() => delete document.head.append);
      assert((await find(page, 'memo')).length > 0);
    },
    { screen: PHONE }
  ));
