// What is pasted or dropped on the page, outside its fields.
/* exported onArrival */
'use strict';

/**
 * A file counts wherever it lands. Text that lands in a field is the field's, and text dragged from
 * the page itself is nobody's.
 * @param {(arrival: File | string) => void} take
 */
function onArrival(take) {
  let isDraggedFromPage = false;

  /** @param {Event} event @param {DataTransfer | null} data */
  const arrive = (event, data) => {
    const isInField =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (!data || (isInField && !data.files[0])) return;
    event.preventDefault();
    if (event.type === 'paste' || !isDraggedFromPage) take(data.files[0] ?? data.getData('text'));
  };

  document.addEventListener('dragstart', () => {
    isDraggedFromPage = true;
  });
  document.addEventListener('dragend', () => {
    isDraggedFromPage = false;
  });
  document.addEventListener('dragover', event => event.preventDefault());
  document.addEventListener('drop', event => arrive(event, event.dataTransfer));
  document.addEventListener('paste', event => arrive(event, event.clipboardData));
}
