// The figures of chapter 1, played and compared with day22.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  DESK,
  PHONE,
  appears,
  barriers,
  click,
  clipped,
  glimpses,
  overflow,
  run,
  sees,
  set,
  settled,
  tableRows,
  tap,
  texts,
  topOf,
  traceRows,
  until,
  visit
} = require('./browser.js');

const PAGE = 'wizards-duel.html';

for (const [hp, damage, part] of [
  [58, 9, 1],
  [71, 10, 2]
]) {
  test(`the oracle beats ${hp}/${damage} in part ${part} at day22's cost, turn for turn`, () =>
    visit(
      PAGE,
      async page => {
        const duel = ['--boss-hp', hp, '--boss-damage', damage, '--part', part];
        const best = run('day22', duel).out;
        await set(page, '#fight .hp', hp);
        await set(page, '#fight .damage', damage);
        if (part === 2) await tap(page, '#fight .hard');
        await tap(page, '#fight .oracle');
        await sees(page, '#fight .best', ` ${best} in all`);
        const plan = [];
        while (!(await texts(page, '#fight .status'))[0].includes('You win')) {
          await appears(page, '#fight .best');
          plan.push(...(await texts(page, '#fight .best .spell')).slice(0, 1));
          await tap(page, '#fight .best');
          await until(
            async () => (await texts(page, '#fight .turns'))[0].split('casts').length > plan.length,
            () => 'no spell was cast'
          );
        }
        await sees(page, '#fight .status', `You win, for ${best} mana. No win is cheaper.`);
        assert.deepEqual(
          await tableRows(page, '#fight'),
          traceRows(run('day22', [...duel, '--replay', plan.join(), '--trace']).out)
        );
        await tap(page, '#fight summary');
        assert.equal(await overflow(page), 0);
        assert.deepEqual(await clipped(page), []);
      },
      { screen: PHONE }
    ));
}

test('the duel can be fought, undone and lost by keyboard, and refuses what the rules refuse', () =>
  visit(PAGE, async page => {
    const press = async (/** @type {string} */ selector) => {
      await page.focus(selector);
      await page.keyboard.press('Enter');
    };
    await sees(page, '#fight .status', 'spent 0');
    await press('#fight .spells button:nth-child(4)');
    await sees(page, '#fight .status', 'spent 173');
    assert.deepEqual(await texts(page, '#fight .gauges b'), ['41', '0', '327', '4', '52', '0']);
    assert.deepEqual(
      await page.$eval('[data-field=boss] meter', meter => [meter.value, meter.max]),
      [52, 58]
    );
    await page.keyboard.press('Enter');
    await press('#fight .spells button:nth-child(1)');
    await sees(page, '#fight .status', 'spent 226');
    await press('#fight .undo');
    await sees(page, '#fight .status', 'spent 173');
    await set(page, '#fight .damage', 50);
    await sees(page, '#fight .status', 'spent 0');
    await press('#fight .spells button:nth-child(1)');
    await sees(page, '#fight .status', 'You lose. No plan wins');
    await set(page, '#fight .hp', '<b>');
    await sees(
      page,
      '#fight .status',
      run('day22', ['--boss-hp', '<b>']).err.replace('day22: --boss-hp', 'Hit Points')
    );
  }));

test('the oracle gives up on a huge duel, and the fight goes on', () =>
  visit(PAGE, async page => {
    await set(page, '#fight .hp', 2000);
    await set(page, '#fight .damage', 1);
    await click(page, '#fight .oracle');
    await sees(page, '#fight .status', 'this duel has too many');
    await click(page, '#fight .spells button');
    await sees(page, '#fight .status', 'spent 53');
  }));

test('the gauges stop at the winning blow, and the oracle shows a bad spell as one', () =>
  visit(PAGE, async page => {
    const cast = async (/** @type {string} */ plan) => {
      for (const initial of plan) {
        const [before] = await texts(page, '#fight .status b');
        await click(page, `#fight .spells button:nth-child(${'MDSPR'.indexOf(initial) + 1})`);
        await until(
          async () => (await texts(page, '#fight .status b'))[0] !== before,
          () => `${initial} was not cast`
        );
      }
    };
    await sees(page, '#fight .status', 'spent 0');
    await cast('PRSPRDPMM');
    await sees(page, '#fight .status', 'You win, for 1269');
    assert.deepEqual(await texts(page, '#fight .gauges b'), ['1', '0', '241', '2', '0', '0']);
    await click(page, '#fight .restart');
    await click(page, '#fight .oracle');
    await sees(page, '#fight .status', 'You can still win for 1269');
    await cast('M');
    await sees(
      page,
      '#fight .status',
      'The best left to you is 1362. You could have won for 1269.'
    );
    await sees(page, '#fight .best .total', '1362 in all');
  }));

test("the search counts what day22 and the chapter's program count", () =>
  visit(PAGE, async page => {
    const choices = await page.$$eval('#recursion option[value*=" "]', options =>
      options.map(option => option.value)
    );
    const toTheEnd = async () => {
      await sees(page, '#recursion .status', 'The search begins');
      await set(page, '#recursion .position', 999);
    };
    assert.equal(choices.length, 2);
    await toTheEnd();
    for (const choice of [...choices].reverse()) {
      const [hp, mana, boss, damage] = choice.split(' ');
      const { out, err } = run('day22', [
        '--hp',
        hp,
        '--mana',
        mana,
        '--boss-hp',
        boss,
        '--boss-damage',
        damage,
        '--part',
        1,
        '--method',
        'plain',
        '--stats'
      ]);
      await page.select('#recursion .duel', choice);
      await toTheEnd();
      await sees(page, '#recursion .status', `The least is ${out}, and that goes into the memo.`);
      const entries = await texts(page, '#recursion .entries li');
      assert.deepEqual(
        [...(await texts(page, '#recursion .misses b')), `${entries.length}`],
        Array(2).fill(err.match(/(\d+) states/)[1])
      );
      assert(entries.every(entry => /^[a-z] /.test(entry)));
    }
    await click(page, '#recursion .memo');
    await toTheEnd();
    assert.deepEqual(await texts(page, '#recursion .runs b, #recursion .entries li'), ['10', '0']);
  }));

test('the counts of both searches stand side by side, by the buttons', () =>
  visit(
    PAGE,
    async page => {
      await sees(page, '#recursion .status', 'The search begins');
      assert.deepEqual(await texts(page, '#recursion .runs td'), ['1 of 9', '10', '0 of 1', '0']);
      await click(page, '#recursion .memo');
      await sees(page, '#recursion .status', 'We try its spells');
      await set(page, '#recursion .position', 10);
      assert.deepEqual(await texts(page, '#recursion .runs td'), ['9', '6 of 10', '1', '0 of 0']);
      assert(
        Math.abs(
          (await topOf(page, '#recursion .hits')) - (await topOf(page, '#recursion .play'))
        ) < 200
      );
    },
    { screen: PHONE }
  ));

for (const screen of [PHONE, DESK]) {
  test(`the oracle's advice moves no button, at ${screen.width} px`, () =>
    visit(
      PAGE,
      async page => {
        await click(page, '#fight .oracle');
        await appears(page, '#fight .best');
        await page.$eval('#fight', panel => {
          const places = () =>
            [...panel.querySelectorAll('button, .spell, .price')]
              .map(part => [part.offsetLeft, part.offsetTop - panel.offsetTop])
              .join();
          window.places = [places()];
          new MutationObserver(() => window.places.push(places())).observe(panel, {
            childList: true,
            subtree: true
          });
        });
        for (const spent of [173, 226, 455]) {
          await click(page, '#fight .best');
          await sees(page, '#fight .status', `spent ${spent}`);
          await sees(page, '#fight .status', 'You can still win');
        }
        const places = await page.evaluate('places');
        assert(places.length > 6);
        assert.equal(new Set(places).size, 1);
      },
      { screen }
    ));
}

test('Undo brings back a fight that was ended by a change of duel, or by starting again', () =>
  visit(PAGE, async page => {
    await click(page, '#fight .spells button');
    await sees(page, '#fight .status', 'spent 53');
    const gauges = await texts(page, '#fight .gauges b');
    for (const end of [
      () => click(page, '#fight .hard'),
      () => page.type('#fight .hp', '12'),
      () => click(page, '#fight .restart')
    ]) {
      await end();
      await sees(page, '#fight .status', 'spent 0');
      await page.reload();
      await click(page, '#fight .undo');
      await settled(page);
      assert.deepEqual(await texts(page, '#fight .gauges b'), gauges);
      assert.deepEqual(
        await page.$$eval('#fight .hp, #fight .hard', ([hp, hard]) => [hp.value, hard.checked]),
        ['58', false]
      );
    }
  }));

test("the search is the chapter's trace, from its first step, with its spells, wins and memo", () =>
  visit(
    PAGE,
    async page => {
      await sees(
        page,
        '#recursion .status',
        'The search begins with state a. It is not in the memo: a miss.'
      );
      await click(page, '#recursion .forward');
      await sees(page, '#recursion .status', 'From state a, Magic Missile leads to state b.');
      await glimpses(page, '#recursion .status', 'From state b, Drain leads to state c.', () =>
        click(page, '#recursion .play')
      );
      await set(page, '#recursion .position', 8);
      await sees(
        page,
        '#recursion .status',
        'From state b, M costs 53 + 0, D costs 73 + 53, S costs 113 + ∞. The least is 53'
      );
      await set(page, '#recursion .position', 10);
      await sees(
        page,
        '#recursion .status',
        'From state e, Magic Missile leads to state c. That is a hit: the memo says 53'
      );
      assert.deepEqual(await texts(page, '#recursion .entries li'), ['c 53', 'd no win', 'b 53']);
      assert.deepEqual(await texts(page, '#recursion .cast'), [...'MMDMSDM']);
      assert.equal(
        (await texts(page, '#recursion .calls li')).filter(line => line === 'Mwon').length,
        2
      );
      assert.equal(
        await page.$eval('#recursion .calls', list => list.scrollWidth - list.clientWidth),
        0
      );
      await click(page, '#fight .oracle');
      await appears(page, '#fight .best');
      assert.deepEqual(await barriers(page), []);
    },
    { screen: PHONE, media: { 'prefers-reduced-motion': 'reduce' } }
  ));

test('the sentences of a fight that was started again have spaces between them', () =>
  visit('wizards-duel.html', async page => {
    await click(page, '#fight .spells button');
    await sees(page, '#fight .status', 'spent 53');
    await click(page, '#fight .hard');
    await sees(page, '#fight .status', 'Undo');
    assert.match((await texts(page, '#fight .status'))[0], /1\. Undo/);
  }));

test('on a small phone, the current call is in sight with the button that steps', () =>
  visit(
    'wizards-duel.html',
    async page => {
      await page.select('#recursion .duel', '50 220 12 9');
      await settled(page);
      await page.$eval('#recursion .forward', button => button.scrollIntoView());
      for (let step = 0; step < 40; step++) {
        assert(
          await page.evaluate(() => {
            document.querySelector('#recursion .forward').click();
            const line = document.querySelector('#recursion [aria-current]');
            const { right, bottom } = (line.querySelector('.call') ?? line).getBoundingClientRect();
            return right <= innerWidth && bottom <= innerHeight;
          }),
          `step ${step}`
        );
      }
    },
    { screen: { ...PHONE, height: 560 } }
  ));

test('emptying a number, to type another, leaves the fight as it was', () =>
  visit(PAGE, async page => {
    await click(page, '#fight .spells button');
    await sees(page, '#fight .status', 'spent 53');
    await set(page, '#fight .hp', '');
    await settled(page);
    assert.match((await texts(page, '#fight .status'))[0], /spent 53/);
  }));

test('a duel that the memo figure refuses leaves no other to step through', () =>
  visit(PAGE, async page => {
    await sees(page, '#recursion .status', 'The search begins');
    await page.$eval('#recursion .duel', menu => menu.add(new Option('large', '50 500 50 9')));
    await page.select('#recursion .duel', '50 500 50 9');
    await sees(page, '#recursion .status', 'too large');
    await set(page, '#recursion .position', 3);
    await settled(page);
    assert.match((await texts(page, '#recursion .status'))[0], /too large/);
  }));

test('the memo figure keeps its speed, and fits a phone that is held sideways', () =>
  visit(
    PAGE,
    async page => {
      await page.select('#recursion .duel', '50 220 12 9');
      await settled(page);
      await page.select('#recursion .speed', '20');
      await click(page, '#recursion .memo');
      await settled(page);
      assert.equal(await page.$eval('#recursion .speed', choice => choice.value), '20');
      await set(page, '#recursion .position', 999);
      await page.$eval('#recursion .player', controls => controls.scrollIntoView());
      assert(
        await page.$eval(
          '#recursion [aria-current]',
          line => line.getBoundingClientRect().bottom < innerHeight
        )
      );
    },
    { screen: { ...PHONE, width: 844, height: 390 } }
  ));
