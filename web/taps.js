/** Two presses are a double tap if they are this close, in milliseconds and in CSS pixels. */
const doubleTap = { interval: 400, distance: 30 };

/**
 * Makes one tap, or one double tap, do one thing, although the canvas and the worksheet replace each other's buttons
 * under the finger.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} worksheet
 */
export function ignoreUnintendedTaps(canvas, worksheet) {
  // After a touch, the browser clicks whatever is under the finger by then.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  /** @type {MouseEvent | undefined} */
  let lastPress;
  /** @param {MouseEvent} event */
  const isRepeat = ({ timeStamp, x, y }) =>
    lastPress !== undefined &&
    timeStamp - lastPress.timeStamp < doubleTap.interval &&
    Math.hypot(x - lastPress.x, y - lastPress.y) < doubleTap.distance;

  /** @param {MouseEvent} event */
  const onWorksheetClick = (event) => {
    // A click from the keyboard has a count of 0.
    if (event.detail === 0 || !(event.target instanceof Element && event.target.closest("button, .phrase"))) return;
    if (isRepeat(event)) event.stopPropagation();
    else lastPress = event;
  };
  worksheet.addEventListener("click", onWorksheetClick, { capture: true });

  /** @param {PointerEvent} event */
  const onCanvasPress = (event) => {
    // The canvas's own buttons, such as the one for a step, may be pressed as fast as the user likes.
    if (lastPress?.target !== canvas && isRepeat(event)) event.stopImmediatePropagation();
  };
  canvas.addEventListener("pointerdown", onCanvasPress, { capture: true });
  canvas.addEventListener("pointerup", (event) => (lastPress = event));
}
