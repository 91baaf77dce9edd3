// The page that asks what the reader's solver says of a few small inputs, and names its mistake.
/* global Engine, Solution, cameBack, kept, make, onRestyle, one, openPanel, reporting, setEnabled */
'use strict';

/** @typedef {{task: Task, answer: string}} Answered */

{
  const engine = new Engine();
  const panel = openPanel('worksheet', true);
  const [puzzle, parts, outcome] = ['.puzzle', '.parts', '.outcome'].map(name => one(panel, name, HTMLSelectElement));
  const sample = one(panel, '.sample', HTMLTextAreaElement);
  const claimed = one(panel, '.claimed', HTMLInputElement);
  const check = one(panel, '.check', HTMLButtonElement);
  const [title, question, form, status, copied, goOn, undo, restart] =
    ['.title', '.question', 'form', '.status', '.copied', '.go-on', '.undo', '.restart'].map(name => one(panel, name, HTMLElement));
  const comparison = one(document, '#comparison', HTMLElement);
  /** Each choice of puzzle and parts has its own answers, so changing a choice loses none. @type {Record<string, Answered[]>} */
  const sheets = kept('sheets', () => sheets, true) ?? {};
  const chosen = () => `${puzzle.value} ${parts.value}`;
  const answers = () => sheets[chosen()] ?? [];
  const lastAnswer = () => answers().at(-1)?.answer ?? '';
  const SKIPS = ['crashed', 'hung', 'skip'];
  /** What Start again has cleared, by choice. @type {Record<string, Answered[]>} */
  const cleared = {};
  /** The task that is in view. @type {Task} */
  let shown;
  let isMarking = false;
  let tookBackAt = -Infinity;
  /** @type {Solution | undefined} */
  let solution;
  let lastChange = Promise.resolve();

  /** @param {Task} task */
  const nameOf = ({ letter, part }) => `part ${part} of ${puzzle.value.toLowerCase()} ${letter}`;
  /** @param {(Node | string)[]} words */
  const say = (...words) => make('p', '', ...words);

  /** One wrong answer is weak evidence, and so is finding no solution. @param {Suspect} suspect @param {boolean} isWeak */
  const accuse = ({ slip, rule }, isWeak) => make('p', 'suspect',
    make('b', '', isWeak ? `One possibility among several is that your solver ${slip}.` : `Your solver probably ${slip}.`), ' ', rule);

  /** @param {Task} task @returns {Promise<Reading>} */
  const read = ({ input }) => {
    const bytes = new TextEncoder().encode(input);
    return engine.ask('read', bytes, bytes.length);
  };

  /** What to look for, if the last run crashed or never finished. @returns {Promise<Node[]>} */
  const advise = async () => {
    const { task: last, answer } = answers().at(-1) ?? {};
    if (!last || (answer !== 'crashed' && answer !== 'hung')) return [];
    const { hp, damage, width, height } = await read(last);
    const special = hp
      ? `has ${hp} hit points and ${damage} damage, unlike any real boss. Look for a table or a bound that suits only yours.`
      : `is ${width} wide and ${height} high, far smaller than a real one. Look for a size or a period that is typed into the code.`;
    const endless = 'Most likely a slip in the rules has left your search no solution, and it cannot tell. Then again:';
    return [say('That does not point to any one mistake, so we skip it. ',
      `${answer === 'hung' ? endless : ''} ${puzzle.value} ${last.letter} ${special}`)];
  };

  /** @param {Marking} marking @returns {Node[]} */
  const describe = ({ tasks, next, wrong, given, isConfirmed, suspects }) => {
    const right = answers().filter(({ answer }) => !SKIPS.includes(answer)).length;
    if (answers().length === 0) {
      const hasOthers = Object.values(sheets).some(sheet => sheet.length > 0);
      return hasOthers ? [say('Your earlier answers are kept. Choose as you did before to return to them.')] : [];
    }
    if (!wrong && next) return [say(SKIPS.includes(lastAnswer()) ? '' : 'Right. ', `${tasks - answers().length} to go.`)];
    if (!wrong && right < tasks) {
      return [say(make('b', '', `${right} of the ${tasks} answers are right, and the rest were skipped.`),
        ' Mend what went wrong on those, and start again.')];
    }
    if (!wrong) {
      return [say(make('b', '', `All ${tasks} answers are right.`), ' The fault may show only on a large input, or in how the file is',
        ' read. The commands’ ', make('code', 'whole', '--check'), ' option runs your solver on many more inputs.')];
    }
    const fact = `${given === null ? 'There is an answer' : `${given} is wrong`} for ${nameOf(wrong)}.`;
    if (next && suspects.length === 1) {
      return [say(`${fact} That fits one mistake, but may do so by chance. Run ${nameOf(next)} too.`)];
    }
    if (next) return [say(`${fact} That fits ${suspects.length} mistakes, so we need another run to tell them apart.`)];
    if (suspects.length === 0) return [say(fact, ' ', make('b', '', 'That is no mistake that we know by name.'))];
    return [say(fact, suspects.length > 1 ? ' These answers fit more than one mistake.' : ''),
      ...suspects.map(suspect => accuse(suspect, given === null || !isConfirmed || suspects.length > 1))];
  };

  /** @param {Task} task */
  const compare = async task => {
    await read(task);
    comparison.append(document.importNode(one(document, '#best', HTMLTemplateElement).content, true));
    solution = new Solution(comparison, task.part, engine.ask.bind(engine));
    await solution.show('plan');
  };

  const askForNumber = () => { claimed.disabled = outcome.disabled || outcome.value !== 'number'; };

  /** @param {string} answer as it is kept, or nothing for a new question */
  const fillIn = answer => {
    const isOutcome = [...outcome.options].some(({ value }) => value === answer);
    outcome.value = isOutcome ? answer : 'number';
    claimed.value = isOutcome ? '' : answer;
    askForNumber();
  };

  /**
   * The form keeps its place to the end, so that the second tap of a double tap falls on nothing else.
   * @param {Marking} marking @param {Node[]} advice
   */
  const show = (marking, advice) => {
    const { next, wrong, given } = marking;
    shown = /** @type {Task} */ (next ?? wrong ?? answers().at(-1)?.task);
    const isSame = next && sample.value === shown.input;
    title.textContent = `${puzzle.value} ${shown.letter}`;
    sample.value = shown.input;
    question.textContent = `What does your solver print for part ${shown.part} of this ${isSame ? 'same ' : ''}input?`;
    copied.textContent = '';
    check.disabled = outcome.disabled = !next;
    goOn.hidden = !wrong || !!next || answers().length === marking.tasks;
    fillIn(next ? '' : wrong ? `${given ?? 'none'}` : lastAnswer());
    status.replaceChildren(...advice, ...describe(marking));
    setEnabled(restart, answers().length > 0);
    setEnabled(undo, answers().length > 0 || chosen() in cleared);
    undo.textContent = answers().length === 0 && chosen() in cleared ? 'Bring my answers back' : 'Take back my last answer';
  };

  /** The answers are kept only if the engine can read them. @param {() => Answered[]} change */
  const mark = change => {
    lastChange = lastChange.then(reporting(status, async () => {
      const [choice, newAnswers] = [chosen(), change()];
      solution?.stop();
      solution = undefined;
      comparison.replaceChildren();
      const lines = [''];
      newAnswers.forEach(({ task, answer }) => { lines[task.number] = SKIPS.includes(answer) ? 'skip' : answer || ' '; });
      const marking = await engine.ask('worksheet', puzzle.selectedIndex === 0, Number(parts.value), lines.join('\n'));
      sheets[choice] = newAnswers;
      show(marking, await advise());
      if (marking.wrong && !marking.next) await compare(marking.wrong);
    }));
  };

  /** A second tap must not answer the next question. @param {() => Answered[]} change */
  const markOnce = change => {
    if (isMarking) return;
    isMarking = true;
    mark(change);
    lastChange.then(() => { isMarking = false; });
  };

  form.addEventListener('submit', event => {
    event.preventDefault();
    const answer = outcome.value === 'number' ? claimed.value.trim() : outcome.value;
    markOnce(() => [...answers(), { task: shown, answer }]);
  });
  outcome.addEventListener('change', askForNumber);
  goOn.addEventListener('click', () => markOnce(() =>
    [...answers().filter(({ task }) => task.number !== shown.number), { task: shown, answer: 'skip' }]));
  claimed.addEventListener('input', () => status.querySelector('.fault')?.remove());
  // Unlike navigator.clipboard, this also works on a site without HTTPS.
  one(panel, '.copy', HTMLElement).addEventListener('click', () => {
    sample.select();
    copied.textContent = document.execCommand('copy') ? 'Copied.' : 'It is selected, for you to copy.';
  });
  undo.addEventListener('click', ({ timeStamp }) => {
    const isSecondTap = timeStamp - tookBackAt < 500;
    tookBackAt = timeStamp;
    if (!isSecondTap) mark(() => answers().length > 0 ? answers().slice(0, -1) : cleared[chosen()] ?? []);
  });
  restart.addEventListener('click', () => mark(() => {
    if (answers().length > 0) cleared[chosen()] = answers();
    return [];
  }));
  [puzzle, parts].forEach(choice => choice.addEventListener('change', () => mark(answers)));
  onRestyle(() => solution?.redraw());
  if (!cameBack && location.search) puzzle.value = location.search === '?valley' ? 'Valley' : 'Boss';
  mark(answers);
}
