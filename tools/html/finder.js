// The box that finds terms, sections, identifiers and chunks. Their list is loaded when it is first needed.
/* global FINDER_ENTRIES */
'use strict';

{
  const MOST_SHOWN = 30;
  const finder = /** @type {HTMLElement} */ (document.querySelector('.finder'));
  const box = /** @type {HTMLInputElement} */ (finder.querySelector('input'));
  const [count, results] = ['p', 'ol'].map(tag => /** @type {HTMLElement} */ (finder.querySelector(tag)));
  /** @type {Promise<unknown> | undefined} */
  let loading;

  /** A page that is opened as a file can load a script, but cannot fetch. */
  const load = () => loading ??= new Promise(onload =>
    document.head.append(Object.assign(document.createElement('script'), { src: 'finder-entries.js', onload })));

  /** @param {string} text */
  const wordsOf = text => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

  /**
   * @param {string[]} wanted @param {string} text
   * @returns {number} 0 for the very words, 1 if each begins a word, 2 if each is within one, and 3 for no match
   */
  const distance = (wanted, text) => {
    const words = wordsOf(text);
    if (words.join() === wanted.join()) return 0;
    if (wanted.every(part => words.some(word => word.startsWith(part)))) return 1;
    return wanted.every(part => words.some(word => word.includes(part))) ? 2 : 3;
  };

  /** @param {FinderEntry} entry */
  const result = ([textContent, kind, href, page]) => {
    const [item, link, place] = ['li', 'a', 'small'].map(tag => document.createElement(tag));
    place.textContent = ` ${kind} · ${page}`;
    Object.assign(link, { href, textContent }).append(place);
    item.append(link);
    return item;
  };

  const find = async () => {
    await load();
    const wanted = wordsOf(box.value);
    const rankOf = (/** @type {FinderEntry} */ [text]) => text === box.value.trim() ? -1 : distance(wanted, text);
    const found = wanted.length === 0 ? [] : [-1, 0, 1, 2].flatMap(rank => FINDER_ENTRIES.filter(entry => rankOf(entry) === rank));
    results.replaceChildren(...found.slice(0, MOST_SHOWN).map(result));
    if (found.length > 0) box.scrollIntoView({ block: 'nearest' });
    const shown = found.length > MOST_SHOWN ? `The best ${MOST_SHOWN} of ` : '';
    count.textContent = box.value.trim() === '' ? '' : `${shown}${found.length || 'Nothing'} found.`;
  };

  box.addEventListener('focus', find);
  box.addEventListener('input', find);
  box.addEventListener('keydown', async event => {
    if (event.key !== 'Enter') return;
    await find();
    results.querySelector('a')?.click();
  });
  const shortcut = /** @type {HTMLElement} */ (document.querySelector('.to-finder'));
  shortcut.addEventListener('click', () => {
    document.getElementById('contents')?.showPopover();
    box.focus();
  });
  finder.hidden = shortcut.hidden = false;
}
