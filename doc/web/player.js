// The controls of player.html, which step or play through numbered frames. Nothing plays unasked.
/* exported Player */
'use strict';

class Player {
  #slider;
  #speed;
  #buttons;
  #status;
  #draw;
  /** Counts the starts and stops, so that a run can tell that it has been stopped. */
  #run = 0;
  #isPlaying = false;

  /**
   * @param {HTMLElement} panel @param {string} unit what a frame is called
   * @param {(frame: number) => Promise<void> | void} draw
   */
  constructor(panel, unit, draw) {
    this.#draw = draw;
    this.#status = one(panel, '.status');
    this.#slider = one(panel, '.position', HTMLInputElement);
    this.#slider.ariaLabel = unit;
    this.#speed = one(panel, '.speed', HTMLSelectElement);
    const [play, back, forward] = several(panel, '.play', '.back', '.forward');
    this.#buttons = { play, back, forward };
    this.#slider.addEventListener('input', () => this.stopAt(this.frame));
    back.addEventListener('click', () => this.stopAt(this.frame - 1));
    forward.addEventListener('click', () => this.stopAt(this.frame + 1));
    play.addEventListener('click', () => (this.#isPlaying ? this.stop() : this.#play()));
  }

  get frame() {
    return this.#slider.valueAsNumber;
  }

  get last() {
    return Number(this.#slider.max);
  }

  /** A long run is not played at the slowest speed, unless the reader goes back to that. */
  set last(frame) {
    if (frame > 100 && this.last <= 100) this.#speed.selectedIndex ||= 1;
    this.#slider.max = `${frame}`;
    this.#enableSteps();
  }

  /** Draw the present frame again, and play on if playing. */
  redraw() {
    return this.#show(this.frame);
  }

  stop() {
    this.#setPlaying(false);
  }

  /** @param {number} frame */
  stopAt(frame) {
    this.stop();
    return this.#show(frame);
  }

  /** @param {number} frame */
  #show(frame) {
    this.#slider.valueAsNumber = frame;
    this.#enableSteps();
    return this.#draw(this.frame);
  }

  #enableSteps() {
    setEnabled(this.#buttons.back, this.frame > 0);
    setEnabled(this.#buttons.forward, this.frame < this.last);
  }

  /**
   * A screen reader is not told of every frame that is played.
   * @param {boolean} isPlaying
   */
  #setPlaying(isPlaying) {
    this.#run++;
    this.#isPlaying = isPlaying;
    this.#buttons.play.textContent = isPlaying ? 'Pause' : 'Play';
    this.#status.ariaLive = isPlaying ? 'off' : 'polite';
  }

  /** A high speed skips frames, and with reduced motion there are only two frames a second. */
  async #play() {
    this.#setPlaying(true);
    const run = this.#run;
    let frame = this.frame < this.last ? this.frame + 1 : 0;
    while (run === this.#run && frame < this.last) {
      const speed = Number(this.#speed.value);
      const wantsStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
      const framesASecond = Math.min(speed, wantsStillness ? 2 : 20);
      const drawing = this.#show(frame);
      const pause = new Promise(resolve => setTimeout(resolve, 1000 / framesASecond));
      await Promise.all([drawing, pause]);
      frame += speed / framesASecond;
    }
    if (run === this.#run) await this.stopAt(this.last);
  }
}
