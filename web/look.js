/**
 * Lends the canvas's typefaces to the HTML, so that the two match and nothing is fetched.
 * @param {import("lateral-core").Core} core
 */
export function lendTypefaces(core) {
  const faces = [
    ["Inter", "400"],
    ["Inter", "600"],
    ["Lateral Symbols", "400"],
  ];
  faces.forEach(([family, weight], index) =>
    document.fonts.add(new FontFace(family, core.typeface(index).slice(), { weight })),
  );
}

/**
 * Gives the style sheet the screen's colours and the size of its type.
 * @param {Record<string, string>} colours
 * @param {number} zoom
 */
export function showLook(colours, zoom) {
  for (const [name, value] of Object.entries({ ...colours, zoom })) {
    document.documentElement.style.setProperty(`--${name}`, String(value));
  }
}
