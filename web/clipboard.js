import { element, make } from "./dom.js";

/**
 * Copies text, and resolves to whether that worked. If it did not, the text is shown for the user to copy.
 * @param {string} text
 */
export async function copyText(text) {
  // The clipboard is absent over plain http, and refuses in a frame that has not been granted it.
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyByCommand(text),
    );
  if (!copied) showTextToCopy("This page may not use the clipboard, so nothing has been copied.", text);
  return copied;
}

/**
 * Copies with the older command, which needs no permission. The focus stays where it is.
 * @param {string} text
 */
function copyByCommand(text) {
  // Safari runs the command only while something is selected.
  const selected = make("span", { className: "spoken" }, "Copy");
  document.body.append(selected);
  getSelection()?.selectAllChildren(selected);
  let isFilled = false;
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    isFilled = event.clipboardData !== null;
    event.preventDefault();
  };
  const hasRun = document.execCommand("copy");
  document.oncopy = null;
  selected.remove();
  return hasRun && isFilled;
}

/**
 * Shows text in a dialog, selected.
 * @param {string} explanation
 * @param {string} text
 */
export function showTextToCopy(explanation, text) {
  const dialog = /** @type {HTMLDialogElement} */ (element("text-to-copy"));
  const box = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  element("text-to-copy-reason").textContent = explanation;
  box.value = text;
  box.onclick = () => box.select();
  // The text may be a hand-in, which must not stay in the page for the next person.
  dialog.onclose = () => dialog.open || (box.value = "");
  if (!dialog.open) dialog.showModal();
  box.focus();
  box.select();
  box.scrollTop = 0;
}
