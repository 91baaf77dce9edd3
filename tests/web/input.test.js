// The page for a reader's own input, compared with the commands.
'use strict';
const assert = require('node:assert/strict');
const path = require('node:path');
const { test } = require('node:test');
const {
  BUILD,
  PHONE,
  barriers,
  click,
  clipped,
  example,
  overflow,
  run,
  sees,
  set,
  tableRows,
  texts,
  traceRows,
  until,
  visit
} = require('./browser.js');

const PAGE = 'your-input.html';
const BOSS = example('boss.txt');
const VALLEY = example('valley.txt');
const part = (/** @type {number} */ n) => `.part[aria-label="Part ${n}"]`;
const utf16 = (/** @type {string} */ text) =>
  Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');

/**
 * Text is pasted, and bytes are dropped as a file.
 * @param {import('./browser.js').Page} page @param {string | Buffer} input
 */
async function give(page, input) {
  await set(page, 'textarea', typeof input === 'string' ? input : '');
  if (typeof input === 'string') return;
  await page.evaluate(
    bytes => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], '<i>.txt'));
      document
        .querySelector('h1')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...input]
  );
}

const GOOD = [
  ['day22', BOSS],
  ['day22', '```\n> Damage: 10\u00A0\n> hit points 71\n```'],
  ['day22', '### Day 22 #.#\n55 8'],
  ['day22', utf16('Hit Points: 51\nDamage: 9\n')],
  ['day22', 'Hit Points: 40\nDamage: 14'],
  ['day22', 'Hit Points: 10000\nDamage: 0'],
  ['day24', VALLEY],
  ['day24', `My hit points are safe\n\n${VALLEY.replaceAll('\n', '  \n').replace('v', 'V')}`],
  ['day24', utf16(VALLEY).swap16()],
  ['day24', '#.##\n#>>#\n#..#\n##.#'],
  ['day24', run('day24', ['--generate', '100x35']).out],
  ['day24', run('day24', ['--generate', '300x70']).out]
];

test("good and untidy inputs get the commands' answers and plans, but only on request", () =>
  visit(
    PAGE,
    async page => {
      let plans = 0;
      for (const [command, input] of GOOD) {
        await give(page, input);
        await sees(page, '#input .status', command === 'day22' ? 'is a boss' : 'is a valley');
        await sees(page, '#input .status', 'Both parts were solved');
        assert.deepEqual(await texts(page, '.part .answer, .part .plan'), ['', '', '', '']);
        for (const n of [1, 2]) {
          const [answer, plan] = run(command, ['--part', n, '--plan'], input).out.split('\n');
          await click(page, `${part(n)} .show-answer`);
          await sees(page, `${part(n)} .answer`, answer);
          assert.deepEqual(await texts(page, `${part(n)} .answer b`), [answer]);
          if (!plan) continue;
          plans++;
          await click(page, `${part(n)} .show-plan`);
          await sees(page, `${part(n)} .plan`, plan);
          if (command === 'day24') await sees(page, `${part(n)} .status`, 'Minute 0');
          else {
            const rows = traceRows(run(command, ['--part', n, '--trace'], input).out);
            assert.equal((await tableRows(page, part(n))).at(-1), rows.at(-1));
            if (rows.length > 60) await click(page, `${part(n)} .gap button`);
            assert.deepEqual(await tableRows(page, part(n)), rows);
          }
          assert.deepEqual(await clipped(page), []);
        }
        assert.equal(await overflow(page), 0);
      }
      assert(plans > GOOD.length);
    },
    { screen: PHONE }
  ));

const BAD = [
  ['day22', 'Hit Points: 5B\nDamage: 9', '5'],
  ['day22', 'Hit Points: 10001\nDamage: 9', '1'],
  ['day22', 'Hit Points: 100\nDamage: 8\nArmor: 2', 'A'],
  ['day22', 'Hit Points: 58\n<img src=x onerror=alert(1)>', '<'],
  ['day22', Buffer.from('\uFEFFHit Points: é'), 'é'],
  ['day24', VALLEY.replace('#.<..', '#.<😀.'), '😀'],
  ['day24', VALLEY.replace('<<#', '<#'), ' '],
  ['day24', `#.${'#'.repeat(199)}\n#${'.'.repeat(150)}?`, '?'],
  ['day24', utf16(VALLEY.replace('>v', 'E>')), 'E'],
  ['day24', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0])],
  ['day22', Buffer.alloc(0)]
];

test("a bad input gets the command's message, with its place marked, as text", () =>
  visit(
    PAGE,
    async page => {
      for (const [command, input, marked] of BAD) {
        await give(page, input);
        await sees(
          page,
          '#input .status',
          run(command, [], input).err.replace(/^day2.: <stdin>:(\d+):(\d+)/, 'Line $1, column $2')
        );
        assert.deepEqual(await texts(page, '.place:not([hidden]) mark'), marked ? [marked] : []);
        assert.deepEqual(await texts(page, '.part[aria-label], main img, main i'), []);
        assert.equal(await overflow(page), 0);
      }
    },
    { screen: PHONE }
  ));

test("a diagnosis is the command's, and gives no answer away", () =>
  visit(PAGE, async page => {
    const boss = 'Hit Points: 55\nDamage: 8';
    const claims = [
      ['day22', boss, '1295'],
      ['day22', boss, 'none'],
      ['day24', VALLEY, '56'],
      ['day24', VALLEY, '54']
    ];
    let named = 0;
    for (const [command, input, claim] of claims) {
      const [judgement, ...paragraphs] = run(
        command,
        ['--part', 2, '--diagnose', claim],
        input
      ).out.split(/\n(?:\n|(?=No single))/);
      await give(page, input);
      await sees(page, '#input .status', 'Both parts');
      await page.type(`${part(2)} .claimed`, `${claim}\n`);
      await sees(page, `${part(2)} .diagnosis`, judgement);
      const suspects = paragraphs.filter(text => text.includes('a solver that'));
      assert.deepEqual(
        (await texts(page, '.diagnosis pre')).map(text => text.trimEnd()),
        suspects
      );
      named += suspects.length;
      assert.doesNotMatch((await texts(page, '#parts'))[0], /1289|54/);
    }
    assert(named > 0);
    await page.type(`${part(1)} .claimed`, '1,000\n');
    await sees(page, `${part(1)} .diagnosis`, 'must be a whole number');
  }));

for (const scheme of ['light', 'dark']) {
  test(`a chosen file's trip plays to the exit, with no serious barrier in the ${scheme}`, () =>
    visit(
      PAGE,
      async page => {
        await (await page.$('.chooser')).uploadFile(path.join(BUILD, 'examples', 'valley.txt'));
        await sees(page, '#input .status', 'The file valley.txt is a valley 6 wide and 4 high.');
        await click(page, `${part(2)} .show-plan`);
        await sees(page, `${part(2)} .status`, 'Minute 0, at (0, -1).');
        await set(page, `${part(2)} .position`, 41);
        await sees(page, `${part(2)} .status`, 'Minute 41, at (0, -1).');
        await set(page, `${part(2)} .position`, 51);
        await click(page, `${part(2)} .play`);
        await sees(page, `${part(2)} .status`, 'Minute 54, at (5, 4).');
        assert.deepEqual(await barriers(page), []);
      },
      { media: { 'prefers-color-scheme': scheme } }
    ));
}

test('long work can be cancelled, and the page goes on', () =>
  visit(PAGE, async page => {
    const row = (/** @type {string} */ cell) => `#${cell.repeat(1000)}#\n`;
    await page.evaluate(
      text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData('text', text);
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      `#.${'#'.repeat(1000)}\n${row('.').repeat(998)}${row('>')}${'#'.repeat(1000)}.#`
    );
    await sees(page, '#input .status', '1000 wide and 999 high');
    await page.waitForSelector('.cancel', { visible: true });
    const busy = await until(
      () => page.workers().at(-1),
      () => 'there is no worker'
    );
    await page.click('.cancel');
    await page.waitForSelector('.cancel', { hidden: true });
    await until(
      () => !page.workers().includes(busy),
      () => 'the worker is still running'
    );
    assert.deepEqual(await texts(page, '.notice'), ['Cancelled.']);
    await page.type(`${part(1)} .claimed`, 'x\n');
    await sees(page, `${part(1)} .diagnosis`, 'must be a whole number');
    assert.doesNotMatch((await texts(page, 'main'))[0], /Cancelled/);
    await click(page, '.example');
    await sees(page, '#input .status', '58 hit points and 9 damage. Both parts');
  }));

test('an answer is worked out once, however often it is shown', () =>
  visit(PAGE, async page => {
    await give(page, VALLEY);
    await sees(page, '#input .status', 'Both parts');
    await page.evaluate(() => {
      const [engine] = window.engines;
      const post = engine.postMessage.bind(engine);
      window.asked = [];
      engine.postMessage = message => post(message, window.asked.push(message.question.name));
    });
    for (const button of ['.show-answer', '.show-answer', '.show-plan'])
      await click(page, `${part(2)} ${button}`);
    await sees(page, `${part(2)} .status`, 'Minute 0');
    await sees(page, `${part(2)} .answer`, '54');
    assert.deepEqual(await page.evaluate('asked'), ['plan', 'trip']);
  }));
