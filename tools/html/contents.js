// The contents mark the section being read. On a narrow screen they open over the text, and close
// when the reader goes anywhere.
'use strict';

{
  const contents = one(document, '#contents');
  const links = /** @type {HTMLAnchorElement[]} */ ([
    ...contents.querySelectorAll('[aria-current=page] + ol a')
  ]);
  const marked = () => contents.querySelector('[aria-current=location]');

  /** Only the contents may scroll, and not while they are showing what was found. */
  const reveal = () => {
    const link = marked() ?? contents.querySelector('[aria-current=page]');
    if (!link || contents.querySelector('.finder li')) return;
    const [inner, outer] = [link, contents].map(element => element.getBoundingClientRect());
    if (inner.bottom > outer.bottom || inner.top < outer.top + 60)
      contents.scrollTop += inner.top - outer.top - outer.height / 2;
  };

  const mark = () => {
    const current = links.findLast(link => {
      const heading = document.getElementById(link.hash.slice(1));
      return heading && heading.getBoundingClientRect().top < innerHeight / 4;
    });
    if (current === marked()) return;
    marked()?.removeAttribute('aria-current');
    current?.setAttribute('aria-current', 'location');
    reveal();
  };

  const close = () => contents.hidePopover();
  addEventListener('popstate', close);
  addEventListener('pagehide', close);
  // While the contents cover the text, the keyboard must not go on into it.
  contents.addEventListener('beforetoggle', ({ newState }) => {
    one(document, 'main').inert = newState === 'open';
  });
  matchMedia('(min-width: 1080px)').addEventListener('change', close);
  addEventListener('scroll', mark);
  contents.addEventListener('toggle', reveal);
  contents.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a')) close();
  });
  mark();
}
