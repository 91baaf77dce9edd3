// The figure in which the reader crosses the valley.
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('walk');
  const canvas = one(panel, 'canvas', HTMLCanvasElement);
  const valley = one(panel, '.valley', HTMLSelectElement);
  const hints = one(panel, '.hints', HTMLInputElement);
  const [status, undo, restart] = several(panel, '.status', '.undo', '.restart');
  const moveButtons = [...panel.querySelectorAll('button')].filter(button => button.value);
  const view = new SceneView(canvas);
  /** @type {string} */
  let route = kept('route', () => route) ?? '';
  /**
   * Earlier walks, which Undo comes to when this one has no move left.
   * @type {{map: string, route: string}[]}
   */
  const earlier = kept('walks', () => earlier) ?? [];
  let map = valley.value;
  /** @type {Walk | undefined} */
  let walk;
  const inTurn = inTurns(status);

  /** @param {Walk} walk */
  const describe = ({ minute, at, best, moves }) => {
    const comparison = minute === best ? 'No route is quicker.' : `It can be done in ${best}.`;
    if (best !== undefined) return `Across in ${minute} minutes. ${comparison}`;
    const safe = moves
      .filter(move => move.safe)
      .map(move => move.initial)
      .join(', ');
    const where = `Minute ${minute}, at ${cellName(at)}.`;
    if (safe === '') return `${where} Every move meets a blizzard, so undo.`;
    return hints.checked ? `${where} Safe moves: ${safe}.` : where;
  };

  /** @param {string} newRoute */
  const follow = async newRoute => {
    const columns = Math.floor(view.room / 36);
    walk = await engine.ask('walk', map, newRoute, columns, 9);
    route = newRoute;
    const isOver = walk.best !== undefined;
    view.draw(walk.scene);
    walk.moves
      .filter(move => move.safe && hints.checked && !isOver)
      .forEach(move => view.ring(move.to, 'warm', 0.44));
    view.disc(walk.at);
    status.replaceChildren(
      make('b', '', describe(walk)),
      ' ',
      route && 'Your route: ',
      make('code', 'route', route)
    );
    moveButtons.forEach(button => setEnabled(button, !isOver));
    if (route === '' && earlier.length > 0)
      status.append(make('span', 'aside', 'Undo brings back your last walk.'));
    setEnabled(undo, route !== '' || earlier.length > 0);
    setEnabled(restart, route !== '');
  };

  /** @param {Move} move @param {number} minute at which the move would end */
  const refuse = ({ to, blizzards }, minute) => {
    const near = blizzards.filter(({ wraps }) => !wraps).map(({ at }) => cellName(at));
    const culprits = blizzards
      .filter(({ wraps }) => wraps)
      .map(({ at }) => `the blizzard that comes round from the far wall, at ${cellName(at)},`);
    if (near.length > 0)
      culprits.unshift(`the ringed blizzard${near.length > 1 ? 's' : ''} at ${near.join(' and ')}`);
    const why =
      blizzards.length === 0
        ? `${cellName(to)} is not in the valley`
        : `at minute ${minute}, ${culprits.join(' and ')} will be in ${cellName(to)}`;
    blizzards.forEach(({ at }) => view.ring(at, 'ink', 0.44));
    view.cross(to);
    status.replaceChildren(make('span', 'fault', `No: ${why}.`));
  };

  /** @param {() => string} newRoute */
  const change = newRoute => inTurn(() => follow(newRoute()));

  /** @param {boolean} isHeld a key that is held down stops at minute 0 */
  const stepBack = isHeld =>
    change(() => {
      const last = route === '' && !isHeld ? earlier.pop() : undefined;
      if (last) {
        map = last.map;
        valley.value = map;
      }
      return last?.route ?? route.slice(0, -1);
    });

  const startAgain = () =>
    change(() => {
      if (route !== '') earlier.push({ map, route });
      map = valley.value;
      return '';
    });

  /** @param {string} initial */
  const step = initial =>
    inTurn(async () => {
      const move = walk?.moves.find(move => move.initial === initial);
      if (!walk || !move || walk.best !== undefined) return;
      await follow(move.safe ? route + initial : route);
      if (!move.safe) refuse(move, walk.minute + 1);
    });

  canvas.addEventListener('click', event => {
    const { x, y } = view.cellAt(event);
    const move = walk?.moves.find(({ to }) => to.x === x && to.y === y);
    if (move) step(move.initial);
  });
  panel.addEventListener('keydown', event => {
    if (event.target === valley || event.altKey || event.ctrlKey || event.metaKey) return;
    const isWait = event.key === ' ' && event.target === canvas;
    const initial = isWait ? 'W' : ARROW_KEYS[event.key]?.initial;
    if (initial) step(initial);
    else if (event.key === 'Backspace') stepBack(event.repeat);
    else return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  });
  // After a click the keys belong to the valley, so that the space bar waits. A keyboard's own
  // "click" has no detail.
  panel.addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && !valley.labels[0].contains(/** @type {Node} */ (target))) {
      setTimeout(() => canvas.focus({ preventScroll: true }));
    }
  });
  moveButtons.forEach(button => button.addEventListener('click', () => step(button.value)));
  undo.addEventListener('click', () => stepBack(false));
  restart.addEventListener('click', startAgain);
  valley.addEventListener('change', startAgain);
  hints.addEventListener('change', () => change(() => route));
  onRestyle(() => change(() => route));
  change(() => route);
}
