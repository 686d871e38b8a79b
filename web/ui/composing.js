/**
 * Whether the key is meant for an input method. Safari ends a composition just before the key
 * that confirms or cancels it, which it numbers 229.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
