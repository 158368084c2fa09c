// Someone who leaves a text box with a key may type on, believing that they are in the next one. Their letters must not
// act as shortcuts, nor their spaces press a button. That lasts until a key that types nothing, or a press.

/** @type {"no" | "perhaps" | "yes"} */
let isTypingOn = "no";

/** Keys that are part of typing, although they type nothing. */
const typingKeys = ["Shift", "CapsLock", "AltGraph", "Dead", "Backspace"];

/** Keys that no sentence starts with. Straight after leaving a box, they are meant for a control. */
const deliberateKeys = [" ", "[", "]"];

/** Call this when a text box has lost the focus by anything but a press. */
export function expectStrayTyping() {
  isTypingOn = "perhaps";
}

/** @param {HTMLElement[]} areas The elements in which keys act as shortcuts or press buttons. */
export function watchForStrayTyping(areas) {
  addEventListener("pointerdown", () => (isTypingOn = "no"), { capture: true });
  for (const area of areas) area.addEventListener("keydown", dropIfStray, { capture: true });
}

/** @param {KeyboardEvent} event */
function dropIfStray(event) {
  const { key, ctrlKey, metaKey, target } = event;
  if (isTypingOn === "no" || typingKeys.includes(key)) return;
  const types = key.length === 1 && !ctrlKey && !metaKey && !(target instanceof HTMLTextAreaElement);
  isTypingOn = types && (isTypingOn === "yes" || !deliberateKeys.includes(key)) ? "yes" : "no";
  if (isTypingOn === "no") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
