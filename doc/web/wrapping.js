// The figure in which the search with a queue goes round the layers, and meets states that it has
// seen.
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('wrapping');
  const valley = one(panel, '.valley', HTMLSelectElement);
  const [status, layers, visited, waiting] = several(
    panel,
    '.status',
    '.layers',
    '.visited',
    '.waiting'
  );
  /** @type {Wrapping | undefined} */
  let search;
  /** @type {SceneView[]} */
  let views = [];

  /** @param {Arrival} arrival */
  const isFromEarlierLap = ({ first, minute }) => first < minute;

  /** @param {Arrival | undefined} from @param {Arrival[]} arrivals */
  const describeStep = (from, arrivals) => {
    if (!from) return 'The entrance goes into the queue, at minute 0.';
    const taken = `Take ${cellName(from.cell)}, at minute ${from.minute}.`;
    if (arrivals.length === 0) return `${taken} Every move meets a blizzard.`;
    const [{ minute, layer }] = arrivals;
    /** @param {string} lead @param {string[]} items */
    const list = (lead, items) => (items.length > 0 ? ` ${lead}: ${items.join(', ')}.` : '');
    const fresh = arrivals.filter(({ isNew }) => isNew).map(({ cell }) => cellName(cell));
    const twice = arrivals
      .filter(arrival => !arrival.isNew && !isFromEarlierLap(arrival))
      .map(({ cell }) => cellName(cell));
    const old = arrivals
      .filter(isFromEarlierLap)
      .map(({ cell, first }) => `${cellName(cell)} at minute ${first}`);
    return (
      `${taken} Minute ${minute} ${layer === 0 ? 'wraps round to' : 'is in'} layer ${layer}.` +
      list('New', fresh) +
      list('Queued already', twice) +
      list('Seen on an earlier lap', old)
    );
  };

  /** @param {number | null} minutes */
  const describeEnd = minutes =>
    minutes === null
      ? ' The queue is empty, so there is no route.'
      : ` Next in the queue is the exit, so the crossing takes ${minutes} minutes.`;

  /**
   * The layers scroll by themselves, to show the layer that a step leaves and then the layer that
   * it looks at.
   * @param {number[]} inPlay
   */
  const reveal = inPlay => {
    const pictures = /** @type {HTMLElement[]} */ ([...layers.children]);
    pictures.forEach((picture, layer) =>
      picture.classList.toggle('in-play', layer === inPlay.at(-1))
    );
    for (const { offsetTop, offsetHeight } of inPlay.map(layer => pictures[layer])) {
      const least = offsetTop + offsetHeight - layers.clientHeight;
      layers.scrollTop = Math.min(offsetTop, Math.max(layers.scrollTop, least));
    }
  };

  /** @param {number} step */
  const draw = step => {
    if (!search) return;
    const queued = search.steps
      .slice(0, step + 1)
      .flat()
      .filter(({ isNew }) => isNew);
    search.layers.forEach((scene, layer) => views[layer].draw(scene));
    queued.forEach(({ cell, layer, minute }, i) => {
      if (i >= step) views[layer].label(cell, `${minute}`, 'paper', 'warm');
      else if (i === step - 1) views[layer].label(cell, `${minute}`, 'paper', 'ink');
      else views[layer].label(cell, `${minute}`, 'ink');
    });
    const from = queued[step - 1];
    const arrivals = search.steps[step];
    arrivals
      .filter(isFromEarlierLap)
      .forEach(({ cell, layer }) => views[layer].ring(cell, 'wind-2', 0.56));
    reveal([from, arrivals[0]].filter(Boolean).map(({ layer }) => layer));
    status.replaceChildren(
      describeStep(from, arrivals),
      make('b', '', step === player.last ? describeEnd(search.minutes) : '')
    );
    visited.textContent = `${queued.length}`;
    waiting.textContent = `${queued.length - step}`;
  };
  const player = new Player(panel, 'Step', draw);

  const load = reporting(status, async (/** @type {number} */ step) => {
    search = await engine.ask('wrapping', valley.value);
    const canvases = search.layers.map((_, layer) =>
      Object.assign(make('canvas', ''), {
        role: 'img',
        ariaLabel: `Layer ${layer}. The line above describes each step.`
      })
    );
    const pictures = canvases.map((canvas, layer) =>
      make('div', '', canvas, make('span', 'aside', `layer ${layer}`))
    );
    layers.replaceChildren(...pictures);
    layers.style.setProperty('--cells', `${search.layers[0].rows[0].length}`);
    views = canvases.map(canvas => new SceneView(canvas));
    player.last = search.steps.length - 1;
    player.stopAt(step);
  });

  valley.addEventListener('change', () => load(0));
  onRestyle(() => player.redraw());
  load(player.frame);
}
