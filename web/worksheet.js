import { make, setText } from "./dom.js";
import { AnswerBox } from "./answer_box.js";

/** @typedef {import("lateral-core").Block} Block */
/** @typedef {import("lateral-core").Worksheet} Worksheet */

/** Shows a lesson's step or a teacher's question as HTML, over the area that the canvas leaves free for it. */
export class WorksheetPane {
  #element;
  #canvas;
  #act;
  /**
   * The parts of the worksheet that only a move in the lesson changes, as JSON. The HTML is rebuilt only when this
   * changes, so that typing keeps the focus and the scroll position.
   */
  #pageKey = "";
  #lessonTitle = "";
  #wantsFocus = false;
  #answerBox;
  #next = make("button", { className: "next" });

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} canvas
   * @param {number} maxAnswerBytes
   * @param {(action: string, argument?: string) => void} act
   * @param {(key: string) => boolean} pressKey
   */
  constructor(element, canvas, maxAnswerBytes, act, pressKey) {
    this.#element = element;
    this.#canvas = canvas;
    this.#act = act;
    this.#answerBox = new AnswerBox(maxAnswerBytes, act);
    element.onkeydown = ({ key, target, ctrlKey, metaKey, altKey }) => {
      // Letters that are typed here were probably meant for the box, so they are never shortcuts.
      const isShortcut =
        ["[", "]"].includes(key) && !(ctrlKey || metaKey || altKey) && !(target instanceof HTMLTextAreaElement);
      return !(isShortcut && pressKey(key));
    };
  }

  /**
   * Moves the pane, or hides it if the width is 0.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  setArea(x, y, width, height) {
    if (width === 0 && this.#hasFocus()) this.#afterFrame(() => this.#canvas.focus());
    this.#element.hidden = width === 0;
    Object.assign(this.#element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    if (width === 0 || !this.#wantsFocus) return;
    this.#wantsFocus = false;
    this.#afterFrame(() =>
      (this.#find(".answer") ?? this.#find("h2") ?? this.#find(".body"))?.focus({ preventScroll: true }),
    );
  }

  /** @param {Worksheet} sheet */
  setContent(sheet) {
    this.#answerBox.show(sheet);
    setText(this.#next, sheet.next.label);
    this.#next.onclick = () => this.#act(sheet.next.action, sheet.next.argument);
    const { lessonTitle, title, step, stepCount, prompt, solution, canGoBack } = sheet;
    const pageKey = JSON.stringify([lessonTitle, title, step, stepCount, prompt, solution, canGoBack]);
    if (pageKey === this.#pageKey) return;
    const beginsLesson =
      sheet.stepCount > 0 && sheet.lessonTitle !== this.#lessonTitle && document.activeElement === this.#canvas;
    const isEmpty = sheet.stepCount === 0 && !sheet.answerLabel;
    if (isEmpty && this.#hasFocus()) this.#afterFrame(() => this.#canvas.focus());
    this.#wantsFocus = !isEmpty && (this.#wantsFocus || beginsLesson || this.#hasFocus());
    this.#pageKey = pageKey;
    this.#lessonTitle = sheet.lessonTitle;
    this.#element.ariaLabel = sheet.stepCount > 0 ? "Lesson" : "Question";
    const body = this.#makeBody(sheet);
    this.#element.replaceChildren(
      ...(sheet.stepCount > 0 ? [this.#makeHeader(sheet), body, this.#makeButtons(sheet)] : [body]),
    );
    // Whoever reads a hand-in must see the student's answer first, and not take the lesson's solution for it.
    if (!sheet.isReadOnly) this.#afterFrame(() => this.#find(".answer")?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {Worksheet} sheet */
  #makeHeader({ lessonTitle, step, stepCount }) {
    const close = make("button", { className: "close", ariaLabel: "Close the lesson" }, "×");
    close.onclick = () => this.#act("lesson-close");
    const marks = Array.from({ length: stepCount }, (_, index) => make("i", { className: index < step ? "done" : "" }));
    return make(
      "div",
      { className: "head" },
      make("b", { dir: "auto" }, lessonTitle),
      make("small", {}, `${step} of ${stepCount}`),
      close,
      make("div", { className: "track" }, ...marks),
    );
  }

  /** @param {Worksheet} sheet */
  #makeBody({ title, prompt, solution }) {
    const body = make("div", { className: "body", tabIndex: 0, role: "group", ariaLabel: title || "Question" });
    if (title) body.append(make("h2", { dir: "auto", tabIndex: -1 }, title));
    body.append(...this.#makeBlocks(prompt), this.#answerBox.element);
    if (solution.length > 0) {
      body.append(
        make("div", { className: "answer", tabIndex: -1 }, make("h3", {}, "Answer"), ...this.#makeBlocks(solution)),
      );
    }
    return body;
  }

  /** @param {Worksheet} sheet */
  #makeButtons({ canGoBack }) {
    return make(
      "div",
      { className: "moves" },
      make("button", { disabled: !canGoBack, onclick: () => this.#act("lesson-back") }, "Back"),
      this.#next,
    );
  }

  /** @param {Block[]} blocks */
  #makeBlocks(blocks) {
    return blocks.map(({ kind, spans }) => {
      if (kind === "equation") return equations(spans.map(({ text }) => text).join(""));
      const words = spans.map((span) => this.#makeSpan(span));
      return make(kind === "heading" ? "h3" : "p", { className: kind, dir: "auto" }, ...words);
    });
  }

  /** @param {Block["spans"][number]} span */
  #makeSpan({ text, strong, emphasis, code, edit }) {
    /** @type {Node | string} */
    let words = text;
    if (code) words = make("code", {}, words);
    if (emphasis) words = make("em", {}, words);
    if (strong) words = make("strong", {}, words);
    if (!edit) return words;
    // A span is used because, unlike a button, it can break across lines.
    const phrase = make("span", { className: "phrase", role: "button", tabIndex: 0 }, words);
    phrase.onclick = () => this.#act("edit", edit);
    phrase.onkeydown = (event) => {
      if (!["Enter", " "].includes(event.key)) return true;
      event.stopPropagation();
      phrase.click();
      return false;
    };
    return phrase;
  }

  #hasFocus() {
    return this.#element.contains(document.activeElement);
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.#element.querySelector(selector));
  }

  /**
   * Delays a change until the current frame has ended. A change of focus fires events, which must not start a new frame
   * inside the current one.
   * @param {() => void} change
   */
  #afterFrame(change) {
    queueMicrotask(change);
  }
}

/**
 * Makes a block of equations. Four or more spaces separate equations, which share a line if they fit.
 * @param {string} text
 */
function equations(text) {
  const lines = text.split("\n").map((line) => line.split(/ {4,}/).map((equation) => make("span", {}, equation)));
  return make("div", { className: "equation", translate: false }, ...lines.map((line) => make("div", {}, ...line)));
}
