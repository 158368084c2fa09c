/** @typedef {import("lateral-core").Page} Page */

/**
 * Passes the pointer, the wheel and the keys to the screen, and leaves the browser those that it does not use.
 * @param {HTMLCanvasElement} canvas
 * @param {Page} page
 * @param {{wake(): void, hold(down: boolean): void}} listener
 */
export function listen(canvas, page, { wake, hold }) {
  /** @param {PointerEvent} event */
  const point = (event) => page.point(event.offsetX, event.offsetY, event.pointerType === "touch");

  // Presses are answered at once: browsers open the keyboard and the clipboard only during the event.
  /** @param {boolean} down */
  const press = (down) => {
    hold(down);
    page.press(down);
    page.layOut();
    wake();
  };

  canvas.onpointermove = (event) => {
    if (!event.isPrimary) return;
    point(event);
    wake();
  };
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    point(event);
    press(true);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!event.isPrimary) return;
    if (event.type === "pointerup") point(event);
    else page.abandonTouch();
    press(false);
  };
  canvas.onpointerleave = (event) => {
    if (event.pointerType !== "touch") page.leave();
    wake();
  };
  canvas.onwheel = (event) => {
    const pixels = event.deltaY * [1, 16, canvas.clientHeight][event.deltaMode];
    if (!event.ctrlKey && page.wheel(pixels)) event.preventDefault();
    wake();
  };
  canvas.onkeydown = (event) => {
    if (event.altKey || !page.key(event.key, event.ctrlKey || event.metaKey, event.shiftKey)) return;
    event.preventDefault();
    page.layOut();
    wake();
  };
  document.onpaste = (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && document.activeElement === canvas) page.visit(text);
    wake();
  };
}

/**
 * Lays the browser's own text box over a field of the screen, until Enter, Escape or a click elsewhere.
 * @param {HTMLInputElement} box
 * @param {HTMLCanvasElement} canvas
 * @param {import("lateral-core").Control} field
 * @param {(text: string, accepted: boolean) => void} finish
 */
export function enterText(box, canvas, field, finish) {
  const { x, y, width, height } = field;
  Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  box.style.setProperty("--size", `${Math.min(0.52 * height, 26)}px`);
  Object.assign(box, { hidden: false, value: field.value, ariaLabel: field.label });
  box.focus({ preventScroll: true });
  box.select();
  let accepted = true;
  box.onkeydown = ({ key, isComposing }) => {
    if (isComposing || !["Enter", "Escape", "Tab"].includes(key)) return true;
    accepted = key !== "Escape";
    canvas.focus({ preventScroll: true });
    return false;
  };
  box.onblur = () => {
    box.onblur = null;
    box.hidden = true;
    finish(box.value, accepted);
  };
}
