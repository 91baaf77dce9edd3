// What a reader has done on a page is kept for as long as the tab is open, and put back after Back
// or a reload.
/* exported cameBack, kept */
'use strict';

const cameBack = Boolean(history.state?.visit);

/**
 * Each visit to a page has its own things. Links within the page add steps to the history, and
 * those share the visit.
 */
const VISIT = `${history.state?.visit ?? performance.timeOrigin}`;

function nameStep() {
  history.replaceState({ visit: VISIT, step: Math.random(), ...history.state }, '');
}

nameStep();
addEventListener('popstate', nameStep);

/**
 * If the storage is full, the page's other visits make room.
 * @param {string} key @param {string} text
 */
function store(key, text) {
  sessionStorage.removeItem(key);
  try {
    sessionStorage.setItem(key, text);
  } catch {
    Object.keys(sessionStorage)
      .filter(other => other.startsWith(`${location.pathname} `) && !other.endsWith(VISIT))
      .forEach(other => sessionStorage.removeItem(other));
    sessionStorage.setItem(key, text);
  }
}

/**
 * A browser may refuse to store anything, and then the page merely starts afresh.
 * @template T
 * @param {string} name
 * @param {() => T} describe is called as the page is left or hidden, for something that JSON can
 *   hold
 * @param {boolean} [resumes] if so, a new visit begins where the last one left off
 * @returns {T | undefined} what it gave then
 */
function kept(name, describe, resumes = false) {
  const key = `${location.pathname} ${name}`;
  try {
    const ofThisVisit = sessionStorage.getItem(`${key} ${VISIT}`);
    const lastVisit = sessionStorage.getItem(key);
    const last = ofThisVisit ?? sessionStorage.getItem(`${key} ${lastVisit}`);
    const save = () => {
      store(`${key} ${VISIT}`, JSON.stringify(describe()));
      if (resumes) store(key, VISIT);
    };
    // A phone may discard a hidden tab, with no further word.
    addEventListener('pagehide', save);
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) save();
    });
    return last ? JSON.parse(last) : undefined;
  } catch {
    return undefined;
  }
}
