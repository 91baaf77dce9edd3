// What the suites share: a browser, pages that fail on any complaint, and the commands to compare with.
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

/** @param {string} program */
function pathOf(program) {
  return execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();
}

/**
 * Firefox takes the reader's preferences when it starts, and Chromium takes them page by page.
 * @param {Record<string, string>} media @param {boolean} scripts
 */
function launch(media, scripts) {
  return puppeteer.launch(IS_FIREFOX ? {
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    extraPrefsFirefox: {
      'ui.systemUsesDarkTheme': Number(media['prefers-color-scheme'] === 'dark'),
      'ui.prefersReducedMotion': Number(media['prefers-reduced-motion'] === 'reduce'),
      'ui.useOverlayScrollbars': 1,
      'javascript.enabled': scripts,
    },
  } : {
    executablePath: pathOf('chromium'),
    args: ['--disable-component-update', '--disable-quic', ...process.getuid?.() === 0 ? ['--no-sandbox'] : []],
  });
}

/** @type {{preferences: string, browser: import('puppeteer-core').Browser} | undefined} */
let running;
/** @type {NodeJS.Timeout | undefined} */
let idle;

function closeBrowser() {
  const browser = running?.browser;
  running = undefined;
  return browser?.close();
}

/**
 * A browser is slow to start, so visits that follow one another share one if they can.
 * @param {Record<string, string>} media @param {boolean} scripts
 */
async function newTab(media, scripts) {
  clearTimeout(idle);
  const preferences = IS_FIREFOX ? JSON.stringify([media, scripts]) : '';
  if (running?.preferences !== preferences) {
    await closeBrowser();
    running = { preferences, browser: await launch(media, scripts) };
  }
  return running.browser.newPage();
}

/**
 * Open a page for `use`. It fails if the console has an error or a warning, or if anything is asked for outside the site.
 * @param {string} name
 * @param {(page: Page, loaded: Set<string>) => Promise<void>} use `loaded` has the files that have been asked for
 * @param {{base?: string, screen?: object, media?: Record<string, string>, scripts?: boolean}} [options]
 */
async function visit(name, use, { base = `${pathToFileURL(SITE)}/`, screen = DESK, media = {}, scripts = true } = {}) {
  const page = await newTab(media, scripts);
  try {
    const complaints = [];
    const loaded = new Set();
    page.setDefaultTimeout(20000);
    page.on('console', message => /error|warn/.test(message.type()) && complaints.push(message.text()));
    page.on('pageerror', error => complaints.push(`${error}`));
    page.on('request', request => {
      if (request.url().startsWith(base)) loaded.add(request.url().slice(base.length).split('#')[0]);
      else if (!/^(blob|data):/.test(request.url())) complaints.push(`a request for ${request.url()}`);
    });
    await page.setViewport(screen);
    if (!IS_FIREFOX) {
      await page.setJavaScriptEnabled(scripts);
      await page.emulateMediaFeatures(Object.entries(media).map(([name, value]) => ({ name, value })));
    }
    await page.goto(base + name);
    await use(page, loaded);
    assert.deepEqual(complaints, []);
  } finally {
    // The tab is emptied and not closed, since Firefox can hang a new tab in the process that a closed one has left.
    await page.evaluate(url => { setTimeout(() => location.replace(url)); }, `${base}cover.svg`).catch(closeBrowser);
    idle = setTimeout(closeBrowser, 500);
  }
}

/** @param {Page} page @param {string} selector @returns {Promise<string[]>} */
function texts(page, selector) {
  return page.$$eval(selector, elements => elements.map(element => element.textContent));
}

/**
 * Wait until an element's text includes something.
 * @param {Page} page @param {string} selector @param {string} expected
 */
async function sees(page, selector, expected) {
  assert.notEqual(expected, '');
  try {
    await page.waitForFunction((s, text) => document.querySelector(s)?.textContent.includes(text),
      { polling: 10 }, selector, expected);
  } catch {
    assert.fail(`${selector} should say ${JSON.stringify(expected)}, but says ${JSON.stringify(await texts(page, selector))}`);
  }
}

/**
 * Set a field or a slider, as if it had been typed in or dragged.
 * @param {Page} page @param {string} selector @param {string | number} value
 */
function set(page, selector, value) {
  return page.$eval(selector, (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event('input'));
  }, `${value}`);
}

/** @param {string} command @param {(string | number)[]} words @param {string | Buffer} [input] */
function run(command, words, input = '') {
  const { stdout, stderr } = spawnSync(path.join(BUILD, command), words.map(String), { input, encoding: 'utf8' });
  assert.notEqual(stdout + stderr, '');
  return { out: stdout.trimEnd(), err: stderr.trimEnd() };
}

/** @param {string} name */
function example(name) {
  return fs.readFileSync(path.join(BUILD, 'examples', name), 'utf8');
}

/** @param {Page} page @returns {Promise<string[]>} what axe-core finds serious */
async function barriers(page) {
  await page.evaluate(require('axe-core').source);
  const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert(passes.length > 5);
  return violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** @param {Page} page @returns {Promise<number>} how many pixels the page is too wide by */
function overflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/**
 * The rows of --trace's table, and those of a page's, with the spacing taken out.
 * @param {string} trace
 */
function traceRows(trace) {
  const rows = trace.split('\n').filter(line => /^ *\d+ (player|boss)/.test(line)).map(line => line.replaceAll(' ', ''));
  assert(rows.length > 0);
  return rows;
}

/** @param {Page} page @param {string} within */
async function tableRows(page, within) {
  return (await texts(page, `${within} .turns tbody tr`)).map(row => row.replaceAll(' ', ''));
}

/**
 * Follow a link to another page, and press Back.
 * @param {Page} page
 */
async function leaveAndReturn(page) {
  const address = page.url();
  await Promise.all([page.waitForNavigation(), page.$eval('header .home', link => link.click())]);
  await page.evaluate(() => history.back());
  for (let tries = 0; tries < 400; tries++) {
    if (await page.evaluate(url => location.href === url && document.readyState === 'complete', address).catch(() => false)) return;
    await sleep(50);
  }
  assert.fail('Back did not return');
}

/**
 * How many of a canvas's pixels have one of the style sheets' colours.
 * @param {Page} page @param {string} selector @param {string} colour
 */
function pixelsOf(page, selector, colour) {
  return page.$eval(selector, (canvas, name) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
    const pixels = () => new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
    copy.fillRect(0, 0, 1, 1);
    const [wanted] = pixels();
    copy.drawImage(canvas, 0, 0);
    return pixels().filter(pixel => pixel === wanted).length;
  }, colour);
}

/** @param {Page} page @param {string} selector @returns {Promise<boolean>} whether a tap on its middle would reach it */
function isInView(page, selector) {
  return page.$eval(selector, element => {
    const [{ x, y, width, height }] = element.getClientRects();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** @param {Page} page @returns {Promise<string[]>} the start of each table or plan that is not wholly shown */
function clipped(page) {
  return page.$$eval('.scroller, .plan', boxes => boxes
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.matches('.plan, .turns') && box.scrollHeight > box.clientHeight + 1)
    .map(box => box.textContent.slice(0, 40)));
}

module.exports = {
  BUILD, DESK, PHONE, SITE, barriers, clipped, example, isInView, leaveAndReturn, overflow, pixelsOf, run, sees, set, tableRows, texts,
  traceRows, visit,
};
