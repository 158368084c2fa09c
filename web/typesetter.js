/** Renders a line of text in the device's fonts. It is used for lines with characters that Lateral's fonts lack. */
export class Typesetter {
  #context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );

  /**
   * @param {string} text
   * @param {string} font
   */
  measure(text, font) {
    this.#context.font = font;
    return this.#context.measureText(text).width;
  }

  /**
   * @param {string} text
   * @param {string} font
   * @param {import("lateral-core").TextImageOptions} options
   */
  render(text, font, { columns, rows, density, upwards, colour }) {
    const context = this.#context;
    Object.assign(context.canvas, { width: columns, height: rows });
    Object.assign(context, { font, fillStyle: colour, textAlign: "center" });
    context.setTransform(density, 0, 0, density, columns / 2, rows / 2);
    if (upwards) context.rotate(-Math.PI / 2);
    // As elsewhere on the screen, capital letters are centred vertically.
    context.fillText(text, 0, context.measureText("H").actualBoundingBoxAscent / 2);
    return context.getImageData(0, 0, columns, rows).data;
  }
}
