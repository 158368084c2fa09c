/** @typedef {import("lateral-core").Page} Page */

/**
 * Passes the pointer, the wheel and the keys to the screen, and leaves the browser those that it does not use.
 * @param {HTMLCanvasElement} canvas
 * @param {Page} page
 * @param {{wake(): void, narrate(): void, hold(down: boolean): void}} listener
 */
export function listen(canvas, page, { wake, narrate, hold }) {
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
    narrate();
    wake();
  };
  document.onpaste = (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && document.activeElement === canvas) page.visit(text);
    wake();
  };
}
