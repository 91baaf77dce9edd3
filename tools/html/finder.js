// The box that searches the whole site, with Lunr. Lunr and the text are loaded when the box is
// first used.
'use strict';

{
  const MOST_SHOWN = 30;
  /** @type {Record<string, string>} */
  const IN_FULL = {
    fig: 'figure',
    sec: 'section',
    ch: 'chapter',
    chap: 'chapter',
    eq: 'equation',
    ex: 'exercise'
  };
  /** One of those, before a number or an appendix's letter, as in "fig. 2" or "sec A". */
  const SHORT = new RegExp(`\\b(${Object.keys(IN_FULL).join('|')})\\.? ?(?=\\d|\\b[a-z]\\b)`, 'i');
  const ACCENTS = /\p{M}/gu;
  const WORDS = /[\p{L}\d]+(\.\d+)*/gu;
  /** A character that is no part of a word. */
  const GAP = '[^\\p{L}\\d]';
  const finder = one(document, '.finder');
  const box = one(finder, 'input', HTMLInputElement);
  const [count, results] = several(finder, 'p', 'ol');
  /** @type {FinderEntry[]} */
  let entries = [];
  /** @type {Promise<lunr.Index> | undefined} */
  let loading;

  /**
   * A number such as 1.3 is one word, and accents do not count.
   * @param {string} text
   * @returns {string[]}
   */
  const wordsOf = text =>
    text.toLowerCase().normalize('NFD').replace(ACCENTS, '').match(WORDS) ?? [];
  /** @param {string} word */
  const stemOf = word => `${lunr.stemmer(new lunr.Token(word))}`;
  /**
   * A stem finds a word's other forms, and the word itself is found while it is still being typed.
   * @param {string} text
   */
  const formsOf = text => wordsOf(text).flatMap(word => [...new Set([word, stemOf(word)])]);

  /** A page that is opened as a file can load a script, but cannot fetch. */
  const load = async () => {
    await new Promise((onload, onerror) => {
      const script = Object.assign(make('script', ''), {
        src: 'finder-entries.js',
        onload,
        onerror
      });
      document.head.append(script);
    });
    const packed = Uint8Array.from(atob(FINDER_ENTRIES), letter => letter.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
    entries = await new Response(unpacked).json();
    const builder = new lunr.Builder();
    builder.field('title', { boost: 5 });
    builder.field('text');
    entries.forEach(({ title, text }, id) =>
      builder.add({ id, title: formsOf(title), text: formsOf(text) })
    );
    return builder.build();
  };

  /**
   * @param {lunr.Index} index @param {string[]} words
   * @returns {number[]} the entries that have all the words, the best first. The last word may be
   *   unfinished.
   */
  const search = (index, words) => {
    const presence = lunr.Query.presence.REQUIRED;
    const stems = words.map(stemOf);
    const endings = [stems[stems.length - 1], `${words.at(-1)}*`];
    const matches = endings.flatMap(last => {
      const terms = [...stems.slice(0, -1), last];
      return index.query(query => query.term(terms, { presence }));
    });
    return [...new Set(matches.map(({ ref }) => Number(ref)))];
  };

  /**
   * Lunr knows nothing of the order of words. So names come first, in the order of their list, and
   * then the very phrase.
   * @param {number[]} found @param {string[]} words @param {RegExp} phrase
   */
  const ranked = (found, words, phrase) => {
    const named = found.filter(id => phrase.test(entries[id].title)).sort((a, b) => a - b);
    const stems = words.map(stemOf).join();
    const alike = found
      .filter(id => wordsOf(entries[id].title).map(stemOf).join() === stems)
      .sort((a, b) => a - b);
    const exact = alike.filter(id => entries[id].title === box.value.trim());
    const quoting = found.filter(id => phrase.test(entries[id].text));
    return [...new Set([...exact, ...alike, ...named, ...quoting, ...found])];
  };

  /**
   * Mark some words where a link leads. They may run across several nodes.
   * @param {string} hash @param {string} words
   */
  const mark = (hash, words) => {
    document.querySelectorAll('mark.found').forEach(old => old.replaceWith(...old.childNodes));
    const target = document.getElementById(hash.slice(1));
    const passage = target?.querySelector('pre') ?? target;
    // The words may have any gaps between them, or none, but must not follow a letter.
    const pattern = words.split(new RegExp(`${GAP}+`, 'u')).join(`${GAP}*`);
    const match = passage?.textContent?.match(new RegExp(`(?<!\\p{L})${pattern}`, 'u'));
    if (!passage || !match) return;
    const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
    let start = match.index ?? 0;
    for (const node of nodes) {
      const from = Math.max(start, 0);
      const to = Math.min(start + match[0].length, node.length);
      start -= node.length;
      if (from >= to || node.parentElement?.closest('math')) continue;
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      range.surroundContents(make('mark', 'found'));
    }
  };

  /**
   * A result has a line or two round the first pattern that matches. Another page is told in its
   * address what to mark.
   * @param {FinderEntry} entry @param {RegExp[]} patterns
   */
  const result = ({ title, text, href, place }, patterns) => {
    const match = patterns.map(pattern => text.match(pattern)).find(Boolean);
    const start = match?.index ?? 0;
    const found = match?.[0] ?? '';
    // Cut at the nearest spaces that leave 30 characters before the match, and 50 after it.
    const before = text.slice(0, start).replace(/^.+ (?=.{30,}$)/, '… ');
    const after = text.slice(start + found.length).replace(/^(.{50,}?) .+/, '$1 …');
    const link = make(
      'a',
      '',
      title,
      title && text && ': ',
      before,
      make('b', '', found),
      after,
      make('small', '', ` ${place}`)
    );
    link.href = href;
    if (link.pathname === location.pathname) link.onclick = () => mark(link.hash, found);
    else if (found) link.search = `found=${encodeURIComponent(found)}`;
    return make('li', '', link);
  };

  /**
   * Match from the start of a word, and on to the end of the last word's letters.
   * @param {string} source in which a full stop stands for itself
   */
  const patternOf = source => {
    const escaped = source.replaceAll('.', '\\.');
    return new RegExp(`(?<![\\p{L}\\d.])${escaped}\\p{L}*`, 'iu');
  };

  /** @param {lunr.Index} index */
  const show = index => {
    const query = box.value.replace(SHORT, (_, short) => `${IN_FULL[short.toLowerCase()]} `);
    const words = wordsOf(query);
    const phrase = patternOf(words.join(`${GAP}+`));
    const longestFirst = words.map(stemOf).sort((a, b) => b.length - a.length);
    const patterns = [phrase, ...longestFirst.map(patternOf)];
    const found = words.length > 0 ? ranked(search(index, words), words, phrase) : [];
    results.replaceChildren(...found.slice(0, MOST_SHOWN).map(id => result(entries[id], patterns)));
    const shown = found.length > MOST_SHOWN ? `The best ${MOST_SHOWN} of ` : '';
    count.textContent =
      box.value.trim() === '' ? '' : `${shown}${found.length || 'Nothing'} found.`;
  };

  const find = () => {
    count.textContent = box.value && 'Searching…';
    loading ??= load();
    return loading.then(show, () => {
      loading = undefined;
      count.textContent = 'The search could not be loaded. Press Enter to try again.';
    });
  };

  box.addEventListener('focus', find);
  box.addEventListener('input', () => find().then(() => box.scrollIntoView({ block: 'nearest' })));
  box.addEventListener('keydown', async event => {
    if (event.key !== 'Enter') return;
    await find();
    results.querySelector('a')?.click();
  });
  // Any results would push the contents out of sight.
  one(document, '.to-contents').addEventListener('click', event => {
    if (results.hasChildNodes() && finder.closest(':popover-open')) event.preventDefault();
    results.textContent = count.textContent = '';
  });
  const shortcut = one(document, '.to-finder');
  const goToBox = () => {
    if (shortcut.offsetWidth > 0) one(document, '#contents').showPopover();
    box.focus();
    box.select();
  };
  shortcut.addEventListener('click', goToBox);
  document.addEventListener('keydown', event => {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches('textarea, input:not([type=checkbox], [type=range])');
    if (event.key !== '/' || event.ctrlKey || event.metaKey || isTyping) return;
    event.preventDefault();
    goToBox();
  });
  box.value = kept('words', () => box.value) ?? '';
  finder.hidden = shortcut.hidden = false;
  if (box.value && shortcut.offsetWidth === 0) find();

  const wanted = new URLSearchParams(location.search).get('found');
  if (wanted) {
    mark(location.hash, wanted);
    history.replaceState(history.state, '', location.pathname + location.hash);
  }
}
