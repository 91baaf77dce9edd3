// A duel's turns as a table. A long one leaves out its middle, until that is asked for.
/* exported turnTable */
'use strict';

/** @param {Turn[]} turns */
function turnTable(turns) {
  const AT_EACH_END = 20;
  const head = ['Turn', 'Whose', 'HP', 'Armor', 'Mana', 'Boss', 'S', 'P', 'R', 'What happens'];
  const rows = turns.map(({ number, whose, before, story }) => {
    const { hp, armor, mana, boss, shield, poison, recharge } = before;
    const timers = [shield, poison, recharge].map(timer => timer || '.');
    return [number, whose, hp, armor, mana, boss, ...timers, story];
  });
  const element = table('rlrrrrcccp', head, rows);
  element.className = 'folding';
  element.createCaption().textContent =
    'The numbers are those with which a turn begins. S, P and R are the timers.';
  const middle = [...element.tBodies[0].rows].slice(AT_EACH_END, -AT_EACH_END);
  if (middle.length > AT_EACH_END) {
    const button = make('button', '', `Show the ${middle.length} turns between`);
    const cell = make('td', 'c gap', button);
    cell.colSpan = head.length;
    const gap = make('tr', '', cell);
    middle[0].before(gap);
    middle.forEach(row => row.remove());
    button.addEventListener('click', () => gap.replaceWith(...middle));
  }
  return element;
}
