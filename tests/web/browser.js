// What the suites share: a browser, pages that fail on any complaint, and the commands to compare
// with.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { pathToFileURL } = require('node:url');
const puppeteer = require('puppeteer-core');

/** @typedef {import('puppeteer-core').Page} Page */

const BUILD = path.resolve(process.env.BUILD ?? 'build');
const SITE = path.join(BUILD, 'web');
const PHONE = { width: 390, height: 844, hasTouch: true };
const DESK = { width: 1280, height: 900 };

const IS_FIREFOX = process.env.BROWSER_TO_TEST === 'firefox';

/**
 * The only limit on a test's time. It is there to end a hang, and no wait that succeeds should come
 * near it.
 */
const PATIENCE = 180_000;
const CUT_OFF = `The test was cut off after a wait of ${PATIENCE / 1000} s`;

/** @param {string} program */
function pathOf(program) {
  return execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();
}

/**
 * Run in each page before its own scripts. It counts the questions that the engines have yet to
 * answer, and stops the clock by which the page tells a double tap.
 */
function watchEngines() {
  window.pretendedTime = 0;
  Date.now = () => window.pretendedTime;
  window.engines = new Set();
  window.Worker = class extends Worker {
    unanswered = 0;

    /** @param {string} url */
    constructor(url) {
      super(url);
      window.engines.add(this);
      this.addEventListener('message', () => this.unanswered--);
    }

    /** @param {{question?: object}} message */
    postMessage(message) {
      super.postMessage(message);
      if (message.question) this.unanswered++;
    }

    terminate() {
      super.terminate();
      window.engines.delete(this);
    }
  };
}

/**
 * A new Firefox sometimes never finishes its first navigation. So that one is a trial, and a
 * browser that fails it is replaced.
 * @param {object} extraPrefsFirefox @param {number} [trial] milliseconds
 * @returns {Promise<Page>} a tab in a new browser
 */
async function launch(extraPrefsFirefox, trial = PATIENCE / 16) {
  const browser = await puppeteer.launch({
    timeout: PATIENCE,
    protocolTimeout: PATIENCE,
    ...(IS_FIREFOX
      ? { browser: 'firefox', executablePath: pathOf('firefox-esr'), extraPrefsFirefox }
      : {
          executablePath: pathOf('chromium'),
          args: [
            '--disable-component-update',
            '--disable-quic',
            ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])
          ]
        })
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.evaluateOnNewDocument(watchEngines);
  const opened = page.goto(`${pathToFileURL(SITE)}/index.html`).then(
    () => true,
    () => false
  );
  if (await Promise.race([opened, sleep(trial, false, { ref: false })]))
    return empty(page).then(() => page);
  browser.process()?.kill('SIGKILL');
  assert(trial < PATIENCE, CUT_OFF);
  console.warn(
    `The browser had not opened its first page after ${trial / 1000} s,`,
    'so it is being started again.'
  );
  return launch(extraPrefsFirefox, 2 * trial);
}

/**
 * Browsers and tabs are slow to start, so visits share them. Firefox takes the reader's preferences
 * when it starts, and has a browser here for each set of them. Chromium takes them page by page,
 * and has only one.
 * @type {Map<string, Page>}
 */
const tabs = new Map();
/** @type {NodeJS.Timeout | undefined} */
let idle;

async function closeBrowsers() {
  const closing = [...tabs.values()].map(page => page.browser().close());
  tabs.clear();
  await Promise.all(closing);
}

/** @param {Record<string, string>} media @param {boolean} scripts */
async function tabFor(media, scripts) {
  const preferences = {
    'ui.systemUsesDarkTheme': Number(media['prefers-color-scheme'] === 'dark'),
    'ui.prefersReducedMotion': Number(media['prefers-reduced-motion'] === 'reduce'),
    'ui.useOverlayScrollbars': 1,
    'javascript.enabled': scripts
  };
  const key = IS_FIREFOX ? JSON.stringify(preferences) : '';
  if (!tabs.has(key)) tabs.set(key, await launch(preferences));
  const page = tabs.get(key);
  if (!IS_FIREFOX) {
    await page.setJavaScriptEnabled(scripts);
    await page.emulateMediaFeatures(
      Object.entries(media).map(([name, value]) => ({ name, value }))
    );
  }
  return page;
}

/**
 * Leave nothing running or stored, and make the next visit load its page afresh. Firefox does not
 * tell Puppeteer when Back has finished, and page.goto would wait for that for ever. The page may
 * be gone before it can reply.
 * @param {Page} page
 */
async function empty(page) {
  await page
    .evaluate(() => {
      for (const leaving of ['pagehide', 'visibilitychange'])
        addEventListener(leaving, () => sessionStorage.clear());
      location.replace('about:blank');
    })
    .catch(() => {});
  await until(
    () => page.url() === 'about:blank',
    () => 'the tab was not emptied'
  );
}

/**
 * Open a page for `use`. It fails if the console has an error or a warning, or if anything is asked
 * for outside the site.
 * @param {string} name
 * @param {(page: Page, loaded: Set<string>) => Promise<void>} use `loaded` has the files that have
 *   been asked for
 * @param {{base?: string, screen?: object, media?: Record<string, string>,
 *   scripts?: boolean}} [options]
 */
async function visit(
  name,
  use,
  { base = `${pathToFileURL(SITE)}/`, screen = DESK, media = {}, scripts = true } = {}
) {
  const complaints = [];
  const loaded = new Set();
  // The two tools remember their last visit, and Firefox gives each file a storage of its own.
  const tools = new Set();
  const listeners = Object.entries({
    console: message => /error|warn/.test(message.type()) && complaints.push(message.text()),
    pageerror: error => complaints.push(`${error}`),
    framenavigated: frame =>
      /your-input|find-my-mistake/.test(frame.url()) && tools.add(frame.url().split(/[?#]/)[0]),
    request: request => {
      if (request.url().startsWith(base))
        loaded.add(request.url().slice(base.length).split('#')[0]);
      else if (!/^(blob|data):/.test(request.url()))
        complaints.push(`a request for ${request.url()}`);
    }
  });
  clearTimeout(idle);
  try {
    const page = await tabFor(media, scripts);
    await page.setViewport(screen);
    for (const [event, listener] of listeners) page.on(event, listener);
    await page.goto(base + name);
    await settled(page);
    await use(page, loaded);
    for (const [event, listener] of listeners) page.off(event, listener);
    assert.deepEqual(complaints, []);
    // A Tab past the last link gives the focus to Firefox's toolbar, and no later page in that
    // browser would get it back.
    if (!(await page.evaluate(() => document.hasFocus()))) return await closeBrowsers();
    tools.delete(page.url().split(/[?#]/)[0]);
    await empty(page);
    for (const tool of tools) await page.goto(tool).then(() => empty(page));
    // While a browser is open Node 18.18 does not run a last `after` hook, so a lull is taken for
    // the end.
    idle = setTimeout(closeBrowsers, 2000);
  } catch (error) {
    // A tab may have been left hung, or with a key held down.
    await closeBrowsers();
    throw error instanceof puppeteer.TimeoutError || /timed out/.test(error.message)
      ? new Error(CUT_OFF, { cause: error })
      : error;
  }
}

/**
 * Wait for something to hold.
 * @template T
 * @param {() => T | Promise<T>} condition @param {() => string} complaint
 * @returns {Promise<T>} the condition's first value that is not falsy
 */
async function until(condition, complaint) {
  for (
    const deadline = performance.now() + PATIENCE;
    performance.now() < deadline;
    await sleep(15)
  ) {
    const value = await condition();
    if (value) return value;
  }
  assert.fail(`${CUT_OFF}: ${complaint()}`);
}

// The helpers that are called most use page.evaluate. Puppeteer's $eval, $$eval, click and
// waitFor... pass handles to and fro, in messages that overlap, and Firefox holds back the second
// of two replies for 40 ms.

/**
 * Wait until the fonts are in and the engines have answered, since either can move things about.
 * Measuring the page makes it ask for its fonts.
 * @param {Page} page
 */
function settled(page) {
  return until(
    () =>
      page.evaluate(
        () =>
          document.readyState === 'complete' &&
          document.body.offsetHeight > 0 &&
          document.fonts.status === 'loaded' &&
          [...(window.engines ?? [])].every(engine => engine.unanswered === 0)
      ),
    () => 'the page is still busy'
  );
}

/** @param {Page} page @param {string} selector @returns {Promise<string[]>} */
function texts(page, selector) {
  return page.evaluate(
    s => [...document.querySelectorAll(s)].map(element => element.textContent),
    selector
  );
}

/** @param {Page} page @param {string} selector */
function appears(page, selector) {
  return until(
    () => page.evaluate(s => document.querySelector(s) !== null, selector),
    () => `there is no ${selector}`
  );
}

/**
 * Wait until an element's text includes something.
 * @param {Page} page @param {string} selector @param {string} expected
 */
async function sees(page, selector, expected) {
  assert(expected);
  let text;
  await until(
    async () => (([text] = await texts(page, selector)), text?.includes(expected)),
    () => `${selector} should say ${JSON.stringify(expected)}, but says ${JSON.stringify(text)}`
  );
}

/**
 * Do something, and wait until an element's text has included something, however briefly.
 * @param {Page} page @param {string} selector @param {string} expected
 * @param {() => Promise<void>} act
 */
async function glimpses(page, selector, expected, act) {
  await page.$eval(selector, element => {
    window.said = [];
    new MutationObserver(() => window.said.push(element.textContent)).observe(element, {
      childList: true
    });
  });
  await act();
  await until(
    () => page.evaluate(words => window.said.some(text => text.includes(words)), expected),
    () => `${selector} never said ${JSON.stringify(expected)}`
  );
}

/**
 * Set a field or a slider, as if it had been typed in or dragged.
 * @param {Page} page @param {string} selector @param {string | number} value
 */
function set(page, selector, value) {
  return page.evaluate(
    (s, text) => {
      const field = document.querySelector(s);
      field.value = text;
      field.dispatchEvent(new Event('input'));
    },
    selector,
    `${value}`
  );
}

/**
 * Find a point of an element in the window, once the page has settled, and scroll to it if need be.
 * That takes the reader a second.
 * @param {Page} page @param {string} selector
 * @param {number[]} [where] how far across and down, as fractions
 * @returns {Promise<[number, number]>}
 */
async function pointOf(page, selector, where = [0.5, 0.5]) {
  await settled(page);
  return page.evaluate(
    (s, [across, down]) => {
      window.pretendedTime += 1000;
      const element = document.querySelector(s);
      if (!element?.getClientRects().length) throw new Error(`${s} is not shown`);
      const point = () => {
        const [{ x, y, width, height }] = element.getClientRects();
        return [Math.floor(x + across * width), Math.floor(y + down * height)];
      };
      const isReached = () => element.contains(document.elementFromPoint(...point()));
      if (!isReached()) element.scrollIntoView({ block: 'center' });
      if (!isReached()) throw new Error(`${s} is covered`);
      return point();
    },
    selector,
    where
  );
}

/** @param {Page} page @param {string} selector */
async function click(page, selector) {
  await page.mouse.click(...(await pointOf(page, selector)));
}

/** @param {Page} page @param {string} selector @param {number[]} [where] */
async function tap(page, selector, where) {
  await page.touchscreen.tap(...(await pointOf(page, selector, where)));
}

/** @param {string} command @param {(string | number)[]} words @param {string | Buffer} [input] */
function run(command, words, input = '') {
  const { stdout, stderr } = spawnSync(path.join(BUILD, command), words.map(String), {
    input,
    encoding: 'utf8'
  });
  assert.notEqual(stdout + stderr, '');
  return { out: stdout.trimEnd(), err: stderr.trimEnd() };
}

/** @param {string} name */
function example(name) {
  return fs.readFileSync(path.join(BUILD, 'examples', name), 'utf8');
}

/** @param {Page} page @returns {Promise<string[]>} what axe-core finds serious */
async function barriers(page) {
  await page.evaluate(fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  // Every rule is run on every element. But to describe all those that pass would take far longer
  // than to check them.
  const { violations, passes } = JSON.parse(
    await page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ['violations'] }).then(JSON.stringify)
    )
  );
  assert(passes.length > 5);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** @param {Page} page @returns {Promise<number>} how many pixels the page is too wide by */
function overflow(page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth
  );
}

/**
 * The rows of --trace's table, and those of a page's, with the spacing taken out.
 * @param {string} trace
 */
function traceRows(trace) {
  const rows = trace
    .split('\n')
    .filter(line => /^ *\d+ (player|boss)/.test(line))
    .map(line => line.replaceAll(' ', ''));
  assert(rows.length > 0);
  return rows;
}

/** @param {Page} page @param {string} within */
async function tableRows(page, within) {
  return (await texts(page, `${within} .turns tbody tr`)).map(row => row.replaceAll(' ', ''));
}

/** @param {Page} page @param {string} selector of a link to another page */
async function follow(page, selector) {
  await page.evaluate(() => {
    window.isLeft = true;
  });
  await click(page, selector);
  await until(
    () =>
      page.evaluate(() => !window.isLeft && document.readyState === 'complete').catch(() => false),
    () => `${selector} led nowhere`
  );
  await settled(page);
}

/** @param {Page} page @param {string} ending of the address that Back should lead to */
async function goBack(page, ending) {
  await page.evaluate(() => {
    setTimeout(() => history.back());
  });
  await until(
    () =>
      page
        .evaluate(end => location.href.endsWith(end) && document.readyState === 'complete', ending)
        .catch(() => false),
    () => 'Back did not return'
  );
  await settled(page);
}

/**
 * Follow a link to another page, and press Back.
 * @param {Page} page
 */
async function leaveAndReturn(page) {
  const address = await page.evaluate(() => location.href);
  await follow(page, 'header .home');
  await goBack(page, address);
}

/**
 * @param {Page} page @param {string} selector
 * @returns {Promise<number>} how far down the window it is, once the page is drawn
 */
async function topOf(page, selector) {
  await settled(page);
  return page.evaluate(
    s =>
      new Promise(resolve =>
        requestAnimationFrame(() =>
          setTimeout(() => resolve(document.querySelector(s).getBoundingClientRect().top))
        )
      ),
    selector
  );
}

/**
 * How many of a canvas's pixels have one of the style sheets' colours.
 * @param {Page} page @param {string} selector @param {string} colour
 */
function pixelsOf(page, selector, colour) {
  return page.$eval(
    selector,
    (canvas, name) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
        willReadFrequently: true
      });
      const pixels = () =>
        new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
      copy.fillRect(0, 0, 1, 1);
      const [wanted] = pixels();
      copy.drawImage(canvas, 0, 0);
      return pixels().filter(pixel => pixel === wanted).length;
    },
    colour
  );
}

/**
 * Wait until, with no more scrolling, a tap on an element's middle would reach it.
 * @param {Page} page @param {string} selector
 */
async function inView(page, selector) {
  await appears(page, selector);
  await settled(page);
  await until(
    () =>
      page.$eval(selector, element => {
        const [{ x, y, width, height }] = element.getClientRects();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    () => `${selector} is out of view`
  );
}

/**
 * @param {Page} page
 * @returns {Promise<string[]>} the start of each table or plan that is not wholly shown
 */
function clipped(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.scroller, .plan')]
      .filter(
        box =>
          box.scrollWidth > box.clientWidth + 1 ||
          (box.matches('.plan, .turns') && box.scrollHeight > box.clientHeight + 1)
      )
      .map(box => box.textContent.slice(0, 40))
  );
}

module.exports = {
  BUILD,
  DESK,
  PHONE,
  SITE,
  appears,
  barriers,
  click,
  clipped,
  example,
  follow,
  glimpses,
  goBack,
  inView,
  leaveAndReturn,
  overflow,
  pixelsOf,
  pointOf,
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
};
