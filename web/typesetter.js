/** Sets lines that have letters which the screen's own typefaces lack, in the device's fonts. */
export class Typesetter {
  #pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );

  /**
   * @param {string} text
   * @param {string} font
   */
  measure(text, font) {
    this.#pen.font = font;
    return this.#pen.measureText(text).width;
  }

  /**
   * @param {string} text
   * @param {string} font
   * @param {import("lateral-core").Lettering} lettering
   */
  set(text, font, { columns, rows, density, upwards, colour }) {
    const pen = this.#pen;
    Object.assign(pen.canvas, { width: columns, height: rows });
    Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
    pen.setTransform(density, 0, 0, density, columns / 2, rows / 2);
    if (upwards) pen.rotate(-Math.PI / 2);
    // As on the rest of the screen, capitals are centred on the line.
    pen.fillText(text, 0, pen.measureText("H").actualBoundingBoxAscent / 2);
    return pen.getImageData(0, 0, columns, rows).data;
  }
}
