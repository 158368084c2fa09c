/**
 * Keeps the canvas on the screen's own pixels, and brings the picture back after a lost context.
 * @param {HTMLCanvasElement} canvas
 * @param {import("lateral-core").Page} page
 * @param {() => void} wake
 */
export function keepSharp(canvas, page, wake) {
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    if (width < 1 || height < 1) return;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    page.resize(canvas.width / devicePixelRatio, canvas.height / devicePixelRatio, devicePixelRatio);
    wake();
  };
  // Resizing clears the canvas, which would flash until the next frame.
  const redraw = () => {
    resize();
    page.draw();
  };
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (redraw(), watchDensity()), { once: true });
  };
  resize();
  watchDensity();
  addEventListener("resize", redraw);

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    page.loseGraphics();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    page.gainGraphics();
    wake();
  });
}
