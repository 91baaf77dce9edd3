// The controls of solution.html, which show one part's answer and a best plan, for the input that
// the engine last read.
/* exported Solution */
'use strict';

/** @typedef {'nothing' | 'answer' | 'plan'} Shown */

class Solution {
  #element;
  #part;
  #ask;
  #player;
  #view;
  #closeUp;
  /** @type {Answer | undefined} */
  #answer;
  /** @type {Shown} */
  shown = 'nothing';

  /** @param {HTMLElement} parent @param {number} part @param {Engine['ask']} ask */
  constructor(parent, part, ask) {
    this.#element = one(parent, '.solution');
    this.#part = part;
    this.#ask = ask;
    this.#view = new SceneView(one(this.#element, 'canvas', HTMLCanvasElement));
    const draw = reporting(this.#find('.status'), (/** @type {number} */ t) => this.#drawMinute(t));
    this.#player = new Player(this.#element, 'Minute', draw);
    this.#closeUp = one(this.#element, '.close-up', HTMLInputElement);
    this.#closeUp.addEventListener('change', () => this.redraw());
  }

  /** @param {string} selector */
  #find(selector) {
    return one(this.#element, selector);
  }

  /** An answer that we have need not wait for the engine, which may be busy with the other part. */
  async solve() {
    this.#answer ??= await this.#ask('answer', this.#part);
    return this.#answer;
  }

  /** @param {Shown} wanted */
  show(wanted) {
    const line = this.#find('.answer');
    return reporting(line, async () => {
      if (wanted === 'nothing') return;
      const { answer, words } = await this.solve();
      if (answer === null) line.replaceChildren(make('b', '', words));
      else line.replaceChildren(make('b', '', `${answer}`), ` ${words}`);
      if (this.shown !== 'plan') this.shown = wanted;
      if (wanted === 'plan' && answer !== null) await this.#showPlan(answer);
    })();
  }

  /**
   * A trip starts close up if its whole valley would have tiny cells, unless it has been set up
   * already.
   * @param {number} answer
   */
  async #showPlan(answer) {
    const { plan, turns, width = 0, height = 0 } = await this.#ask('plan', this.#part);
    Object.assign(this.#find('.plan'), { hidden: false, textContent: plan });
    const selectors = turns ? ['.turns'] : ['.trip', '.letters'];
    for (const selector of selectors) this.#find(selector).hidden = false;
    if (turns) return this.#find('.turns').replaceChildren(turnTable(turns));
    if (this.#player.last !== answer)
      this.#closeUp.checked = width * 20 > this.#view.room || height > 20;
    this.#player.last = answer;
    return this.#player.redraw();
  }

  /**
   * Even the far view is only a window on a valley that is much larger than a real one.
   * @param {number} t
   */
  async #drawMinute(t) {
    const [columns, rows] = this.#closeUp.checked
      ? [Math.floor(this.#view.room / 26), 11]
      : [160, 60];
    const { at, trail, scene } = await this.#ask('trip', this.#part, t, columns, rows);
    this.#view.draw(scene, true);
    this.#view.trail(trail);
    this.#view.disc(at);
    this.#find('.trip').classList.toggle('far', this.#view.isTiny);
    this.#find('.status').textContent = `Minute ${t}, at ${cellName(at)}.`;
  }

  redraw() {
    if (!this.#find('.trip').hidden) this.#player.redraw();
  }

  stop() {
    this.#player.stop();
  }
}
