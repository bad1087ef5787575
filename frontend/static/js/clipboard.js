/** @param {HTMLInputElement | HTMLTextAreaElement} box @returns {Promise<boolean>} If not, it is left selected. */
export async function copyFrom(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    return document.execCommand("copy");
  }
}
