// The figure in which the reader fights the duel.
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('fight');
  const [hp, damage, hard, oracle] = ['.hp', '.damage', '.hard', '.oracle'].map(name =>
    one(panel, name, HTMLInputElement)
  );
  const [status, spells, turns, undo, restart] = several(
    panel,
    '.status',
    '.spells',
    '.turns',
    '.undo',
    '.restart'
  );
  const choices = one(panel, '.controls');
  const details = one(panel, 'details', HTMLDetailsElement);
  details.open = kept('turns', () => details.open) ?? false;
  let plan = '';
  /** The duel to which the plan belongs. */
  let duel = settingsOf(choices);
  /**
   * Earlier fights, which Undo comes to when this one has no spell left.
   * @type {{duel: Setting[], plan: string}[]}
   */
  const earlier = kept('earlier fights', () => earlier) ?? [];
  /** The engine's last word, unless the duel has changed since. @type {Fight | undefined} */
  let fight;

  /** @param {Fight} fight */
  const verdict = ({ outcome, spent, best }) => {
    const cheapest = best === null ? 'No plan wins this duel.' : `The cheapest win costs ${best}.`;
    if (outcome === 'won')
      return `You win, for ${spent} mana. ${spent === best ? 'No win is cheaper.' : cheapest}`;
    if (outcome === 'fighting') return `You have spent ${spent} mana.`;
    const loss = outcome === 'stuck' ? 'You have no spell to cast, and lose.' : 'You lose.';
    return `${loss} ${best === null ? cheapest : 'It can be won.'}`;
  };

  /** @param {Spell[]} offered */
  const leastTotal = offered => Math.min(...offered.map(spell => spell.total ?? Infinity));

  /** @param {Fight} fight with the oracle's advice */
  const prophecy = ({ outcome, spells, best }) => {
    const least = leastTotal(spells);
    if (outcome !== 'fighting') return '';
    if (least === Infinity)
      return best === null ? 'No plan wins this duel.' : 'There is no longer any way to win.';
    return least === best
      ? `You can still win for ${best}, the least possible.`
      : `The best left to you is ${least}. You could have won for ${best}.`;
  };

  /** @param {Spell} spell @returns {(Node | string)[]} */
  const adviceOn = ({ rest, total }) => {
    if (rest === undefined) return [];
    if (rest === null) return ['+ ∞'];
    return [`+ ${rest}`, ' ', make('b', 'total', `${total} in all`)];
  };

  /** @param {Spell[]} offered */
  const showSpells = offered => {
    const least = leastTotal(offered);
    offered.forEach((spell, i) => {
      const button = spells.children[i] ?? spells.appendChild(make('button', ''));
      button.replaceChildren(
        make('span', 'spell', spell.name),
        ' ',
        make('span', 'price', `${spell.price}`),
        ' ',
        make('span', 'advice', ...adviceOn(spell))
      );
      button.classList.toggle('best', spell.total === least);
      setEnabled(button, spell.castable);
    });
  };

  /** @param {Fight} fight */
  const show = fight => {
    for (const gauge of panel.querySelectorAll('[data-field]')) {
      const field = /** @type {keyof State} */ (gauge.getAttribute('data-field'));
      Object.assign(one(gauge, 'meter', HTMLMeterElement), {
        max: fight.full[field],
        value: fight.state[field]
      });
      one(gauge, 'b').textContent = `${fight.state[field]}`;
    }
    showSpells(fight.spells);
    turns.replaceChildren(turnTable(fight.turns));
    const lastRound = fight.turns
      .slice(Math.max(0, 2 * plan.length - 1))
      .filter(turn => turn.story);
    const story = lastRound.map(turn => `On the ${turn.whose}’s turn: ${turn.story}.`).join(' ');
    status.replaceChildren(make('b', '', verdict(fight)), ' ', make('span', 'aside', story));
    if (plan === '' && earlier.length > 0)
      status.append(make('span', 'aside', ' Undo brings back your last fight.'));
    setEnabled(undo, plan !== '' || earlier.length > 0);
    setEnabled(restart, plan !== '');
  };

  // The oracle may be slow, so the duel is shown first, and any change calls the oracle off.
  const update = reporting(status, async (/** @type {string} */ newPlan) => {
    engine.cancel();
    plan = newPlan;
    duel = settingsOf(choices);
    fight = undefined;
    panel.ariaBusy = 'true';
    const ask = (/** @type {boolean} */ withOracle) =>
      engine.ask('fight', hp.value.trim(), damage.value.trim(), hard.checked, plan, withOracle);
    fight = await ask(false);
    show(fight);
    panel.ariaBusy = 'false';
    if (!oracle.checked) return;
    const waiting = status.appendChild(make('span', 'aside', ' The oracle is thinking…'));
    await reporting(waiting, async () => {
      const advised = await ask(true).catch(refuseOracle);
      showSpells(advised.spells);
      waiting.replaceWith(make('span', 'prophecy', ` ${prophecy(advised)}`));
    })();
  });

  /** @param {Error} why @returns {never} */
  const refuseOracle = why => {
    why.message = ` The oracle works out every state, and this duel has too many. ${why.message}`;
    throw why;
  };

  const startAgain = () => {
    if (plan !== '') earlier.push({ duel, plan });
    update('');
  };

  const takeBack = () => {
    const last = plan === '' ? earlier.pop() : undefined;
    if (last) applySettings(choices, last.duel);
    update(last?.plan ?? plan.slice(0, -1));
  };

  spells.addEventListener('click', event => {
    const clicked = [...spells.children].findIndex(button => event.composedPath().includes(button));
    const spell = fight?.spells[clicked];
    if (spell?.castable) update(plan + spell.initial);
  });
  undo.addEventListener('click', takeBack);
  restart.addEventListener('click', startAgain);
  oracle.addEventListener('change', () => update(plan));
  // A field is emptied on the way to a new number. If it is left empty, it gets its old one back.
  for (const field of [hp, damage, hard]) {
    field.addEventListener('input', () => {
      if (field.value.trim()) startAgain();
    });
    field.addEventListener('blur', () => applySettings(choices, duel));
  }
  update(kept('plan', () => plan) ?? '');
}
