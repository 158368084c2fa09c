import { make } from "./dom.js";

/**
 * Shows an HTML text box over a field on the canvas, until the user presses Enter, Escape or Tab, or clicks elsewhere.
 * @param {HTMLCanvasElement} canvas
 * @param {import("lateral-core").Control} field
 * @param {(text: string, accepted: boolean) => void} finish
 */
export function openTextBox(canvas, { role, label, value, x, y, width, height }, finish) {
  const isProse = role === "prose";
  const box = isProse ? make("textarea") : make("input", { autocapitalize: "off", spellcheck: false });
  Object.assign(box, { id: "entry", value, ariaLabel: label, autocomplete: "off", enterKeyHint: "done" });
  Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  canvas.after(box);
  box.focus({ preventScroll: true });
  if (!isProse) box.select();
  let accepted = true;
  box.onkeydown = ({ key, shiftKey, isComposing }) => {
    const breaksLine = isProse && shiftKey && key === "Enter";
    if (isComposing || breaksLine || !["Enter", "Escape", "Tab"].includes(key)) return true;
    accepted = key !== "Escape";
    canvas.focus({ preventScroll: true });
    return false;
  };
  box.onblur = () => {
    // The box stays open when the user switches to another window, for example to copy a link there.
    if (document.activeElement === box) return;
    box.onblur = null;
    box.remove();
    finish(box.value, accepted);
  };
}
