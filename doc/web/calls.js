// Gather the events of a search into its calls, and set a call as a line of the figure.
/* exported gatherCalls, callLine, costText */
'use strict';

/**
 * A call, or a spell that wins at once. States are lettered in the order in which they are met, as
 * in the book.
 * @typedef {object} Call
 * @property {SearchEvent} event with which it begins
 * @property {string} letter
 * @property {boolean} isRepeat
 * @property {number} begins the number of that event
 * @property {number} ends the number of the event that gives its cost
 * @property {number | null} cost
 */

/** @param {SearchEvent[]} events @returns {Map<string, Call>} by the spells that lead to each */
function gatherCalls(events) {
  /** @type {Map<string, Call>} */
  const calls = new Map();
  /** @type {Map<string, string>} */
  const letters = new Map();
  events.forEach((event, step) => {
    const { kind, path, cost } = event;
    const state = JSON.stringify(event.state);
    const isRepeat = letters.has(state);
    if (kind === 'miss' && !isRepeat)
      letters.set(state, String.fromCharCode('a'.charCodeAt(0) + letters.size));
    const call = calls.get(path) ?? {
      event,
      letter: letters.get(state) ?? '',
      isRepeat,
      begins: step
    };
    calls.set(path, { ...call, ends: step, cost });
  });
  return calls;
}

/** @param {number | null} cost */
function costText(cost) {
  return `${cost ?? 'no win'}`;
}

/** @param {Call} call @param {number} step */
function callLine({ event: { kind, path, state }, letter, isRepeat, ends, cost }, step) {
  const isUnderWay = step < ends;
  const progress = isUnderWay ? 'miss' : 'returned';
  const numbers = ` HP ${state.hp}, boss ${state.boss}, mana ${state.mana}`;
  const box = make('span', `call ${isRepeat ? 'hit' : progress}`, make('i', '', letter), numbers);
  const result = make('b', '', isUnderWay ? '' : costText(cost));
  const line = make('li', '', path && make('span', 'cast', path.slice(-1)));
  if (kind === 'win') line.append('won');
  else line.append(box, result);
  line.style.setProperty('--depth', `${Math.max(0, path.length - 1)}`);
  return line;
}
