import { make, setText } from "./dom.js";
import { TextLimit } from "./text_limit.js";

/** @typedef {import("lateral-core").Entry} Entry */
/** @typedef {{element: HTMLElement, update(entry: Entry): void}} Line */

/** The milliseconds between updates. More frequent ones would keep interrupting a screen reader. */
const updateInterval = 300;

/** Shows the screen as HTML: a text version that the user can open, and a live status that is always spoken. */
export class Outline {
  /** @type {Map<string, Line>} */
  #lines = new Map();
  #timer = 0;
  #lastId = 0;
  #page;
  #wake;
  #panel;
  #status;
  #maxAnswerBytes;
  #list = make("div");

  /**
   * @param {import("lateral-core").Page} page
   * @param {() => void} wake
   * @param {HTMLDetailsElement} panel
   * @param {HTMLElement} status
   * @param {number} maxAnswerBytes
   */
  constructor(page, wake, panel, status, maxAnswerBytes) {
    this.#maxAnswerBytes = maxAnswerBytes;
    this.#page = page;
    this.#wake = wake;
    this.#panel = panel;
    this.#status = status;
    panel.append(this.#list);
    panel.ontoggle = () => this.#update();
  }

  /** Call this after the program has worked. */
  scheduleUpdate() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#update();
    }, updateInterval);
  }

  #update() {
    setText(this.#status, this.#page.spokenStatus());
    if (!this.#panel.open) return;
    const old = this.#lines;
    this.#lines = new Map();
    for (const entry of this.#page.outline()) {
      const figureKey = entry.kind === "figure" ? entry.value : "";
      let key = [entry.kind, entry.action, entry.argument, entry.options, figureKey].join();
      while (this.#lines.has(key)) key += "+";
      const line = old.get(key) ?? this.#makeLine(entry);
      line.update(entry);
      this.#lines.set(key, line);
    }
    // A line that stays is never moved, because moving an element takes the focus from it.
    for (const [key, { element }] of old) if (!this.#lines.has(key)) element.remove();
    for (const [index, { element }] of [...this.#lines.values()].entries()) {
      if (this.#list.children[index] !== element) this.#list.insertBefore(element, this.#list.children[index] ?? null);
    }
  }

  /**
   * @param {Entry} entry
   * @returns {Line}
   */
  #makeLine(entry) {
    if (entry.kind === "heading" || entry.kind === "text") {
      const element = make(entry.kind === "heading" ? "h2" : "p");
      return { element, update: ({ label }) => setText(element, label) };
    }
    const name = make("span");
    const help = make("small", { id: `help-${++this.#lastId}` });
    const line = entry.kind === "figure" ? this.#makeFigure(entry, name, help) : this.#makeControl(entry, name, help);
    return {
      element: line.element,
      update(entry) {
        setText(name, entry.label);
        setText(help, entry.help);
        line.update(entry);
      },
    };
  }

  /**
   * @param {Entry} entry
   * @param {HTMLElement} name
   * @param {HTMLElement} help
   * @returns {Line}
   */
  #makeControl({ kind, action, argument, options }, name, help) {
    const act = (value = "") => {
      this.#page.act(action, argument + (argument ? encodeURIComponent(value) : value));
      this.#wake();
    };
    if (kind === "button" || kind === "toggle") {
      const button = make("button", { onclick: () => act() }, name);
      button.setAttribute("aria-describedby", help.id);
      const update = (/** @type {Entry} */ { value }) =>
        void (button.ariaPressed = kind === "toggle" ? `${value === "on"}` : null);
      return { element: make("div", { className: "button" }, button, help), update };
    }
    if (action === "answer") return this.#makeAnswerBox(name, act);
    const choices = options.map(([value, label]) => make("option", { value }, label));
    const input = kind === "choice" ? make("select", {}, ...choices) : make("input", { autocomplete: "off" });
    let typing = false;
    input.oninput = () => (typing = true);
    input.onchange = () => ((typing = false), act(input.value));
    input.setAttribute("aria-describedby", help.id);
    return {
      element: make("div", {}, make("label", {}, name, input), help),
      update({ value }) {
        if (!typing && input.value !== value) input.value = value;
      },
    };
  }

  /**
   * @param {HTMLElement} name
   * @param {(text: string) => void} write
   * @returns {Line}
   */
  #makeAnswerBox(name, write) {
    const box = make("textarea", { dir: "auto" });
    const limit = new TextLimit(box, this.#maxAnswerBytes, write);
    return {
      element: make("div", {}, make("label", {}, name, box), limit.reason),
      update: ({ value }) => limit.setText(value),
    };
  }

  /**
   * The tables keep the values that they had when they were opened, so that they do not change while they are read.
   * @param {Entry} entry
   * @param {HTMLElement} name
   * @param {HTMLElement} help
   * @returns {Line}
   */
  #makeFigure({ value: figureKey }, name, help) {
    const tables = make("div", { className: "values", tabIndex: 0 });
    const values = make("details", {}, make("summary", {}, "Values"), tables);
    values.ontoggle = () =>
      tables.replaceChildren(...(values.open ? this.#page.valueTables(figureKey).map(table) : []));
    return { element: make("div", {}, make("h3", {}, name), help, values), update() {} };
  }
}

/** @param {import("lateral-core").ValueTable} values */
function table({ title, rows }) {
  /** @type {(text: string, row: number, column: number) => HTMLElement} */
  const cell = (text, row, column) =>
    row && column ? make("td", {}, text) : make("th", { scope: row ? "row" : "col" }, text);
  const lines = rows.map((cells, row) => make("tr", {}, ...cells.map((text, column) => cell(text, row, column))));
  return make("table", {}, make("caption", {}, title), ...lines);
}
