/**
 * Adds the canvas's fonts to the document, so that the HTML matches the canvas and no font has to be fetched.
 * @param {import("lateral-core").Core} core
 */
export function addFontsToDocument(core) {
  /** @type {(family: string, weight: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  const add = (family, weight, bytes) => void document.fonts.add(new FontFace(family, bytes.slice(), { weight }));
  add("Inter", "400", core.regularFont());
  add("Inter", "600", core.boldFont());
  add("Lateral Symbols", "400", core.symbolsFont());
}

/**
 * Sets the CSS variables that hold the screen's colours and zoom.
 * @param {Record<string, string>} colours
 * @param {number} zoom
 */
export function applyTheme(colours, zoom) {
  for (const [name, value] of Object.entries({ ...colours, zoom })) {
    document.documentElement.style.setProperty(`--${name}`, String(value));
  }
}
