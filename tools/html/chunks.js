// A chunk's name opens in place, to show its pieces on this page. Its label stays a link, as does the
// name of a chunk that is on another page.
/* global kept */
'use strict';

/** @param {Element} name */
function toggleChunk(name) {
  const line = name.closest('code > span');
  if (!(line instanceof HTMLElement)) return;
  const wasOpen = name.getAttribute('aria-expanded') === 'true';
  name.setAttribute('aria-expanded', `${!wasOpen}`);
  if (wasOpen) {
    line.nextElementSibling?.remove();
    return;
  }
  const opened = document.createElement('code');
  opened.className = 'opened';
  opened.style.setProperty('--in', line.style.getPropertyValue('--in') || '0');
  const pieces = [...document.querySelectorAll(`[data-name="${name.getAttribute('href')?.slice(1)}"] > pre > code`)];
  for (const piece of pieces) {
    const lines = [...piece.children].filter(child => !child.matches('.opened'));
    const gap = Object.assign(document.createElement('span'), { className: 'blank' });
    opened.append(...opened.firstChild ? [gap] : [], ...lines.map(child => child.cloneNode(true)));
  }
  const notes = pieces.at(-1)?.closest('.chunk')?.querySelector('.notes');
  if (notes?.textContent?.includes('more in')) {
    const more = Object.assign(document.createElement('span'), { className: 'use' });
    const link = /** @type {Element} */ ([...notes.querySelectorAll('a')].at(-1));
    more.append('It goes on in another chapter, at ', link.cloneNode(true));
    opened.append(more);
  }
  opened.querySelectorAll('.name').forEach(inner => inner.setAttribute('aria-expanded', 'false'));
  opened.querySelectorAll('[id]').forEach(copy => copy.removeAttribute('id'));
  line.after(opened);
}

for (const name of document.querySelectorAll('pre a.name')) {
  if (!document.querySelector(`[data-name="${name.getAttribute('href')?.slice(1)}"]`)) name.classList.remove('name');
}

for (const name of document.querySelectorAll('pre a.name')) {
  name.setAttribute('role', 'button');
  name.setAttribute('aria-expanded', 'false');
}

/** @param {MouseEvent | KeyboardEvent} event */
function toggleTarget(event) {
  const name = event.target instanceof Element && event.target.closest('pre a.name');
  if (!name || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  toggleChunk(name);
}

document.addEventListener('click', toggleTarget);
document.addEventListener('keydown', event => {
  if (event.key === ' ') toggleTarget(event);
});

// An opened chunk adds its own names to the page, straight after the name that opened it.
const chunkNames = () => [...document.querySelectorAll('pre a.name')];
kept('chunks', () => chunkNames().flatMap((name, i) => name.getAttribute('aria-expanded') === 'true' ? [i] : []))
  ?.forEach(i => chunkNames()[i] && toggleChunk(chunkNames()[i]));
