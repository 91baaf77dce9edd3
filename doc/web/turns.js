// A duel's turns as a table. A long one leaves out its middle, until that is asked for.
/* exported turnTable */
'use strict';

/** @param {Turn[]} turns */
function turnTable(turns) {
  const AT_EACH_END = 20;
  const head = ['Turn', 'Whose', 'HP', 'Armor', 'Mana', 'Boss', 'S', 'P', 'R', 'What happens'];
  const element = table(
    'rlrrrrcccp',
    head,
    turns.map(({ number, whose, before: s, story }) => [
      number,
      whose,
      s.hp,
      s.armor,
      s.mana,
      s.boss,
      s.shield || '.',
      s.poison || '.',
      s.recharge || '.',
      story
    ])
  );
  element.className = 'folding';
  element.createCaption().textContent =
    'The numbers are those with which a turn begins. S, P and R are the timers.';
  const middle = [...element.tBodies[0].rows].slice(AT_EACH_END, -AT_EACH_END);
  if (middle.length > AT_EACH_END) {
    const button = make('button', '', `Show the ${middle.length} turns between`);
    const gap = make(
      'tr',
      '',
      Object.assign(make('td', 'c gap', button), { colSpan: head.length })
    );
    middle[0].before(gap);
    middle.forEach(row => row.remove());
    button.addEventListener('click', () => gap.replaceWith(...middle));
  }
  return element;
}
