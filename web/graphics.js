/** Every device can draw a canvas of this many pixels on each side, with memory to spare. */
const maxCanvasSide = 4096;

/**
 * Returns the canvas's pixels per CSS pixel. When a pinch magnifies the page, this grows to match, up to a limit.
 * @param {number} side The canvas's longer side, in CSS pixels.
 */
function pixelDensity(side) {
  const magnified = devicePixelRatio * Math.ceil((visualViewport?.scale ?? 1) - 0.2);
  return Math.max(devicePixelRatio, Math.min(magnified, maxCanvasSide / side));
}

/**
 * Keeps the canvas's resolution equal to the device's, and restarts the graphics after a lost WebGL context.
 * @param {HTMLCanvasElement} canvas
 * @param {import("lateral-core").Page} page
 * @param {() => void} wake
 */
export function manageCanvas(canvas, page, wake) {
  let currentSize = "";
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    const density = pixelDensity(Math.max(width, height));
    const newSize = [width, height, density].join();
    if (width < 1 || height < 1 || newSize === currentSize) return;
    currentSize = newSize;
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    page.resize(canvas.width / density, canvas.height / density, density);
    // Resizing clears the canvas, so it is drawn again at once to avoid a flash.
    page.draw();
    wake();
  };
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (resize(), watchDensity()), { once: true });
  };
  resize();
  watchDensity();
  addEventListener("resize", resize);
  visualViewport?.addEventListener("resize", resize);

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    page.stopGraphics();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    page.startGraphics();
    wake();
  });
}
