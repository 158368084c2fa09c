import { make, setText } from "./dom.js";
import { expectStrayTyping } from "./stray_typing.js";
import { TextLimit } from "./text_limit.js";

/** @typedef {import("lateral-core").Worksheet} Worksheet */

/**
 * The worksheet's box for the student's answer, and the status under it. Both are changed in place, so that the box
 * keeps its focus and its caret.
 */
export class AnswerBox {
  element = make("div");
  #act;
  #limit;
  // The browser would otherwise keep a copy of the answer, and could show it to the next person.
  #box = make("textarea", { id: "written", rows: 2, dir: "auto", autocomplete: "off" });
  #frame = make("div", { className: "box" }, this.#box);
  #statusText = make("p", { id: "work-status" });
  #buttons = make("div");
  #status = make("div", { className: "work-status" }, this.#statusText, this.#buttons);
  #buttonsKey = "";

  /**
   * @param {number} maxBytes
   * @param {(action: string, argument?: string) => void} act
   */
  constructor(maxBytes, act) {
    this.#act = act;
    this.#limit = new TextLimit(this.#box, maxBytes, (text) => {
      this.#fitToText();
      act("answer", text);
      // The browser brought the caret into sight before the box grew. The reason lies just under the last line.
      if (this.#box.selectionEnd === text.length) this.#limit.reason.scrollIntoView({ block: "nearest" });
    });
    this.#box.setAttribute("aria-describedby", this.#statusText.id);
    this.#box.onkeydown = ({ key }) => void (key === "Tab" && expectStrayTyping());
    // On a small screen the status may be out of sight, and these two kinds must be read before typing.
    this.#box.onfocus = () => {
      if (this.#status.matches(".warning, .read-only")) this.#status.scrollIntoView({ block: "nearest" });
    };
    this.element.append(this.#frame, this.#limit.reason, this.#status);
  }

  /** @param {Worksheet} sheet */
  show({ answerLabel, studentAnswer, isReadOnly, status, statusIsWarning, statusButtons }) {
    this.#frame.hidden = !answerLabel;
    const placeholder = isReadOnly ? answerLabel : `${answerLabel}…`;
    Object.assign(this.#box, { ariaLabel: answerLabel, placeholder, readOnly: isReadOnly });
    this.#limit.setText(studentAnswer);
    this.#fitToText();

    this.#status.hidden = !status;
    this.#status.classList.toggle("warning", statusIsWarning);
    this.#status.classList.toggle("read-only", isReadOnly);
    this.#statusText.role = statusIsWarning ? "alert" : null;
    setText(this.#statusText, status);
    this.#showButtons(statusButtons);
  }

  /** The style sheet sizes the box by this copy of its text. */
  #fitToText() {
    this.#frame.dataset.text = this.#box.value;
  }

  /** @param {Worksheet["statusButtons"]} buttons */
  #showButtons(buttons) {
    const key = JSON.stringify(buttons);
    if (key === this.#buttonsKey) return;
    this.#buttonsKey = key;
    // The focus is moved after the frame, because its events must not start a new frame inside this one.
    if (this.#buttons.contains(document.activeElement)) queueMicrotask(() => this.#box.focus());
    this.#buttons.hidden = buttons.length === 0;
    this.#buttons.replaceChildren(
      ...buttons.map(({ label, action, argument }) =>
        make("button", { onclick: () => this.#act(action, argument) }, label),
      ),
    );
  }
}
