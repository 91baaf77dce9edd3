// One part of the reader's own input: its diagnosis, answer and plan, each only when asked for.
/* exported PartPanel */
'use strict';

/** @typedef {{settings: Setting[], isDiagnosed: boolean, shown: Shown}} PartState */

class PartPanel {
  #part;
  #ask;
  #claimed;
  #diagnosis;
  #isValley;

  /** @param {number} part @param {Engine['ask']} ask @param {boolean} isValley */
  constructor(part, ask, isValley) {
    this.#isValley = isValley;
    this.#part = part;
    this.#ask = ask;
    const copy = document.importNode(one(document, '#part', HTMLTemplateElement).content, true);
    this.element = one(copy, 'section');
    this.element.ariaLabel = `Part ${part}`;
    one(this.element, 'h2').textContent = `Part ${part}`;
    this.solution = new Solution(this.element, part, ask);
    this.#claimed = one(this.element, '.claimed', HTMLInputElement);
    this.#diagnosis = one(this.element, '.diagnosis');
    this.#claimed.addEventListener('input', () => this.#diagnosis.replaceChildren());
    one(this.element, 'form').addEventListener('submit', event => {
      event.preventDefault();
      this.#diagnose();
    });
    one(this.element, '.show-answer').addEventListener('click', () => this.solution.show('answer'));
    one(this.element, '.show-plan').addEventListener('click', () => this.solution.show('plan'));
  }

  /** @returns {PartState} */
  get state() {
    return {
      settings: settingsOf(this.element),
      isDiagnosed: this.#diagnosis.hasChildNodes(),
      shown: this.solution.shown
    };
  }

  /** @param {PartState} state */
  restore({ settings, isDiagnosed, shown }) {
    applySettings(this.element, settings);
    if (isDiagnosed) this.#diagnose();
    this.solution.show(shown);
  }

  /** A diagnosis is dropped if the number has changed while it was being made. */
  #diagnose() {
    const claim = this.#claimed.value;
    this.#diagnosis.replaceChildren();
    return reporting(this.#diagnosis, async () => {
      const { correct, judgement, suspects } = await this.#ask(
        'diagnosis',
        this.#part,
        claim.trim()
      );
      if (claim !== this.#claimed.value) return;
      const advice =
        suspects.length > 0
          ? 'One number can match by chance.'
          : 'No single known mistake gives this answer.';
      const href = `find-my-mistake.html?${this.#isValley ? 'valley' : 'duel'}`;
      const link = Object.assign(make('a', '', 'Find my mistake'), { href });
      this.#diagnosis.replaceChildren(
        make('p', '', make('b', '', judgement)),
        ...suspects.map(text => make('pre', '', text)),
        correct
          ? ''
          : make('p', 'aside', `${advice} `, link, ' can tell more, from a few small inputs.')
      );
    })();
  }
}
