/**
 * Whether the key is meant for an input method. Safari ends a composition just before the key
 * that confirms or cancels it, which it numbers 229.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** Whether the event is meant for something that is typed in, the editor too. @param {Event} event */
export function isField(event) {
  const [element] = event.composedPath();
  const fields = 'textarea, select:not([data-takes-shortcuts]), [type="text"], [type="number"]';
  return element instanceof HTMLElement && (element.isContentEditable || element.matches(fields));
}
