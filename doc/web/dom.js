// What every panel needs of the page.
/* exported table, setEnabled, reporting, inTurns */
/* exported settingsOf, applySettings, openPanel, cellName, onRestyle */
'use strict';

/**
 * @param {string} alignments a letter for each column: l, c, r, or p for one that wraps
 * @param {string[]} head @param {(Node | string | number)[][]} rows
 */
function table(alignments, head, rows) {
  const headings = head.map((cell, i) => make('th', alignments[i], cell));
  const body = make('tbody', '');
  for (const row of rows) {
    const contents = row.map(cell => (cell instanceof Node ? cell : `${cell}`));
    const cells = contents.map((content, i) => make('td', alignments[i], content));
    body.append(make('tr', '', ...cells));
  }
  return make('table', '', make('thead', '', make('tr', '', ...headings)), body);
}

/**
 * A button that is merely marked as disabled keeps the keyboard's focus.
 * @param {Element} button @param {boolean} enabled
 */
function setEnabled(button, enabled) {
  button.ariaDisabled = `${!enabled}`;
}

/**
 * Make a function that does some work, and shows in `status` why if it fails.
 * @template {unknown[]} Values
 * @param {HTMLElement} status @param {(...values: Values) => Promise<void>} work
 * @returns {(...values: Values) => Promise<void>}
 */
function reporting(status, work) {
  return async (...values) => {
    try {
      await work(...values);
    } catch (error) {
      if (!(error instanceof Cancelled))
        status.replaceChildren(make('span', 'fault', /** @type {Error} */ (error).message));
    }
  };
}

/**
 * A reader can be quicker than the engine, so each piece of work waits for the last.
 * @param {HTMLElement} status @returns {(work: () => Promise<void>) => void}
 */
function inTurns(status) {
  let last = Promise.resolve();
  return work => {
    last = last.then(reporting(status, work));
  };
}

/** @typedef {{max?: string, value: string, checked?: boolean}} Setting */

/** @param {ParentNode} parent */
function controlsOf(parent) {
  return /** @type {HTMLInputElement[]} */ ([
    ...parent.querySelectorAll('input:not([type=file]), select')
  ]);
}

/**
 * A slider's limit comes first, since it bounds the slider's value.
 * @param {ParentNode} parent @returns {Setting[]}
 */
function settingsOf(parent) {
  return controlsOf(parent).map(({ max, value, checked }) => ({ max, value, checked }));
}

/** @param {ParentNode} parent @param {Setting[]} settings */
function applySettings(parent, settings) {
  controlsOf(parent).forEach((control, i) => Object.assign(control, settings[i]));
}

/**
 * Panels are hidden from a reader who has no scripts. After Back we put the controls back
 * ourselves, because a browser may do so only after the figure has been drawn.
 * @param {string} id @param {boolean} [resumes] as for `kept`
 */
function openPanel(id, resumes = false) {
  const panel = one(document, `#${id}`);
  controlsOf(panel).forEach(control => {
    control.autocomplete = 'off';
  });
  const settings = kept(`${id} controls`, () => settingsOf(panel), resumes);
  applySettings(panel, settings ?? []);
  panel.hidden = false;
  return panel;
}

/** @param {Cell} cell */
function cellName({ x, y }) {
  return `(${x}, ${y})`;
}

/**
 * A canvas must be drawn again when the theme or the page's width changes.
 * @param {() => void} redraw
 */
function onRestyle(redraw) {
  let width = innerWidth;
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
  addEventListener('resize', () => {
    if (innerWidth !== width) redraw();
    width = innerWidth;
  });
}
