// Show where the fault in an input lies: quoted, and selected in the box.
/* exported quoteFault, selectFault */
'use strict';

/** @param {Fault} fault @returns {(Node | string)[]} */
function quoteFault({ column, text }) {
  const letters = [...text.slice(0, 2 * column + 80)];
  const first = Math.max(0, column - 21);
  return [
    first > 0 ? '…' : '',
    letters.slice(first, column - 1).join(''),
    make('mark', '', letters[column - 1] ?? ' '),
    letters.slice(column, column + 20).join(''),
    letters[column + 20] ? '…' : ''
  ];
}

/**
 * A column counts characters, where a selection counts UTF-16 units.
 * @param {HTMLTextAreaElement} box @param {Fault} fault
 */
function selectFault(box, { line, column, text }) {
  const lines = box.value.split('\n');
  const letters = [...text];
  const byteOrderMark = box.value.startsWith('\uFEFF') ? 1 : 0;
  const linesAbove = lines.slice(0, line - 1);
  const lineStart = linesAbove.reduce((sum, { length }) => sum + length + 1, byteOrderMark);
  const start = lineStart + letters.slice(0, column - 1).join('').length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (letters[column - 1]?.length ?? 0));
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  box.scrollTo(
    (box.scrollWidth * column) / widest - box.clientWidth / 2,
    (box.scrollHeight * line) / lines.length - box.clientHeight / 2
  );
}
