// The figure in which the frontier spreads.
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('frontier');
  const valley = one(panel, '.valley', HTMLSelectElement);
  const status = one(panel, '.status');
  const view = new SceneView(one(panel, 'canvas', HTMLCanvasElement));

  const draw = reporting(status, async (/** @type {number} */ t) => {
    const { minutes, size, scene } = await engine.ask('frontier', valley.value, t);
    player.last = minutes;
    view.draw(scene);
    const ending = t === minutes ? ' Somebody has reached the exit.' : '';
    const cells = size === 1 ? 'cell' : 'cells';
    status.textContent = `At minute ${t} the frontier has ${size} ${cells}.${ending}`;
  });
  const player = new Player(panel, 'Minute', draw);

  valley.addEventListener('change', () => player.stopAt(0));
  onRestyle(() => player.redraw());
  player.redraw();
}
