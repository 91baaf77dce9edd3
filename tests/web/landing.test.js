// A link, Back or a reload must put on the screen what the reader meant. These tests go by
// position, and not by address.
'use strict';
const assert = require('node:assert/strict');
const { test } = require('node:test');
const {
  DESK,
  PHONE,
  appears,
  click,
  follow,
  goBack,
  inView,
  leaveAndReturn,
  sees,
  set,
  settled,
  texts,
  topOf,
  until,
  visit
} = require('./browser.js');

/** @typedef {import('./browser.js').Page} Page */

const CHAPTERS = [
  'wizards-duel.html',
  'blizzard-valley.html',
  'words-and-cycles.html',
  'shopping-lists.html'
];
const BAR = 44;

/** @param {Page} page @param {string} selector @param {number} expected */
async function standsAt(page, selector, expected) {
  const top = await topOf(page, selector);
  assert(Math.abs(top - expected) <= 2, `${selector} is at ${top} px, and not at ${expected}`);
}

for (const screen of [PHONE, DESK]) {
  test(`Back and reloads keep the place below the running figures, at ${screen.width} px`, () =>
    visit(
      CHAPTERS[0],
      async page => {
        const link = 'main a[href$="#duel-modules"]';
        await click(page, '#fight summary');
        await click(page, '#fig-tree .picture');
        await page.$eval(link, element => element.scrollIntoView({ block: 'center' }));
        const place = await topOf(page, link);
        await follow(page, link);
        await goBack(page, CHAPTERS[0]);
        await standsAt(page, link, place);
        for (let reloads = 0; reloads < 3; reloads++) {
          await page.reload();
          await standsAt(page, link, place);
        }
      },
      { screen }
    ));
}

test('Back within a page keeps the place, whatever was left by and whatever has opened since', () =>
  visit(CHAPTERS[1], async page => {
    const section = '#blizzard-valley-the-rules';
    await click(page, `#contents a[href="${section}"]`);
    await page.$eval('#legs', anchor => anchor.scrollIntoView());
    const place = await topOf(page, '#legs');
    await page.keyboard.type('/period');
    await sees(page, '.finder li', 'period');
    await click(page, '.finder li a');
    await inView(page, 'dfn:target');
    await goBack(page, section);
    await standsAt(page, '#legs', place);
    await click(page, '#contents a[href="#blizzard-valley-the-look-back-in-c"]');
    await click(page, '#day24-valley-c .name[href="#day24-the-rules-of-the-valley"]');
    await goBack(page, section);
    await standsAt(page, '#legs', place);
  }));

test('the heading at the top stays there when a phone is turned', () =>
  visit(
    CHAPTERS[1],
    async page => {
      const heading = '#blizzard-valley-three-legs-on-one-clock';
      await page.$eval(heading, element => element.scrollIntoView());
      const place = await topOf(page, heading);
      for (const screen of [{ ...PHONE, width: 844, height: 390 }, PHONE]) {
        await page.setViewport(screen);
        await topOf(page, heading);
        await standsAt(page, heading, place);
      }
    },
    { screen: PHONE }
  ));

test('the keyboard goes along the top bar without moving the text', () =>
  visit(
    `${CHAPTERS[1]}#legs`,
    async page => {
      const place = await topOf(page, '#legs');
      await page.$eval('.to-contents', button => button.focus({ preventScroll: true }));
      await page.keyboard.down('Shift');
      for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Tab');
      await page.keyboard.up('Shift');
      await standsAt(page, '#legs', place);
    },
    { screen: { width: 1024, height: 768 } }
  ));

test('a link lands below the running figures', () =>
  visit(
    'index.html',
    async page => {
      await follow(page, 'main a[href$="#wrapping"]');
      await standsAt(page, '#wrapping', BAR + 17);
    },
    { screen: PHONE }
  ));

for (const name of CHAPTERS) {
  test(`a term of ${name} lands with its paragraph, and the claim or formula before it`, () =>
    visit(
      name,
      async page => {
        const landings = await page.evaluate(() =>
          [...document.querySelectorAll('p dfn')].map(term => {
            let start = term.closest('p');
            while (start.previousElementSibling?.matches('.claim, .proof, .equation'))
              start = start.previousElementSibling;
            location.replace(`#${term.id}`);
            return {
              term: term.id,
              top: start.getBoundingClientRect().top,
              below: innerHeight - term.getBoundingClientRect().bottom
            };
          })
        );
        assert(landings.length > 0);
        assert.deepEqual(
          landings.filter(({ top, below }) => top < BAR || below < 200),
          []
        );
      },
      { screen: PHONE }
    ));

  test(`an identifier of ${name} lands on its line, which is marked`, () =>
    visit(
      name,
      async page => {
        const landings = await page.evaluate(() => {
          const links = [...document.querySelectorAll('code a[href^="#"]:not(.use a)')];
          return [...new Map(links.map(link => [link.textContent, link.hash]))].map(
            ([word, hash]) => {
              location.replace(hash);
              const line = document.querySelector(':target').closest('code > span');
              const { top = -1, bottom = 0 } = line?.getBoundingClientRect() ?? {};
              const isMarked = line && getComputedStyle(line).boxShadow !== 'none';
              return {
                word,
                isRight:
                  isMarked && line.textContent.includes(word) && top > 100 && bottom < innerHeight
              };
            }
          );
        });
        assert(landings.length > 10);
        assert.deepEqual(
          landings.filter(({ isRight }) => !isRight),
          []
        );
      },
      { screen: PHONE }
    ));
}

test('an identifier in the index, or in another volume, lands on its line', () =>
  visit(
    'references-and-indexes.html',
    async page => {
      const line = 'code > span:has(:target)';
      await page.evaluate(() => {
        [...document.querySelectorAll('.index li')].find(entry =>
          entry.textContent.startsWith('memo_put ')
        ).id = 'entry';
      });
      await follow(page, '#entry b a');
      await sees(page, line, 'void memo_put(');
      await inView(page, line);
      await page.goto(new URL('web-pages.html', page.url()).href);
      await page.evaluate(() => {
        [...document.querySelectorAll('pre a')].find(link => link.text === 'memo_cost').id = 'use';
      });
      await follow(page, '#use');
      await sees(page, line, 'int64_t memo_cost(');
      await inView(page, line);
    },
    { screen: PHONE }
  ));

test('the files in the map, and in the list that opens a chapter, lead to their sections', () =>
  visit(
    'tests.html',
    async page => {
      const names = (await texts(page, '.files dt')).flatMap(entry => entry.split(', '));
      assert(names.includes('faulty-suite'));
      assert.deepEqual(await texts(page, '.files dt a'), names);
      await click(page, '.files dt a:nth-of-type(2)');
      await sees(page, ':target + h2 + .file', 'tests/faulty-suite.nw');
      await inView(page, ':target + h2');
      await page.goto(new URL('a-map-of-the-code.html', page.url()).href);
      const files = (await texts(page, 'main code')).filter(text => /^\w+\/\w/.test(text));
      assert(files.length > 25);
      assert.deepEqual(await texts(page, 'main a code'), files);
      await follow(page, 'td a');
      await sees(page, ':target + h2 + .file', 'src/duel/reader.nw');
      await inView(page, ':target + h2');
    },
    { screen: PHONE }
  ));

test('Back within a page returns to an opened chunk', () =>
  visit(`${CHAPTERS[0]}#wizards-duel-the-rules-in-c`, async page => {
    const link = '.opened > span:nth-last-child(-n + 12) a';
    await click(page, '#day22-duel-c pre .name[href="#day22-the-rules-of-the-duel"]');
    await page.$eval(link, element => element.scrollIntoView({ block: 'center' }));
    const place = await topOf(page, link);
    await click(page, link);
    await goBack(page, '#wizards-duel-the-rules-in-c');
    await topOf(page, link);
    await standsAt(page, link, place);
  }));

test('Back closes the contents on a phone', () =>
  visit(
    CHAPTERS[0],
    async page => {
      await click(page, '.to-contents');
      await click(page, '#contents a[href="#wizards-duel-memoization"]');
      await click(page, '.to-contents');
      await appears(page, ':popover-open');
      await goBack(page, CHAPTERS[0]);
      await inView(page, 'h1');
    },
    { screen: PHONE }
  ));

test('each visit to a chapter keeps its own fight', () =>
  visit(CHAPTERS[0], async page => {
    await click(page, '#fight .spells button');
    await sees(page, '#fight .status', 'spent 53');
    await click(page, '#contents a[href="#wizards-duel-memoization"]');
    await follow(page, '#contents a[href="preface.html"]');
    await follow(page, `#contents a[href="${CHAPTERS[0]}"]`);
    await sees(page, '#fight .status', 'spent 0');
    await click(page, '#fight .spells button:nth-child(2)');
    await sees(page, '#fight .status', 'spent 73');
    await goBack(page, 'preface.html');
    await goBack(page, '#wizards-duel-memoization');
    await page.reload();
    await sees(page, '#fight .status', 'spent 53');
  }));

test('an input is there after Back, in its place, and after a return by the contents', () =>
  visit(
    'your-input.html',
    async page => {
      const button = '.part:last-child .show-plan';
      await set(page, 'textarea', 'Hit Points: 55\nDamage: 8');
      await sees(page, '#input .status', 'Both parts');
      await click(page, '.show-plan');
      await click(page, button);
      await page.$eval(button, element => element.scrollIntoView());
      const place = await topOf(page, button);
      for (const comeBack of [leaveAndReturn, () => page.reload()]) {
        await comeBack(page);
        await until(
          async () => (await texts(page, '.turns table')).length === 2,
          () => 'the plans are not shown'
        );
        await standsAt(page, button, place);
      }
      for (const name of ['preface.html', 'your-input.html']) {
        await click(page, '.to-contents');
        await follow(page, `#contents a[href="${name}"]`);
      }
      await sees(page, '#input .status', '55 hit points and 8 damage');
      await sees(page, '.part:last-child .answer', '1289');
      await inView(page, 'h1');
    },
    { screen: PHONE }
  ));

test("a worksheet's answers are there after a return by the contents", () =>
  visit('find-my-mistake.html?valley', async page => {
    await page.select('.outcome', 'crashed');
    await click(page, 'form button');
    await settled(page);
    for (const name of ['preface.html', 'find-my-mistake.html'])
      await follow(page, `#contents a[href="${name}"]`);
    await sees(page, '#worksheet .status', 'Valley A is unlike');
  }));

test('large inputs do not crowd out the latest', () =>
  visit('your-input.html', async page => {
    for (const hp of [51, 52, 53, 54]) {
      await page.$eval(
        'textarea',
        (box, text) => {
          box.value = text + '\t'.repeat(9e5);
        },
        `Hit Points: ${hp}\nDamage: 9\n`
      );
      for (const name of ['preface.html', 'your-input.html'])
        await follow(page, `#contents a[href="${name}"]`);
      await sees(page, '#input .status', `${hp} hit points`);
    }
  }));
