// The page for the reader's own input: take it in, say what it is, and offer its two parts.
'use strict';

/**
 * An input, and what the reader has done with it.
 * @typedef {{text?: string, file?: File, parts?: PartState[]}} Work
 */

{
  const engine = new Engine();
  const panel = openPanel('input');
  const box = one(panel, 'textarea', HTMLTextAreaElement);
  const chooser = one(panel, '.chooser', HTMLInputElement);
  const [status, notice, place, locate, busy, undo] = several(
    panel,
    '.status',
    '.notice',
    '.place',
    '.locate',
    '.busy',
    '.undo'
  );
  const fillers = /** @type {HTMLButtonElement[]} */ ([...panel.querySelectorAll('button[value]')]);
  /** The engine refuses far less than this, and so need not be sent more. */
  const MOST_BYTES = 2 ** 27;
  /** @type {PartPanel[]} */
  let parts = [];
  /** @type {Work} */
  let taken = {};
  /** What Undo would bring back. @type {Work} */
  let replaced = {};
  let unanswered = 0;

  /** A file is kept only if the box lacks its text. @returns {Work} */
  const present = () => ({
    text: box.value,
    file: box.value ? undefined : taken.file,
    parts: parts.map(part => part.state)
  });
  const isEmpty = () => box.value === '' && !taken.file;

  /** Offer to cancel whatever takes long enough to notice. @type {Engine['ask']} */
  const ask = async (name, ...values) => {
    unanswered++;
    notice.textContent = '';
    const timer = setTimeout(() => {
      busy.hidden = false;
    }, 250);
    try {
      return await engine.ask(name, ...values);
    } finally {
      clearTimeout(timer);
      unanswered--;
      if (unanswered === 0) busy.hidden = true;
    }
  };

  /** @param {Fault} fault @param {boolean} isTyping if so, the reader's cursor is left alone */
  const showFault = (fault, isTyping) => {
    const { message, line, column, text } = fault;
    status.replaceChildren(
      make('span', 'fault', line ? `Line ${line}, column ${column}: ${message}` : message)
    );
    place.replaceChildren(...quoteFault(fault));
    place.hidden = line === 0 || text === '';
    locate.hidden = line === 0 || box.value === '';
    locate.onclick = () => selectFault(box, fault);
    if (!locate.hidden && !isTyping) selectFault(box, fault);
  };

  /** @param {PartPanel[]} newParts */
  const showParts = newParts => {
    parts.forEach(part => part.solution.stop());
    parts = newParts;
    one(document, '#parts').replaceChildren(...parts.map(part => part.element));
  };

  /** @param {Uint8Array} bytes @param {Work} work @param {boolean} isTyping */
  const solve = async (bytes, work, isTyping) => {
    const began = performance.now();
    const { text, fault, hp, damage, width, height } = await ask('read', bytes, bytes.length);
    if (work.file) box.value = text;
    if (fault) showFault(fault, isTyping);
    else {
      engine.premises = [{ name: 'read', values: [bytes, bytes.length] }];
      const what = hp
        ? `a boss with ${hp} hit points and ${damage} damage`
        : `a valley ${width} wide and ${height} high`;
      const subject = work.file ? `The file ${work.file.name}` : 'This';
      status.textContent = `${subject} is ${what}.`;
      if (text === '' && work.file) status.append(' It is too large to show in the box.');
      showParts([1, 2].map(part => new PartPanel(part, ask, !hp)));
      work.parts?.forEach((state, i) => parts[i].restore(state));
    }
    if (work.file) status.scrollIntoView({ block: 'center' });
    if (fault) return;
    if (!isTyping) one(parts[0].element, 'h2').scrollIntoView({ block: 'nearest' });
    await Promise.all(parts.map(part => part.solution.solve()));
    const milliseconds = Math.ceil(performance.now() - began);
    status.append(` Both parts were solved in ${milliseconds} ms, and are below.`);
  };

  const take = reporting(
    status,
    async (/** @type {Work} */ work, /** @type {boolean} */ isTyping) => {
      taken = work;
      engine.cancel();
      engine.premises = [];
      showParts([]);
      status.textContent = notice.textContent = '';
      place.hidden = locate.hidden = true;
      if (isEmpty()) return;
      const bytes = work.file
        ? new Uint8Array(await work.file.slice(0, MOST_BYTES).arrayBuffer())
        : new TextEncoder().encode(box.value);
      if (work === taken) await solve(bytes, work, isTyping);
    }
  );

  /**
   * The box's own Undo knows only of what is typed or pasted into it. What a button puts there is
   * easily had again, and so never takes the place of something that Undo is keeping.
   * @param {Work} work
   */
  const replace = work => {
    const isFromButton = !taken.file && fillers.some(button => button.value === box.value);
    if (undo.hidden || !isFromButton) replaced = present();
    undo.hidden = replaced === work || (!replaced.text && !replaced.file);
    box.value = work.text ?? '';
    take(work, false);
  };

  box.addEventListener('input', event => {
    undo.hidden = true;
    const isPasted = event instanceof InputEvent && event.inputType.startsWith('insertFrom');
    take({}, !isPasted);
  });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) replace({ file: chooser.files[0] });
    chooser.value = '';
  });
  one(panel, '.choose').addEventListener('click', () => chooser.click());
  for (const button of fillers) {
    button.addEventListener('click', () => replace({ text: button.value }));
  }
  undo.addEventListener('click', () => replace(replaced));
  document.addEventListener('keydown', event => {
    const isUndoKey = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (!isUndoKey || undo.hidden || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    replace(replaced);
  });
  onArrival(arrival => {
    if (arrival instanceof File) replace({ file: arrival });
    else if (isEmpty()) replace({ text: arrival });
    else
      notice.textContent =
        'Your input has been kept. To use that text instead, clear the box first.';
  });
  one(panel, '.cancel').addEventListener('click', () => {
    parts.forEach(part => part.solution.stop());
    engine.cancel();
    notice.textContent = 'Cancelled.';
  });
  onRestyle(() => parts.forEach(part => part.solution.redraw()));
  engine.wake();
  const earlier = kept('input', () => ({ ...present(), file: undefined }), true);
  box.value = earlier?.text ?? box.value;
  take(earlier ?? {}, true);
}
