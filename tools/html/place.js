// The reader's place is a block of the text, and how far down the window that block begins. Each
// step of the history has a place. We note it when the reader scrolls, and go back to it whenever
// the step or the layout changes: as fonts arrive, figures are drawn, or a phone is turned.
'use strict';

/** @typedef {{block: number, top: number, height: number, width: number}} Place */

{
  /** The block that crosses this line, just below the top bar, is the one being read. */
  const READING_LINE = 80;
  const main = one(document, 'main');
  const blocks = [...main.children];
  /** @type {Record<string, Place>} */
  const places = kept('places', () => places) ?? {};
  /** Where we last left the window. */
  let held = { scrollY, innerWidth };
  /** While a step is being reached, any scroll is the browser's. */
  let isArriving = true;

  const note = () => {
    const block = blocks.findIndex(each => each.getBoundingClientRect().bottom > READING_LINE);
    held = { scrollY, innerWidth };
    isArriving = false;
    if (block < 0) return;
    const { top, height } = blocks[block].getBoundingClientRect();
    places[history.state.step] = { block, top, height, width: innerWidth };
  };

  /** Firefox may round a position by a pixel or two. */
  const noteAnyScroll = () => {
    const hasMoved = Math.abs(scrollY - held.scrollY) > 2;
    if (hasMoved && !isArriving && innerWidth === held.innerWidth) note();
  };

  /** A step that has no place yet is at its link's target, or at what a search has marked there. */
  const hold = () => {
    const place = places[history.state.step];
    const now = blocks[place?.block]?.getBoundingClientRect();
    if (now) {
      // At another width, the same share of the block has been read.
      if (place.width !== innerWidth && place.top < 0) place.top *= now.height / place.height;
      Object.assign(place, { height: now.height, width: innerWidth });
      scrollBy(0, Math.round(now.top - place.top));
    } else {
      const target = document.getElementById(location.hash.slice(1));
      if (!target) note();
      target?.scrollIntoView();
      target?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
    }
    held = { scrollY, innerWidth };
  };

  const arrive = () => {
    isArriving = true;
    requestAnimationFrame(() => {
      hold();
      isArriving = false;
    });
  };

  history.scrollRestoration = 'manual';
  new ResizeObserver(() => {
    noteAnyScroll();
    hold();
  }).observe(main);
  addEventListener('scroll', noteAnyScroll);
  addEventListener('pageshow', arrive);
  addEventListener('popstate', arrive);
  for (const deed of ['pointerdown', 'wheel', 'keydown']) {
    addEventListener(deed, note, { capture: true, passive: true });
  }
}
