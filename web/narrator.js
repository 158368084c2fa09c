import { setText } from "./dom.js";

/** @typedef {import("lateral-core").Control} Control */

const roleNames = {
  button: "button",
  toggle: "toggle",
  slider: "slider",
  field: "text box",
  prose: "text box",
  figure: "figure",
  status: "",
};

/** The names of the statuses that the page's live status already speaks. */
const spokenElsewhere = ["notice", "verification", "batch"];

/** Tells a screen reader which control on the canvas has the focus, and any status that a key press has made appear. */
export class Narrator {
  /** @type {string[]} */
  #spokenLines = [];
  #element;

  /** @param {HTMLElement} element A live region. */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Control[]} controls */
  announceChanges(controls) {
    const lines = controls
      .filter(({ name, role, focused }) => focused || (role === "status" && !spokenElsewhere.includes(name)))
      .map(describe);
    const newLines = lines.filter((line) => !this.#spokenLines.includes(line));
    this.#spokenLines = lines;
    if (newLines.length > 0) setText(this.#element, newLines.join(". "));
  }
}

/** @param {Control} control */
function describe({ label, role, value }) {
  // The value is cut short because it may be a link, which can be a megabyte long.
  const state = role === "toggle" ? value || "off" : value.slice(0, 400);
  return [label, roleNames[role], state].filter(Boolean).join(", ");
}
