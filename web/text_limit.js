import { make, setText } from "./dom.js";

const encoder = new TextEncoder();

/**
 * Passes on each change to a text box, but refuses one that would make its text too long. The whole change is taken
 * back, because text that was cut short might go unnoticed. `maxlength` would cut it, and does not count bytes.
 */
export class TextLimit {
  /** It says why a change was refused. The caller puts it beside the box. */
  reason = make("p", { className: "limit", role: "alert" });
  #box;
  #maxBytes;
  #onChange;
  #isComposing = false;
  #before = { text: "", start: 0, end: 0 };

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} box
   * @param {number} maxBytes There is no limit if it is 0.
   * @param {(text: string) => void} onChange
   */
  constructor(box, maxBytes, onChange) {
    this.#box = box;
    this.#maxBytes = maxBytes;
    this.#onChange = onChange;
    this.#remember();
    box.addEventListener("beforeinput", () => this.#isComposing || this.#remember());
    box.addEventListener("input", () => this.#check());
    box.addEventListener("compositionstart", () => {
      this.#remember();
      this.#isComposing = true;
    });
    box.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#check();
    });
  }

  /** The box's text, without a composition that is under way and does not fit. */
  text() {
    return this.#fits() ? this.#box.value : this.#before.text;
  }

  /**
   * Shows text from elsewhere. If the box has that text already, it is left alone and keeps its caret.
   * @param {string} text
   */
  setText(text) {
    if (this.#box.value === text || (this.#isComposing && !this.#fits())) return;
    this.#box.value = text;
    this.#remember();
    setText(this.reason, "");
  }

  #fits() {
    return this.#maxBytes === 0 || encoder.encode(this.#box.value).length <= this.#maxBytes;
  }

  #remember() {
    const { value, selectionStart, selectionEnd } = this.#box;
    this.#before = { text: value, start: selectionStart ?? 0, end: selectionEnd ?? 0 };
  }

  #check() {
    if (this.#fits()) {
      setText(this.reason, "");
      this.#onChange(this.#box.value);
      return;
    }
    // Changing the text in the middle of a composition breaks the input method, so that waits until it has ended.
    if (this.#isComposing) return;
    const { text, start, end } = this.#before;
    this.#box.value = text;
    this.#box.setSelectionRange(start, end);
    this.#onChange(text);
    const limit = this.#maxBytes.toLocaleString("en");
    setText(
      this.reason,
      `That does not fit, so it was not added. This box holds ${limit} bytes: as many English letters, and fewer of others.`,
    );
    this.reason.scrollIntoView({ block: "nearest" });
  }
}
