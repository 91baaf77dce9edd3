// The figure in which a cell's four look-ups land on the map.
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('look-back');
  const canvas = one(panel, '.now', HTMLCanvasElement);
  const minute = one(panel, '.minute', HTMLInputElement);
  const [status, looks, shown] = several(panel, '.status', '.looks', '.shown');
  const now = new SceneView(canvas);
  const map = new SceneView(one(panel, '.map', HTMLCanvasElement));
  /** @type {Cell} */
  let picked = kept('cell', () => picked) ?? { x: 1, y: 0 };

  /** @param {Look} look @param {number} wind */
  const row = ({ arrow, sum, origin, found, hit }, wind) => [
    make('code', `wind wind-${wind}`, arrow),
    sum,
    cellName(origin),
    make('span', '', make('code', '', found), make('b', '', hit ? ' hit' : ''))
  ];

  const pick = reporting(status, async (/** @type {Cell} */ cell) => {
    const t = minute.valueAsNumber;
    const reply = await engine.ask('look_back', panel.dataset.map ?? '', cell.x, cell.y, t);
    picked = cell;
    shown.textContent = `${t}`;
    now.draw(reply.now);
    now.ring(cell, 'ink', 0.46);
    map.draw(reply.map);
    // Rings that share a cell nest.
    reply.looks.forEach(({ origin }, wind) => {
      const outer = reply.looks
        .slice(0, wind)
        .filter(other => cellName(other.origin) === cellName(origin));
      map.ring(origin, `wind-${wind}`, 0.44 + 0.11 * outer.length);
    });
    looks.replaceChildren(
      table('clcl', ['Wind', 'Look back', 'Cell', 'It has'], reply.looks.map(row))
    );
    status.replaceChildren(
      make('b', '', `Cell ${cellName(cell)} is ${reply.calm ? 'calm' : 'stormy'} at minute ${t}.`)
    );
  });

  canvas.addEventListener('click', event => pick(now.cellAt(event)));
  canvas.addEventListener('keydown', event => {
    const step = ARROW_KEYS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    pick({ x: picked.x + step.x, y: picked.y + step.y });
  });
  minute.addEventListener('input', () => pick(picked));
  onRestyle(() => pick(picked));
  pick(picked);
}
