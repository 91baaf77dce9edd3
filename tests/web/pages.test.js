// The book as pages: whole, linked, small, and readable by anyone on anything.
'use strict';
const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { test } = require('node:test');
const {
  BUILD,
  DESK,
  PHONE,
  SITE,
  appears,
  barriers,
  clipped,
  overflow,
  sees,
  texts,
  visit
} = require('./browser.js');

const PAGES = fs.readdirSync(SITE).filter(name => name.endsWith('.html'));
/** @param {string} name */
const read = name => fs.readFileSync(path.join(SITE, name), 'utf8');

test('no link is broken', () => {
  const anchors = new Map(
    PAGES.map(name => [
      name,
      new Set([...read(name).matchAll(/ id="(.*?)"/g)].map(match => match[1]))
    ])
  );
  let links = 0;
  for (const name of PAGES) {
    for (const [, target] of read(name).matchAll(/ (?:href|src|srcset)="(?!https:)(.*?)"/g)) {
      const [file, anchor] = target.split('#');
      assert(fs.existsSync(path.join(SITE, file || name)), `${name} links to ${target}`);
      assert(!anchor || anchors.get(file || name).has(anchor), `${name} links to ${target}`);
      links++;
    }
  }
  assert(links > 10000);
});

test('every chunk of every file is there, with its code as it was typed', async () => {
  const files = fs
    .readFileSync(path.join(BUILD, 'sources.list'), 'utf8')
    .split(/\s+/)
    .filter(name => name.endsWith('.nw'));
  const typed = files
    .flatMap(file => [
      ...fs.readFileSync(file, 'utf8').matchAll(/^<<.*>>=\n([^]*?)(?=^@$|^<<.*>>=$)/gm)
    ])
    .map(([, code]) => code.replace(/(?<!@)<<[A-Z].*>>$/gm, '⟨⟩').replaceAll('@<<', '<<'));
  const shown = [];
  await visit('index.html', async page => {
    for (const name of PAGES) {
      await page.goto(new URL(name, page.url()).href);
      shown.push(
        ...(await texts(page, '.chunk[id] > pre')).map(code => code.replace(/⟨.*⟩/g, '⟨⟩'))
      );
    }
  });
  assert(typed.length > 500);
  assert.deepEqual(shown.sort(), typed.sort());
});

test('a chunk opens in place, and repeats no anchor', async () => {
  await visit('wizards-duel.html', async page => {
    const name = '#day22-duel-c pre .name[href="#day22-the-memo"]';
    await page.focus(name);
    await page.keyboard.press('Enter');
    await sees(page, '#day22-duel-c .opened', 'find_slot');
    await sees(page, '#day22-duel-c .opened', 'void memo_clear');
    assert.deepEqual(await texts(page, '.opened [id]'), []);
    await page.keyboard.press(' ');
    assert.deepEqual(await texts(page, '.opened'), []);
  });
});

test('a chunk that goes on in another chapter says so when it is opened', () =>
  visit('blizzard-valley.html', async page => {
    await page.focus('#day24-valley-c pre .name[href="#day24-the-rules-of-the-valley"]');
    await page.keyboard.press('Enter');
    await appears(page, '.opened > :last-child > a[href^="words-and-cycles.html#"]');
  }));

test('every page of a release keeps its name', () => {
  const released = `index preface wizards-duel blizzard-valley references-and-indexes
    your-input answers-to-the-exercises core rest-of-the-duel rest-of-the-valley sweep
    commands web-pages measuring tests indexes words-and-cycles shopping-lists
    find-my-mistake a-map-of-the-code packaging-the-books-code checking-and-diagnosing
    two-worksheets choosing-a-search testing-the-checker`.split(/\s+/);
  assert.deepEqual(
    released.filter(name => !PAGES.includes(`${name}.html`)),
    []
  );
});

test('the text reads with scripts off, and the printed figures stand alone', async () => {
  await visit(
    'blizzard-valley.html',
    async page => {
      const text = await page.$eval('main', main => main.innerText);
      assert.match(text, /It takes 18 minutes[^]*Figure 2\.3:[^]*no route \(18 states/);
      assert.doesNotMatch(text, /Cross the valley yourself/);
    },
    { scripts: false }
  );
});

/**
 * Visit a page on a server, in a subfolder. Firefox tells of a page's requests only if they go to a
 * server.
 * @type {typeof visit}
 */
async function visitServed(name, use, options) {
  const types = {
    '.html': 'text/html',
    '.css': 'text/css',
    '.js': 'text/javascript',
    '.svg': 'image/svg+xml'
  };
  const server = http
    .createServer(({ url }, response) => {
      response.writeHead(url.startsWith('/some/book/') ? 200 : 404, {
        'content-type': types[path.extname(url)] ?? 'font/woff2'
      });
      fs.readFile(path.join(SITE, path.basename(url)), (_, bytes) => response.end(bytes));
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const base = `http://127.0.0.1:${server.address().port}/some/book/`;
  await visit(name, use, { ...options, base }).finally(() => server.close().closeAllConnections());
}

test('the figures run from a subfolder of a server', () =>
  visitServed('wizards-duel.html', page => sees(page, '#fight .status', 'spent 0')));

for (const name of PAGES) {
  test(`${name} is whole, under 1 MB, fits a phone, and has no serious barrier`, async () => {
    await visitServed(
      name,
      async (page, loaded) => {
        assert.equal(await overflow(page), 0);
        assert.deepEqual(await clipped(page), []);
        const prose = await page.$eval('main', main => {
          const copy = main.cloneNode(true);
          copy.querySelectorAll('code').forEach(code => code.remove());
          return copy.textContent;
        });
        assert(prose.length > 200);
        assert.doesNotMatch(prose, /\\[a-z]|\$|\?\?|ITALIC|[\uE000-\uF8FF]/);
        assert(
          await page.$$eval('img', images =>
            images.every(image => image.naturalWidth > 0 && image.alt.length > 30)
          )
        );
        assert(loaded.has('book.css'));
        loaded.add('finder-entries.js');
        assert(
          [...loaded].reduce((sum, file) => sum + fs.statSync(path.join(SITE, file)).size, 0) < 1e6
        );
        assert.deepEqual(await barriers(page), []);
      },
      { screen: PHONE, media: { 'prefers-color-scheme': 'light' } }
    );
  });
}

for (const name of [
  'index.html',
  'wizards-duel.html',
  'blizzard-valley.html',
  'references-and-indexes.html'
]) {
  test(`${name} has no serious barrier on a wide, dark screen`, () =>
    visit(
      name,
      async page => {
        assert.deepEqual(await barriers(page), []);
      },
      { screen: DESK, media: { 'prefers-color-scheme': 'dark' } }
    ));
}
