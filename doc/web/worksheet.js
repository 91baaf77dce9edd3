// The page that asks what the reader's solver says of a few small inputs, and names its mistake.
'use strict';

/** @typedef {{task: Task, answer: string, isSkipped: boolean}} Answered */

{
  const engine = new Engine();
  const panel = openPanel('worksheet', true);
  const [puzzle, parts, outcome] = ['.puzzle', '.parts', '.outcome'].map(name =>
    one(panel, name, HTMLSelectElement)
  );
  const sample = one(panel, '.sample', HTMLTextAreaElement);
  const claimed = one(panel, '.claimed', HTMLInputElement);
  const [title, question, form, status, copied, list, restart, restore] = several(
    panel,
    '.title',
    '.question',
    'form',
    '.status',
    '.copied',
    '.given',
    '.restart',
    '.restore'
  );
  const comparison = one(document, '#comparison');
  /**
   * Each choice of puzzle and parts has its own answers, so changing a choice loses none.
   * @type {Record<string, Answered[]>}
   */
  const sheets = kept('sheets', () => sheets, true) ?? {};
  const chosen = () => `${puzzle.value} ${parts.value}`;
  const answers = () => sheets[chosen()] ?? [];
  /** @param {Task} task @returns {Answered[]} all but its answer */
  const without = ({ number }) => answers().filter(({ task }) => task.number !== number);
  /** What Start again has cleared, by choice. @type {Record<string, Answered[]>} */
  const cleared = kept('cleared', () => cleared, true) ?? {};
  /** The task that is in view. @type {Task} */
  let shown;
  /** @type {Solution | undefined} */
  let solution;
  const inTurn = inTurns(status);

  /** @param {Task} task */
  const nameOf = ({ letter, part }) => `part ${part} of ${puzzle.value.toLowerCase()} ${letter}`;
  /** @param {(Node | string)[]} words */
  const say = (...words) => make('p', '', ...words);

  /**
   * One wrong answer is weak evidence, and so is finding no solution.
   * @param {Suspect} suspect @param {boolean} isWeak
   */
  const accuse = ({ slip, rule }, isWeak) => {
    const charge = isWeak
      ? `One possibility among several is that your solver ${slip}.`
      : `Your solver probably ${slip}.`;
    return make('p', 'suspect', make('b', '', charge), ' ', rule);
  };

  /** What to look for, if the last run crashed. */
  const advise = () => {
    const last = answers().at(-1);
    if (last?.answer !== 'crashed') return '';
    return say(
      'A crash points to no one mistake, so we skip it.',
      ` ${puzzle.value} ${last.task.letter} is unlike any real input.`,
      ' Look for a size, a period or a bound that is typed into the code.'
    );
  };

  /** @param {Marking} marking @returns {Node[]} */
  const describe = ({ tasks, next, wrong, given, isConfirmed, suspects }) => {
    const right = answers().filter(({ isSkipped }) => !isSkipped).length;
    if (answers().length === 0) {
      const hasOthers = Object.values(sheets).some(sheet => sheet.length > 0);
      return hasOthers
        ? [say('Your earlier answers are kept. Choose as you did before to return to them.')]
        : [];
    }
    if (!wrong && next) {
      const praise = answers().at(-1)?.isSkipped ? '' : 'Right. ';
      return [say(praise, `${tasks - answers().length} to go.`)];
    }
    if (!wrong && right < tasks) {
      const score = `${right} of the ${tasks} answers are right, and the rest were skipped.`;
      return [say(make('b', '', score), ' Mend what went wrong on those, and start again.')];
    }
    if (!wrong) {
      return [
        say(
          make('b', '', `All ${tasks} answers are right.`),
          ' The fault may show only on a large input, or in how the file is',
          ' read. The commands’ ',
          make('code', 'whole', '--check'),
          ' option runs your solver on many more inputs.'
        )
      ];
    }
    const finding = given === null ? 'There is an answer' : `${given} is wrong`;
    const fact = `${finding} for ${nameOf(wrong)}.`;
    if (next && suspects.length === 1) {
      return [
        say(`${fact} That fits one mistake, but may do so by chance. Run ${nameOf(next)} too.`)
      ];
    }
    if (next) {
      const need = 'we need another run to tell them apart';
      return [say(`${fact} That fits ${suspects.length} mistakes, so ${need}.`)];
    }
    if (suspects.length === 0) {
      const verdict = make('b', '', 'No mistake that we know by name gives the answers below.');
      return [say(fact, ' ', verdict, ' Are they typed rightly?')];
    }
    const isWeak = given === null || !isConfirmed || suspects.length > 1;
    return [
      say(fact, suspects.length > 1 ? ' These answers fit more than one mistake.' : ''),
      ...suspects.map(suspect => accuse(suspect, isWeak))
    ];
  };

  /** @param {Task} task */
  const compare = async task => {
    const bytes = new TextEncoder().encode(task.input);
    await engine.ask('read', bytes, bytes.length);
    const template = one(document, '#best', HTMLTemplateElement);
    comparison.append(document.importNode(template.content, true));
    solution = new Solution(comparison, task.part, engine.ask.bind(engine));
    await solution.show('plan');
  };

  const askForNumber = () => {
    claimed.disabled = outcome.value !== 'number';
  };

  /** @param {Task} task @param {string} answer as it is kept, or nothing for a new question */
  const pose = (task, answer) => {
    const isOutcome = ['none', 'crashed'].includes(answer);
    const input = sample.value === task.input ? 'this same input' : 'this input';
    shown = task;
    title.textContent = `${puzzle.value} ${task.letter}`;
    sample.value = task.input;
    question.textContent = `What does your solver print for part ${task.part} of ${input}?`;
    copied.textContent = '';
    form.hidden = false;
    outcome.value = isOutcome ? answer : 'number';
    claimed.value = isOutcome ? '' : answer;
    askForNumber();
  };

  /** @param {Answered} given @param {boolean} maySkip */
  const listed = ({ task, answer, isSkipped }, maySkip) => {
    /** @param {string} name @param {string} words @param {() => void} onclick */
    const button = (name, words, onclick) =>
      Object.assign(make('button', name, words), { onclick });
    const edit = () => {
      pose(task, answer);
      (claimed.disabled ? outcome : claimed).focus();
    };
    /** The keyboard's focus must not vanish with this row. @param {Answered[]} replacements */
    const replace = (...replacements) => {
      list.focus({ preventScroll: true });
      mark(() => [...without(task), ...replacements]);
    };
    const label = make('span', '', `${task.letter}, part ${task.part}: `, make('b', '', answer));
    if (isSkipped) label.append(' (skipped)');
    return make(
      'li',
      'controls row',
      label,
      maySkip ? button('go-on', 'Skip', () => replace({ task, answer, isSkipped: true })) : '',
      button('change', 'Change', edit),
      button('remove', 'Remove', () => replace())
    );
  };

  /** When no question is left, we show the first input that went wrong. @param {Marking} marking */
  const show = marking => {
    const { next, wrong } = marking;
    pose(next ?? wrong ?? answers()[0].task, '');
    form.hidden = !next;
    status.replaceChildren(advise(), ...describe(marking));
    const skippable = next ? undefined : wrong?.number;
    list.replaceChildren(...answers().map(given => listed(given, given.task.number === skippable)));
    setEnabled(restart, answers().length > 0);
    restore.hidden = answers().length > 0 || !cleared[chosen()];
  };

  /** The answers are kept only if the engine can read them. @param {() => Answered[]} change */
  const mark = change =>
    inTurn(async () => {
      const choice = chosen();
      const newAnswers = change();
      solution?.stop();
      solution = undefined;
      comparison.replaceChildren();
      const lines = [''];
      newAnswers.forEach(({ task, answer, isSkipped }) => {
        lines[task.number] = isSkipped ? 'skip' : answer || ' ';
      });
      const isDuel = puzzle.selectedIndex === 0;
      const marking = await engine.ask('worksheet', isDuel, Number(parts.value), lines.join('\n'));
      sheets[choice] = newAnswers;
      show(marking);
      if (marking.wrong && !marking.next) await compare(marking.wrong);
    });

  form.addEventListener('submit', event => {
    event.preventDefault();
    const answer = outcome.value === 'number' ? claimed.value.trim() : outcome.value;
    const given = { task: shown, answer, isSkipped: answer === 'crashed' };
    mark(() => [...without(given.task), given]);
  });
  outcome.addEventListener('change', askForNumber);
  claimed.addEventListener('input', () => status.querySelector('.fault')?.remove());
  // Unlike navigator.clipboard, this also works on a site without HTTPS.
  one(panel, '.copy').addEventListener('click', () => {
    sample.select();
    const isCopied = document.execCommand('copy');
    copied.textContent = isCopied ? 'Copied.' : 'It is selected, for you to copy.';
  });
  restore.addEventListener('click', () => mark(() => cleared[chosen()]));
  restart.addEventListener('click', () =>
    mark(() => {
      if (answers().length > 0) cleared[chosen()] = answers();
      return [];
    })
  );
  [puzzle, parts].forEach(choice => choice.addEventListener('change', () => mark(answers)));
  onRestyle(() => solution?.redraw());
  if (!cameBack && location.search)
    puzzle.value = location.search === '?valley' ? 'Valley' : 'Boss';
  mark(answers);
}
