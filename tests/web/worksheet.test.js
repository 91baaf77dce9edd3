// "Find my mistake", compared with the book's tables and the commands.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  PHONE,
  appears,
  barriers,
  click,
  clipped,
  leaveAndReturn,
  overflow,
  run,
  sees,
  set,
  settled,
  texts,
  until,
  visit
} = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

const PAGE = 'find-my-mistake.html';
const STATUS = '#worksheet .status';

/** @param {Page} page @returns {Promise<{letter: string, part: string, input: string}>} */
function taskOf(page) {
  return page.evaluate(() => ({
    letter: document.querySelector('#worksheet .title').textContent.at(-1),
    part: document.querySelector('#worksheet .question').textContent.match(/\d/)[0],
    input: document.querySelector('#worksheet .sample').value
  }));
}

/** @param {Page} page @param {string} answer */
async function give(page, answer) {
  await settled(page);
  const [before] = await texts(page, STATUS);
  await (['none', 'crashed'].includes(answer)
    ? page.select('.outcome', answer)
    : set(page, '.claimed', answer));
  await click(page, 'form button');
  await until(
    async () => (await texts(page, STATUS))[0] !== before,
    () => `${answer} was not marked`
  );
}

/** @param {Page} page */
async function startAgain(page) {
  await click(page, '.restart');
  await appears(page, '.restart[aria-disabled=true]');
}

const PUZZLES = [
  ['Boss', 'day22', 0, 14],
  ['Valley', 'day24', 1, 8]
];

for (const [puzzle, command, sheet, tasks] of PUZZLES) {
  test(`each mistake in ${command}'s table is named, but not on one answer alone`, () =>
    visit('two-worksheets.html', async page => {
      const table = await page.$$eval(
        '.center .folding:has(td.p) tbody',
        (bodies, n) =>
          [...bodies[n].rows].map(row =>
            [...row.cells].map(cell => cell.textContent.trim().replaceAll('’', "'"))
          ),
        sheet
      );
      assert(table.length >= 13);
      await Promise.all([page.waitForNavigation(), click(page, `main a[href^="${PAGE}"]`)]);
      await page.select('.puzzle', puzzle);
      await sees(page, '.title', puzzle);
      const rightAnswer = ({ part, input }) => run(command, ['--part', part], input).out;
      for (const [letter, part, answer, words] of table) {
        for (let task; (task = await taskOf(page)), task.letter + task.part !== letter + part;)
          await give(page, rightAnswer(task));
        await give(page, answer);
        while ((await texts(page, '.suspect')).length === 0) await give(page, 'crashed');
        assert.deepEqual(await texts(page, '.suspect b'), [
          `One possibility among several is that your solver ${words.split('.')[0]}.`
        ]);
        await startAgain(page);
      }
      for (let n = 0; n < tasks; n++) await give(page, rightAnswer(await taskOf(page)));
      await sees(page, STATUS, `All ${tasks} answers are right.`);
    }));

  test(`a wrong answer to ${command} with no name gets the right one and a plan`, () =>
    visit(
      PAGE,
      async page => {
        await page.select('.puzzle', puzzle);
        await sees(page, '.title', puzzle);
        const { input } = await taskOf(page);
        const [answer, plan] = run(command, ['--part', 1, '--plan'], input).out.split('\n');
        await give(page, '<b>');
        await sees(page, STATUS, 'must be a whole number');
        await give(page, '123456');
        await sees(page, '#comparison .plan', plan);
        await leaveAndReturn(page);
        await sees(page, STATUS, 'No mistake that we know by name');
        await sees(page, '#comparison .plan', plan);
        assert.deepEqual(await texts(page, '#comparison .answer b'), [answer]);
        assert.deepEqual(
          [await overflow(page), await clipped(page), await barriers(page)],
          [0, [], []]
        );
        await click(page, '.remove');
        await appears(page, 'form:not([hidden])');
        assert.deepEqual(await texts(page, '#comparison > *'), []);
      },
      { screen: PHONE }
    ));
}

test('a name waits for a second input to agree, and Skip passes over the one in view', () =>
  visit(`${PAGE}?valley`, async page => {
    const ignoringBlizzards = ({ part, input }) =>
      run('day24', ['--part', part], input.replace(/[<>^v]/g, '.')).out;
    await sees(page, '.title', 'Valley A');
    await give(page, ignoringBlizzards(await taskOf(page)));
    assert.deepEqual([await texts(page, '.suspect'), (await taskOf(page)).letter], [[], 'B']);
    await give(page, ignoringBlizzards(await taskOf(page)));
    await sees(page, '.suspect', 'probably');
    assert.equal((await taskOf(page)).letter, 'A');
    await click(page, '.go-on');
    await sees(page, STATUS, 'wrong for part 1 of valley B');
    await click(page, '.change');
    await appears(page, '.claimed:focus');
    assert.equal(await page.$eval('.claimed', field => field.value), '7');
  }));

test('every answer is listed, can be changed, and can be brought back', () =>
  visit(PAGE, async page => {
    await give(page, '1395');
    await give(page, '1320');
    assert.match((await texts(page, '#worksheet'))[0], /1395[^]*1320/);
    await startAgain(page);
    await leaveAndReturn(page);
    await click(page, '.restore');
    await settled(page);
    await click(page, '.given li:last-child .change');
    await give(page, '1302');
    await sees(page, '.suspect', 'probably');
    assert.equal((await texts(page, '.given li')).length, 2);
  }));

test('a solver that never finishes has found no solution, as on the printed sheet', () =>
  visit(`${PAGE}?valley`, async page => {
    assert.match(
      await page.$eval('.outcome [value=none]', option => option.text),
      /never finished/
    );
    await give(page, 'none');
    await give(page, 'none');
    await sees(page, '.suspect', 'no move that waits');
  }));

test('the input can be copied, and a solver of one part is asked only for that part', () =>
  visit('index.html', async page => {
    await Promise.all([page.waitForNavigation(), click(page, `main a[href="${PAGE}"]`)]);
    await sees(page, '.title', 'Boss A');
    await page.select('.parts', '1');
    await give(page, '1249');
    await sees(page, '.title', 'Boss B');
    assert.equal((await taskOf(page)).part, '1');
    await click(page, '.copy');
    await sees(page, '.copied', 'Copied.');
    await page.focus('.claimed');
    await page.keyboard.down('Control');
    await page.keyboard.press('v');
    await page.keyboard.up('Control');
    assert.match(await page.$eval('.claimed', field => field.value), /^Hit Points: 62 Damage: 6/);
  }));

test('a crash is skipped with advice, and never given a name', () =>
  visit(
    `${PAGE}?valley`,
    async page => {
      await sees(page, '.title', 'Valley A');
      await page.select('.parts', '1');
      await give(page, 'crashed');
      await sees(page, STATUS, 'Valley A is unlike');
      assert.deepEqual(
        [await overflow(page), await clipped(page), await barriers(page)],
        [0, [], []]
      );
      await give(page, 'crashed');
      await sees(page, STATUS, 'Valley B is unlike');
      await give(page, run('day24', ['--part', 1], (await taskOf(page)).input).out);
      await give(page, 'crashed');
      await sees(page, STATUS, '1 of the 4 answers are right');
      assert.deepEqual(await texts(page, '.suspect'), []);
    },
    { screen: PHONE }
  ));

test('every way of printing no solution is understood, and the reader can go on', () =>
  visit(PAGE, async page => {
    await sees(page, '.title', 'Boss A');
    for (const answer of [
      '-1',
      'inf',
      'NULL',
      '2147483647',
      '9223372036854775807',
      '18446744073709551615'
    ]) {
      await give(page, answer);
      await sees(page, STATUS, 'There is an answer for part 1 of boss A.');
      await startAgain(page);
    }
    await give(page, '7');
    await click(page, '.go-on');
    await sees(page, '.question', 'part 2');
  }));

test('a change of choice loses no answer', () =>
  visit(PAGE, async page => {
    await sees(page, '.title', 'Boss A');
    await give(page, 'crashed');
    await page.select('.parts', '1');
    await sees(page, STATUS, 'Your earlier answers are kept.');
    await page.select('.parts', '3');
    await sees(page, STATUS, 'Boss A is unlike');
    assert.deepEqual([(await taskOf(page)).letter, (await taskOf(page)).part], ['A', '2']);
  }));

test('the link from a diagnosis keeps the puzzle', () =>
  visit('your-input.html', async page => {
    await page.type('#input textarea', '#.##\n#.<#\n#<.#\n##.#\n');
    await sees(page, '#input .status', 'Both parts');
    await page.type('#parts .claimed', '999\n');
    await appears(page, '.diagnosis a');
    await Promise.all([page.waitForNavigation(), click(page, '.diagnosis a')]);
    await sees(page, '.title', 'Valley A');
  }));
