/**
 * Tells whether it worked: a browser may refuse, and pages served over plain HTTP have no clipboard.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
