// A chunk's name opens in place, to show its pieces on this page. Its label stays a link, as does
// the name of a chunk that is on another page.
'use strict';

/** @param {Element} name */
function piecesOf(name) {
  const id = name.getAttribute('href')?.slice(1);
  return [...document.querySelectorAll(`[data-name="${id}"] > pre > code`)];
}

/** @param {Element} name */
function toggleChunk(name) {
  const line = name.closest('code > span');
  if (!(line instanceof HTMLElement)) return;
  const wasOpen = name.ariaExpanded === 'true';
  name.ariaExpanded = `${!wasOpen}`;
  if (wasOpen) {
    line.nextElementSibling?.remove();
    return;
  }
  const opened = make('code', 'opened');
  opened.style.setProperty('--in', line.style.getPropertyValue('--in') || '0');
  const pieces = piecesOf(name);
  for (const piece of pieces) {
    const lines = [...piece.children].filter(child => !child.matches('.opened'));
    if (opened.firstChild) opened.append(make('span', 'blank'));
    opened.append(...lines.map(child => child.cloneNode(true)));
  }
  const notes = pieces.at(-1)?.closest('.chunk')?.querySelector('.notes');
  if (notes?.textContent?.includes('more in')) {
    const link = one(notes, 'a:last-of-type').cloneNode(true);
    opened.append(make('span', 'use', 'It goes on in another chapter, at ', link));
  }
  opened.querySelectorAll('.name').forEach(inner => inner.setAttribute('aria-expanded', 'false'));
  opened.querySelectorAll('[id]').forEach(copy => copy.removeAttribute('id'));
  line.after(opened);
}

const chunkNames = () => [...document.querySelectorAll('pre a.name')];

for (const name of chunkNames()) {
  if (piecesOf(name).length > 0) Object.assign(name, { role: 'button', ariaExpanded: 'false' });
  else name.classList.remove('name');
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
{
  const openNames = () =>
    chunkNames().flatMap((name, i) => (name.ariaExpanded === 'true' ? [i] : []));
  for (const i of kept('chunks', openNames) ?? []) {
    const name = chunkNames()[i];
    if (name) toggleChunk(name);
  }
}
