// The page that asks what the reader's solver says of a few small inputs, and names its mistake.
/* global Engine, Solution, kept, make, onRestyle, one, openPanel, reporting, setEnabled */
'use strict';

{
  const engine = new Engine();
  const panel = openPanel('worksheet');
  const [puzzle, parts] = ['.puzzle', '.parts'].map(name => one(panel, name, HTMLSelectElement));
  const sample = one(panel, '.sample', HTMLTextAreaElement);
  const claimed = one(panel, '.claimed', HTMLInputElement);
  const [task, title, question, form, status, copied, undo, restart] =
    ['.task', '.title', '.question', 'form', '.status', '.copied', '.undo', '.restart'].map(name => one(panel, name, HTMLElement));
  const comparison = one(document, '#comparison', HTMLElement);
  /** @type {string[]} */
  let answers = kept('answers', () => answers) ?? [];
  /** @type {Solution | undefined} */
  let solution;
  let lastChange = Promise.resolve();

  /** @param {Task} task */
  const nameOf = ({ letter, part }) => `part ${part} of ${puzzle.value.toLowerCase()} ${letter}`;
  /** @param {(Node | string)[]} words */
  const say = (...words) => make('p', '', ...words);

  /** @param {Suspect} suspect */
  const accuse = ({ slip, rule }) => make('p', 'suspect', make('b', '', `Your solver probably ${slip}.`), ' ', rule);

  /** @param {Marking} marking @returns {Node[]} */
  const describe = ({ tasks, next, wrong, given, suspects }) => {
    if (!wrong && next) return answers.length === 0 ? [] : [say(`Right. That is ${answers.length} of ${tasks}.`)];
    if (!wrong) {
      return [say(make('b', '', `All ${tasks} answers are right.`), ' The fault may show only on a large input, or in how the file is',
        ' read. The commands’ ', make('code', 'whole', '--check'), ' option runs your solver on many more inputs.')];
    }
    const fact = `${given === null ? 'There is an answer' : `${given} is wrong`} for ${nameOf(wrong)}.`;
    if (next) return [say(`${fact} That fits ${suspects.length} mistakes, so we need another run to tell them apart.`)];
    if (suspects.length === 0) return [say(fact, ' ', make('b', '', 'That is no mistake that we know by name.'))];
    return [say(fact, suspects.length > 1 ? ' These answers fit more than one mistake.' : ''), ...suspects.map(accuse),
      ...given === null ? [make('p', 'aside', 'A crash can have other causes too, such as a size that is typed into the code.')] : []];
  };

  /** @param {Task} task */
  const compare = async ({ input, part }) => {
    const bytes = new TextEncoder().encode(input);
    await engine.ask('read', bytes, bytes.length);
    comparison.append(document.importNode(one(document, '#best', HTMLTemplateElement).content, true));
    solution = new Solution(comparison, part, engine.ask.bind(engine));
    await solution.show('plan');
  };

  /** @param {Marking} marking */
  const show = marking => {
    const { next, wrong } = marking;
    const shown = next ?? wrong;
    task.hidden = !shown;
    form.hidden = !next;
    if (shown) {
      const isSame = sample.value === shown.input;
      title.textContent = `${puzzle.value} ${shown.letter}`;
      Object.assign(sample, { value: shown.input, rows: shown.input.trimEnd().split('\n').length + 1 });
      question.textContent = `What does your solver print for part ${shown.part} of this ${isSame ? 'same ' : ''}input?`;
    }
    claimed.value = copied.textContent = '';
    status.replaceChildren(...describe(marking));
    [undo, restart].forEach(button => setEnabled(button, answers.length > 0));
  };

  /** The answers are kept only if the engine can read them. @param {() => string[]} change */
  const mark = change => {
    lastChange = lastChange.then(reporting(status, async () => {
      const newAnswers = change();
      solution?.stop();
      solution = undefined;
      comparison.replaceChildren();
      const lines = newAnswers.map(answer => `${answer}\n`).join('');
      const marking = await engine.ask('worksheet', puzzle.selectedIndex === 0, Number(parts.value), lines);
      answers = newAnswers;
      show(marking);
      if (marking.wrong && !marking.next) await compare(marking.wrong);
    }));
  };

  /** @param {string} answer */
  const give = answer => mark(() => form.hidden ? answers : [...answers, answer]);

  form.addEventListener('submit', event => {
    event.preventDefault();
    give(claimed.value.trim());
  });
  claimed.addEventListener('input', () => status.querySelector('.fault')?.remove());
  one(panel, '.crashed', HTMLElement).addEventListener('click', () => give('none'));
  // Unlike navigator.clipboard, this also works on a site without HTTPS.
  one(panel, '.copy', HTMLElement).addEventListener('click', () => {
    sample.select();
    copied.textContent = document.execCommand('copy') ? 'Copied.' : 'It is selected, for you to copy.';
  });
  undo.addEventListener('click', () => mark(() => answers.slice(0, -1)));
  restart.addEventListener('click', () => mark(() => []));
  [puzzle, parts].forEach(choice => choice.addEventListener('change', () => mark(() => [])));
  onRestyle(() => solution?.redraw());
  mark(() => answers);
}
