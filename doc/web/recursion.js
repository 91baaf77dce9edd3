// The figure in which the reader steps through a search, with the memo or without.
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('recursion');
  const duel = one(panel, '.duel', HTMLSelectElement);
  const memo = one(panel, '.memo', HTMLInputElement);
  const [status, lines, entries] = several(panel, '.status', '.calls', '.entries');
  /** The search with the memo, and the search without. @type {SearchEvent[][]} */
  let runs = [];
  /** The one of those that is being stepped through. @type {SearchEvent[]} */
  let events = [];
  let calls = gatherCalls(events);

  /** @param {string} path */
  const callAt = path => /** @type {Call} */ (calls.get(path));

  /** @param {Call} call that has just returned */
  const describeReturn = ({ event: { path }, letter, cost }) => {
    const sums = [...calls.values()]
      .filter(({ event }) => event.path !== '' && event.path.slice(0, -1) === path)
      .map(({ event, cost }) => `${event.path.slice(-1)} costs ${event.price} + ${cost ?? '∞'}`);
    const reason = `From state ${letter}, ${sums.join(', ') || 'no spell can be cast'}.`;
    const result = cost === null ? 'So there is no win' : `The least is ${cost}`;
    return `${reason} ${result}${memo.checked ? ', and that goes into the memo' : ''}.`;
  };

  /** @param {SearchEvent} event */
  const describe = ({ kind, path, spell, cost }) => {
    const call = callAt(path);
    const from = `From state ${callAt(path.slice(0, -1)).letter}, ${spell}`;
    if (kind === 'write') return describeReturn(call);
    if (kind === 'win') return `${from} wins at once, so the rest costs 0.`;
    const arrival = path
      ? `${from} leads to state ${call.letter}.`
      : `The search begins with state ${call.letter}.`;
    if (kind === 'hit')
      return `${arrival} That is a hit: the memo says ${costText(cost)}, and no spell is tried.`;
    if (call.isRepeat)
      return `${arrival} We have solved it before, but with no memo we must solve it again.`;
    return `${arrival} ${memo.checked ? 'It is not in the memo: a miss.' : 'We try its spells.'}`;
  };

  /**
   * Both searches show their totals, and ours shows how far it has got.
   * @param {SearchEvent} event
   */
  const showCounts = event => {
    for (const count of /** @type {const} */ (['misses', 'hits'])) {
      panel.querySelectorAll(`.${count} td`).forEach((cell, i) => {
        cell.replaceChildren(`${runs[i].at(-1)?.[count]}`);
        if (runs[i] === events) cell.prepend(make('b', '', `${event[count]}`), ' of ');
      });
    }
  };

  /** @param {number} step */
  const draw = step => {
    const event = events[step];
    if (!event) return;
    const made = [...calls.values()].filter(call => call.begins <= step);
    lines.replaceChildren(...made.map(call => callLine(call, step)));
    const present = /** @type {HTMLElement} */ (lines.children[made.indexOf(callAt(event.path))]);
    present.ariaCurrent = 'step';
    lines.scrollTop = present.offsetTop - lines.clientHeight / 2;
    const textLeft = present.firstElementChild?.getBoundingClientRect().left ?? 0;
    const indent = textLeft - present.getBoundingClientRect().left;
    lines.scrollLeft = indent - 60;
    const writes = events.slice(0, step + 1).filter(({ kind }) => kind === 'write' && memo.checked);
    const items = writes.map(written => {
      const { letter } = callAt(written.path);
      const look = letter === callAt(event.path).letter ? 'hit' : 'returned';
      return make('li', look, make('i', '', letter), ` ${costText(written.cost)}`);
    });
    entries.replaceChildren(...items);
    status.textContent = describe(event);
    showCounts(event);
  };
  const player = new Player(panel, 'Step', draw);

  const load = reporting(status, async (/** @type {number} */ step) => {
    events = []; // if this duel is refused, the last one must not be stepped through under its name
    const [hp, mana, boss, damage] = duel.value.split(' ').map(Number);
    const replies = await Promise.all(
      [true, false].map(withMemo => engine.ask('search', hp, mana, boss, damage, withMemo))
    );
    runs = replies.map(reply => reply.events);
    events = runs[memo.checked ? 0 : 1];
    calls = gatherCalls(events);
    lines.style.setProperty('--lines', `${calls.size}`);
    player.last = events.length - 1;
    player.stopAt(step);
  });

  [duel, memo].forEach(control => control.addEventListener('change', () => load(0)));
  load(player.frame);
}
