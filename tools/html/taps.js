// A tap may move the page, and then the second tap of a double tap would land on something else.
// So a tap that follows another closely, in time and place, counts only on the same control.
'use strict';

{
  const MILLISECONDS = 500;
  const PIXELS = 24;
  let first = { control: /** @type {Element} */ (document.body), time: 0, x: 0, y: 0 };

  /** A keyboard's click has no detail, or in Firefox no place. @param {MouseEvent} event */
  const guard = event => {
    const { target, detail, type, x, y } = event;
    if (detail === 0 || x + y === 0 || !(target instanceof Element)) return;
    const isSoon = Date.now() - first.time < MILLISECONDS;
    const isNear = Math.hypot(x - first.x, y - first.y) < PIXELS;
    if (isSoon && isNear && !first.control.contains(target)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === 'click') {
      first = { control: target.closest('a, button, label') ?? target, time: Date.now(), x, y };
    }
  };

  // A field takes the focus, and a list opens, before any click.
  addEventListener('mousedown', guard, true);
  addEventListener('click', guard, true);
}
