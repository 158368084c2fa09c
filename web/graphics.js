/** Every device can draw this many pixels each way, with memory to spare. */
const longestSide = 4096;

/**
 * A pinch magnifies the page, and the canvas gains pixels to match as far as it can.
 * @param {number} side The canvas's longer one.
 */
function pixelDensity(side) {
  const magnified = devicePixelRatio * Math.ceil((visualViewport?.scale ?? 1) - 0.2);
  return Math.max(devicePixelRatio, Math.min(magnified, longestSide / side));
}

/**
 * Keeps the canvas on the screen's own pixels, and brings the picture back after a lost context.
 * @param {HTMLCanvasElement} canvas
 * @param {import("lateral-core").Page} page
 * @param {() => void} wake
 */
export function keepSharp(canvas, page, wake) {
  let present = "";
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    const density = pixelDensity(Math.max(width, height));
    const wanted = [width, height, density].join();
    if (width < 1 || height < 1 || wanted === present) return;
    present = wanted;
    canvas.width = Math.round(width * density);
    canvas.height = Math.round(height * density);
    page.resize(canvas.width / density, canvas.height / density, density);
    // Resizing clears the canvas, which would flash until the next frame.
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
    page.loseGraphics();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    page.gainGraphics();
    wake();
  });
}
