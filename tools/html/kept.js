// What a reader has done on a page is kept for as long as the tab is open, and put back after Back or a reload.
/* exported cameBack, kept */
'use strict';

function cameBack() {
  return /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType('navigation')[0]).type !== 'navigate';
}

/**
 * A browser may refuse to store anything, and then the page merely starts afresh.
 * @template T
 * @param {string} name @param {() => T} describe is called as the reader leaves, for something that JSON can hold
 * @returns {T | undefined} what it gave then, if the reader has come back
 */
function kept(name, describe) {
  const key = `${location.pathname} ${name}`;
  try {
    const last = sessionStorage.getItem(key);
    addEventListener('pagehide', () => {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(describe()));
    });
    return last && cameBack() ? JSON.parse(last) : undefined;
  } catch {
    return undefined;
  }
}
