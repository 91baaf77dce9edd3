// The figures of chapter 2, played and compared with day24.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  DESK,
  PHONE,
  appears,
  click,
  example,
  glimpses,
  inView,
  overflow,
  pixelsOf,
  run,
  sees,
  set,
  settled,
  tap,
  texts,
  visit
} = require('./browser.js');

const PAGE = 'blizzard-valley.html';
const FRONTIER_PAGE = 'words-and-cycles.html';
const VALLEYS = [
  ['the example', example('valley.txt'), example('valley.txt')],
  ['real size', '', run('day24', ['--generate', '120x25']).out]
];
const KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight', W: ' ' };

/**
 * Tap a cell of the example.
 * @param {import('./browser.js').Page} page @param {string} selector @param {number} x
 * @param {number} y
 */
function tapCell(page, selector, x, y) {
  return tap(page, selector, [(x + 1.5) / 8, (y + 1.5) / 6]);
}

/**
 * What a canvas shows of the example's cells, by the colour near each one's corner, and at its
 * middle.
 */
function paintedCells(/** @type {HTMLCanvasElement} */ canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true
  });
  copy.drawImage(canvas, 0, 0);
  const size = canvas.width / 8;
  const is = (/** @type {string} */ name, /** @type {number} */ x, /** @type {number} */ y) => {
    copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
    return (
      copy.fillStyle ===
      `#${[...copy.getImageData(x * size, y * size, 1, 1).data.slice(0, 3)]
        .map(byte => byte.toString(16).padStart(2, '0'))
        .join('')}`
    );
  };
  const symbol = (/** @type {number} */ x, /** @type {number} */ y) =>
    is('warm', x + 0.5, y + 0.5)
      ? 'E'
      : is('wall', x + 0.1, y + 0.1)
        ? '#'
        : is('calm', x + 0.1, y + 0.1)
          ? '.'
          : '*';
  return Array.from({ length: 6 }, (_, y) =>
    Array.from({ length: 8 }, (_, x) => symbol(x, y)).join('')
  ).join('\n');
}

for (const [name, choice, map] of VALLEYS) {
  test(`day24's route crosses ${name} by keyboard`, () =>
    visit(PAGE, async page => {
      const [minutes, route] = run('day24', ['--part', 1, '--plan'], map).out.split('\n');
      await page.select('#walk .valley', choice);
      await page.focus('#walk canvas');
      for (const move of route) await page.keyboard.press(KEYS[move]);
      await sees(page, '#walk .status', `Across in ${minutes} minutes. No route is quicker.`);
      await page.keyboard.press('Backspace');
      await sees(page, '#walk .status', `Minute ${minutes - 1},`);
    }));

  test(`the frontier of ${name} is that of --reachable`, () =>
    visit(
      FRONTIER_PAGE,
      async page => {
        const last = Number(run('day24', ['--part', 1], map).out);
        await page.select('#frontier .valley', choice);
        await appears(page, `#frontier .position[max="${last}"]`);
        for (const t of [1, 7, 13, last - 1, last]) {
          const { out } = run('day24', ['--at', t, '--reachable'], map);
          await set(page, '#frontier .position', t);
          const gates = t === last ? 2 : 1;
          await sees(
            page,
            '#frontier .status',
            `At minute ${t} the frontier has ${out.match(/(\d+) reachable/)[1] - gates} cell`
          );
          if (choice)
            assert.equal(
              await page.$eval('#frontier canvas', paintedCells),
              out.replace(/\n.*$/, '').replace(/[<>^v\d]/g, '*')
            );
        }
        await glimpses(page, '#frontier .status', 'At minute 2 ', () =>
          tap(page, '#frontier .play')
        );
        assert.equal(await overflow(page), 0);
      },
      { screen: PHONE }
    ));
}

test('taps and buttons move, and a bad move is refused with its blizzard marked', () =>
  visit(
    PAGE,
    async page => {
      await tap(page, '#walk .hints');
      await sees(page, '#walk .status', 'Safe moves: W, D.');
      await tapCell(page, '#walk canvas', 0, 0);
      await tap(page, '#walk [value=D]');
      await sees(page, '#walk .status', 'Minute 2, at (0, 1). Safe moves: W.');
      assert.equal(await pixelsOf(page, '#walk canvas', 'ink'), 0);
      await tapCell(page, '#walk canvas', 1, 1);
      await sees(
        page,
        '#walk .status',
        'No: at minute 3, the ringed blizzards at (2, 1) and (1, 0) will be in (1, 1).'
      );
      assert((await pixelsOf(page, '#walk canvas', 'ink')) > 500);
      await tap(page, '#walk [value=L]');
      await sees(page, '#walk .status', 'No: (-1, 1) is not in the valley.');
      await tapCell(page, '#walk canvas', 0, 1);
      await sees(page, '#walk .route', 'DDW');
      await tap(page, '#walk .restart');
      await sees(page, '#walk .status', 'Minute 0,');
    },
    { screen: PHONE }
  ));

test('looking back from every cell finds the blizzards that --at draws', () =>
  visit(
    PAGE,
    async page => {
      await sees(page, '#look-back .status', 'Cell (1, 0) is calm at minute 5.');
      assert.deepEqual(await texts(page, '#look-back td:nth-child(3)'), [
        '(2, 0)',
        '(0, 0)',
        '(1, 3)',
        '(1, 1)'
      ]);
      for (const t of [3, 34]) {
        const rows = run('day24', ['--at', t], example('valley.txt')).out.split('\n');
        await set(page, '#look-back .minute', t);
        for (let cell = 0; cell < 24; cell++) {
          const [x, y] = [cell % 6, Math.floor(cell / 6)];
          const drawn = rows[y + 1][x + 1];
          await tapCell(page, '#look-back .now', x, y);
          await sees(
            page,
            '#look-back .status',
            `Cell (${x}, ${y}) is ${drawn === '.' ? 'calm' : 'stormy'} at minute ${t}.`
          );
          const hits = (await texts(page, '#look-back tbody tr'))
            .filter(row => row.endsWith('hit'))
            .map(row => row[0]);
          assert.equal(hits.length > 1 ? `${hits.length}` : (hits[0] ?? '.'), drawn);
        }
      }
      await page.focus('#look-back .now');
      await page.keyboard.press('ArrowUp');
      await sees(page, '#look-back .status', 'Cell (5, 2)');
      await page.keyboard.press('ArrowRight');
      await sees(page, '#look-back .status', 'not inside the walls');
    },
    { screen: PHONE }
  ));

test('after a click on a button the space bar waits, and the walk says when it has the keys', () =>
  visit(PAGE, async page => {
    const hint = () => page.$eval('#walk .keys', line => line.innerText);
    await sees(page, '#walk .status', 'Minute 0');
    assert.match(await hint(), /^To use the keyboard/);
    await click(page, '#walk .restart');
    await appears(page, '#walk canvas:focus');
    assert.match(await hint(), /^The arrow keys move/);
    for (const key of ['ArrowDown', 'ArrowDown', ' ']) await page.keyboard.press(key);
    await sees(page, '#walk .route', 'DDW');
    await page.focus('#walk .restart');
    await page.keyboard.press(' ');
    await sees(page, '#walk .status', 'Minute 0');
    for (const key of ['ArrowDown', 'ArrowDown', ' ']) await page.keyboard.press(key);
    await sees(page, '#walk .route', 'DDW');
  }));

for (const scheme of ['light', 'dark']) {
  test(`the frontier of real size has its key's colour in the ${scheme}`, () =>
    visit(
      FRONTIER_PAGE,
      async page => {
        await appears(page, '#frontier .forward[aria-disabled=false]');
        await page.select('#frontier .valley', '');
        await appears(page, '#frontier .position[max="249"]');
        await set(page, '#frontier .position', 150);
        await sees(page, '#frontier .status', 'At minute 150');
        const cells = Number((await texts(page, '#frontier .status'))[0].match(/(\d+) cells/)[1]);
        const size = await page.$eval('#frontier canvas', canvas => canvas.width / 122);
        assert.equal(await pixelsOf(page, '#frontier canvas', 'warm'), (cells + 1) * size * size);
        await sees(page, '#frontier .key li:has(.expedition)', 'an expedition could be here');
      },
      { media: { 'prefers-color-scheme': scheme } }
    ));
}

test('the search with a queue wraps round, and visits the same states as the program', () =>
  visit(
    PAGE,
    async page => {
      await sees(page, '#wrapping .status', 'The entrance goes into the queue');
      await set(page, '#wrapping .position', 4);
      await sees(
        page,
        '#wrapping .status',
        'Take (0, -1), at minute 2. Minute 3 wraps round to layer 0. New: (0, 0). ' +
          'Seen on an earlier lap: (0, -1) at minute 0.'
      );
      assert((await pixelsOf(page, '#wrapping canvas', 'wind-2')) > 20);
      for (const name of ['valley.txt', 'twin-a.txt', 'twin-b.txt', 'shut.txt']) {
        const [, answer, states] = run('small-day24', ['queue'], example(name)).out.match(
          /: (.*) \((\d+) states/
        );
        await page.select('#wrapping .valley', example(name));
        await sees(page, '#wrapping .status', 'The entrance goes into the queue');
        await set(page, '#wrapping .position', 999);
        await sees(
          page,
          '#wrapping .status',
          answer === 'no route' ? 'there is no route' : `takes ${answer} minutes`
        );
        assert.deepEqual(await texts(page, '#wrapping .visited'), [states]);
        assert.equal(await overflow(page), 0);
      }
    },
    { screen: PHONE }
  ));

for (const screen of [PHONE, DESK]) {
  test(`the layer in play is in view with the buttons, minutes apart, at ${screen.width} px`, () =>
    visit(
      PAGE,
      async page => {
        await page.select('#wrapping .valley', example('twin-a.txt'));
        await appears(page, '#wrapping .layers > :nth-child(15)');
        await page.$eval('#wrapping .player', player => player.scrollIntoView());
        const layers = new Set();
        for (let step = 1; step < 200; step += 4) {
          await set(page, '#wrapping .position', step);
          const [, layer] = (await texts(page, '#wrapping .status'))[0].match(/layer (\d+)/) ?? [];
          if (layer) layers.add(layer);
          assert(
            !layer ||
              (await page.$eval(`#wrapping .layers > :nth-child(${+layer + 1}) canvas`, canvas => {
                const { x, top, bottom } = canvas.getBoundingClientRect();
                return [top + 1, bottom - 1].every(
                  y => document.elementFromPoint(x + 5, y) === canvas
                );
              })),
            `layer ${layer} is out of view`
          );
        }
        assert(layers.size > 12 && layers.has('14'));
        const { cell, widths } = await page.evaluate(() => {
          const widths = [];
          CanvasRenderingContext2D.prototype.fillText = function (text, _x, _y, most) {
            widths.push(Math.min(this.measureText(text).width, most) * this.getTransform().a);
          };
          document.querySelector('#wrapping .position').dispatchEvent(new Event('input'));
          return { cell: document.querySelector('#wrapping canvas').width / 7, widths };
        });
        assert(
          widths.length > 50 && Math.max(...widths) > 11 && cell - Math.max(...widths) >= 5,
          `cells of ${cell} px`
        );
      },
      { screen }
    ));
}

/**
 * @param {import('./browser.js').Page} page
 * @param {string} selector of a canvas
 * @param {number[]} where as fractions
 * @returns {Promise<string[]>} the numbers on the edges that are in line with that point
 */
async function edgeNumbers(page, selector, where) {
  await settled(page);
  return page.$eval(
    selector,
    (canvas, [across, down]) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return [...canvas.parentElement.querySelectorAll('.ruler span')]
        .filter(number => {
          const box = number.getBoundingClientRect();
          return box.bottom <= y + 1
            ? Math.abs(box.x + box.width / 2 - x - across * width) < 3
            : Math.abs(box.y + box.height / 2 - y - down * height) < 3;
        })
        .map(number => number.textContent);
    },
    where
  );
}

test('the drawings have the coordinates on their edges', () =>
  visit(
    PAGE,
    async page => {
      for (const canvas of ['#walk canvas', '#look-back .now', '#look-back .map']) {
        assert.deepEqual(await edgeNumbers(page, canvas, [5.5 / 8, 3.5 / 6]), ['4', '2']);
        assert.deepEqual(await edgeNumbers(page, canvas, [1.5 / 8, 0.5 / 6]), ['0', '-1']);
      }
      assert.deepEqual(await edgeNumbers(page, '#wrapping canvas', [3.5 / 5, 4.5 / 5]), ['2', '3']);
      await page.select('#walk .valley', '');
      await page.focus('#walk canvas');
      const route = run('day24', ['--part', 1, '--plan'], VALLEYS[1][2])
        .out.split('\n')[1]
        .slice(0, 120);
      for (const move of route) await page.keyboard.press(KEYS[move]);
      await sees(page, '#walk .status', 'Minute 120,');
      const [columns, rows] = await page.$$eval('#walk .ruler', rulers =>
        rulers.map(ruler => ruler.children.length)
      );
      const middle = [columns, rows].map(cells => (Math.floor(cells / 2) + 0.5) / cells);
      await sees(
        page,
        '#walk .status',
        `at (${(await edgeNumbers(page, '#walk canvas', middle)).join(', ')})`
      );
      await inView(page, '#walk canvas');
      assert.equal(await overflow(page), 0);
    },
    { screen: PHONE }
  ));

test('a blizzard that comes round from the far wall is said to', () =>
  visit(PAGE, async page => {
    await page.select('#walk .valley', '');
    await settled(page);
    const said = [];
    for (let minute = 0; minute < 6; minute++) {
      await click(page, '#walk [value=D]');
      await settled(page);
      said.push(...(await texts(page, '#walk .fault')));
      await click(page, said.length > minute ? '#walk [value=W]' : '#walk .restart');
    }
    const far = said.filter(words => words.includes('(119, 0)'));
    assert(far.length > 0);
    for (const words of far)
      assert.match(words, /(a|the) blizzard that comes round from the far wall, at \(119, 0\)/);
  }));

test('Undo brings back a walk that was started again, or left for another valley', () =>
  visit('blizzard-valley.html', async page => {
    await click(page, '#walk [value=D]');
    await click(page, '#walk [value=D]');
    for (const leave of [
      () => click(page, '#walk .restart'),
      () => page.select('#walk .valley', '')
    ]) {
      await sees(page, '#walk .route', 'DD');
      await leave();
      await sees(page, '#walk .status', 'Minute 0');
      await click(page, '#walk .undo');
      await appears(page, '#walk .restart[aria-disabled=false]');
    }
    assert.deepEqual(
      [
        await texts(page, '#walk .route'),
        await page.$eval('#walk .valley', menu => menu.selectedIndex)
      ],
      [['DD'], 0]
    );
  }));
