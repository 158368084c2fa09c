import { make, setText } from "./dom.js";

/** @typedef {import("lateral-core").Entry} Entry */
/** @typedef {{element: HTMLElement, update(entry: Entry): void}} Line */

/** Milliseconds between updates, so that a screen reader is not hurried. */
const pace = 300;

/** The screen as real HTML: a text version that can be opened, and a status that is always spoken. */
export class Outline {
  /** @type {Map<string, Line>} */
  #lines = new Map();
  #timer = 0;
  #ids = 0;
  #page;
  #wake;
  #panel;
  #status;
  #list = make("div");

  /**
   * @param {import("lateral-core").Page} page
   * @param {() => void} wake
   * @param {HTMLDetailsElement} panel
   * @param {HTMLElement} status
   */
  constructor(page, wake, panel, status) {
    this.#page = page;
    this.#wake = wake;
    this.#panel = panel;
    this.#status = status;
    panel.append(this.#list);
    panel.ontoggle = () => this.#update();
  }

  /** Call this after the program has worked. */
  follow() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#update();
    }, pace);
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
      const line = old.get(key) ?? this.#make(entry);
      line.update(entry);
      this.#lines.set(key, line);
    }
    // Lines that stay are never moved, which would take the focus from them.
    for (const [key, { element }] of old) if (!this.#lines.has(key)) element.remove();
    for (const [index, { element }] of [...this.#lines.values()].entries()) {
      if (this.#list.children[index] !== element) this.#list.insertBefore(element, this.#list.children[index] ?? null);
    }
  }

  /**
   * @param {Entry} entry
   * @returns {Line}
   */
  #make(entry) {
    if (entry.kind === "heading" || entry.kind === "text") {
      const element = make(entry.kind === "heading" ? "h2" : "p");
      return { element, update: ({ label }) => setText(element, label) };
    }
    const name = make("span");
    const help = make("small", { id: `help-${++this.#ids}` });
    const line = entry.kind === "figure" ? this.#figure(entry, name, help) : this.#control(entry, name, help);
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
  #control({ kind, action, argument, options }, name, help) {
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
   * The tables are those of the moment at which they are opened, so that they hold still to be read.
   * @param {Entry} entry
   * @param {HTMLElement} name
   * @param {HTMLElement} help
   * @returns {Line}
   */
  #figure({ value: figureKey }, name, help) {
    const tables = make("div", { className: "values", tabIndex: 0 });
    const values = make("details", {}, make("summary", {}, "Values"), tables);
    values.ontoggle = () => tables.replaceChildren(...(values.open ? this.#page.values(figureKey).map(table) : []));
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
