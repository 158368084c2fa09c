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

/** The page's status speaks these. */
const spokenElsewhere = ["notice", "verification", "batch"];

/** Tells a screen reader where the keyboard is on the canvas, and what a key has brought up there. */
export class Narrator {
  /** @type {string[]} */
  #said = [];
  #element;

  /** @param {HTMLElement} element A live region. */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Control[]} controls */
  follow(controls) {
    const lines = controls
      .filter(({ name, role, focused }) => focused || (role === "status" && !spokenElsewhere.includes(name)))
      .map(describe);
    const news = lines.filter((line) => !this.#said.includes(line));
    this.#said = lines;
    if (news.length > 0) setText(this.#element, news.join(". "));
  }
}

/** @param {Control} control */
function describe({ label, role, value }) {
  // A link is a field's value too, and may be a megabyte long.
  const state = role === "toggle" ? value || "off" : value.slice(0, 400);
  return [label, roleNames[role], state].filter(Boolean).join(", ");
}
