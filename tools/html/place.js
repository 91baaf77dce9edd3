// A page goes on growing after the browser has scrolled it, as its fonts arrive and its scripts draw. So we hold the
// reader's place still until the reader does something. That place is a link's target, or else where the reader left off.
/* global cameBack, kept */
'use strict';

{
  const main = /** @type {HTMLElement} */ (document.querySelector('main'));
  const blocks = [...main.children];

  /** The block in the middle of the window, and how far down it begins. */
  const describe = () => {
    const block = blocks.findIndex(element => element.getBoundingClientRect().bottom > innerHeight / 2);
    return scrollY > 0 && block >= 0 ? { address: location.href, block, top: blocks[block].getBoundingClientRect().top } : null;
  };
  const last = kept('place', describe);
  const left = last?.address === location.href ? last : null;
  if (left) history.scrollRestoration = 'manual';

  let held = { height: 0, y: 0 };
  const hold = () => {
    if (left) scrollBy(0, (blocks[left.block]?.getBoundingClientRect().top ?? left.top) - left.top);
    else if (!cameBack) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    held = { height: main.offsetHeight, y: scrollY };
  };

  const growth = new ResizeObserver(hold);
  const holding = new AbortController();
  const whileHolding = { signal: holding.signal, capture: true, passive: true };
  const letGo = () => {
    growth.disconnect();
    holding.abort();
    main.style.overflowAnchor = '';
  };

  // The browser's own way to hold the text still may come after ours, and would move the text a second time.
  if (left) main.style.overflowAnchor = 'none';
  growth.observe(main);
  for (const deed of ['pointerdown', 'wheel', 'keydown', 'input', 'drop', 'popstate']) addEventListener(deed, letGo, whileHolding);
  // A scroll that no growth explains is the reader's, unless the page is still loading, or Firefox is rounding the position.
  addEventListener('pageshow', () => {
    hold();
    addEventListener('scroll', () => main.offsetHeight === held.height && Math.abs(scrollY - held.y) > 2 && letGo(), whileHolding);
  }, whileHolding);
  // On Back to an address that has an anchor, a browser may go to the anchor, and not to where the reader had got to.
  addEventListener('click', ({ target, defaultPrevented }) => {
    const isLink = target instanceof Element && target.closest('a[href^="#"]') && !defaultPrevented;
    if (isLink) history.replaceState({ ...history.state, y: scrollY }, '');
  });
  addEventListener('popstate', ({ state }) => {
    if (state?.y === undefined) return;
    history.replaceState({ ...state, y: undefined }, '');
    requestAnimationFrame(() => scrollTo(0, state.y));
  });
  // The browser knows only a distance from the top, which is good enough for Back within a page that has finished growing.
  addEventListener('pageshow', () => setTimeout(() => { history.scrollRestoration = 'auto'; }));
}
