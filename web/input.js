/** @typedef {import("lateral-core").Page} Page */

/**
 * Passes pointer, wheel and key events to the screen. The browser keeps those that the screen does not use.
 * @param {HTMLCanvasElement} canvas
 * @param {Page} page
 * @param {{wake(): void, narrate(): void, onPointerDownChange(down: boolean): void}} listener
 */
export function forwardInput(canvas, page, { wake, narrate, onPointerDownChange }) {
  /** @param {PointerEvent} event */
  const point = (event) => page.movePointer(event.offsetX, event.offsetY, event.pointerType === "touch");

  // A press is handled at once, because browsers allow the on-screen keyboard and the clipboard only during the event.
  /** @param {boolean} down */
  const press = (down) => {
    onPointerDownChange(down);
    page.setPointerDown(down);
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
    else page.cancelTouch();
    press(false);
  };
  canvas.onpointerleave = (event) => {
    if (event.pointerType !== "touch") page.pointerLeft();
    wake();
  };
  canvas.onwheel = (event) => {
    // The wheel's unit is a pixel, a line or a page.
    const pixelsPerUnit = [1, 16, canvas.clientHeight][event.deltaMode];
    const pixels = event.deltaY * pixelsPerUnit;
    if (!event.ctrlKey && page.turnWheel(pixels)) event.preventDefault();
    wake();
  };
  canvas.onkeydown = (event) => {
    if (event.altKey || !page.pressKey(event.key, event.ctrlKey || event.metaKey, event.shiftKey)) return;
    event.preventDefault();
    page.layOut();
    narrate();
    wake();
  };
  document.onpaste = (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && document.activeElement === canvas) page.openLink(text);
    wake();
  };
}
