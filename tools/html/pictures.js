// A picture grows in place, about the point that was tapped, and shrinks again at the next tap.
'use strict';

for (const picture of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll('.picture:has(picture)')
)) {
  const image = one(picture, 'img');

  /** @param {number} x @param {number} y in the window, of the point that stays put */
  const toggle = (x, y) => {
    const before = image.getBoundingClientRect();
    picture.ariaPressed = `${picture.ariaPressed !== 'true'}`;
    const after = image.getBoundingClientRect();
    const scale = after.width / before.width;
    picture.scrollLeft += after.left + (x - before.left) * scale - x;
    scrollBy(0, after.top + (y - before.top) * scale - y);
  };

  Object.assign(picture, {
    role: 'button',
    tabIndex: 0,
    ariaPressed: 'false',
    title: 'Enlarge, or shrink again'
  });
  picture.addEventListener('click', event => toggle(event.clientX, event.clientY));
  picture.addEventListener('keydown', event => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    const { left, top } = picture.getBoundingClientRect();
    toggle(left, Math.max(0, top));
  });
}
