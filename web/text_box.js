import { make } from "./dom.js";
import { expectStrayTyping } from "./stray_typing.js";
import { TextLimit } from "./text_limit.js";

/** @typedef {import("lateral-core").TextEditEnd} TextEditEnd */

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} change
 * @property {(text: string, end: TextEditEnd) => void} finish It may open the next field's box.
 * @property {(shift: boolean) => boolean} passTab It returns false if the focus should leave the screen.
 */

/** An HTML text box that is shown over a field on the canvas while that field is edited. */
export class TextBox {
  #canvas;
  #listener;
  /** @type {{box: HTMLInputElement | HTMLTextAreaElement, limit: TextLimit} | undefined} */
  #edit;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Listener} listener
   */
  constructor(canvas, listener) {
    this.#canvas = canvas;
    this.#listener = listener;
  }

  /** @param {import("lateral-core").Control} field */
  open({ role, label, value, maxBytes, x, y, width, height }) {
    this.#remove();
    const isProse = role === "prose";
    const holdsWords = maxBytes > 0;
    const box = isProse ? make("textarea") : make("input", { enterKeyHint: "done" });
    Object.assign(box, { id: "entry", value, ariaLabel: label, autocomplete: "off" });
    Object.assign(box, holdsWords ? { dir: "auto" } : { autocapitalize: "off", spellcheck: false });
    Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    const limit = new TextLimit(box, maxBytes, (text) => this.#edit?.box === box && this.#listener.change(text));
    Object.assign(limit.reason.style, { left: `${x}px`, top: `${y + height + 4}px`, width: `${width}px` });
    this.#edit = { box, limit };
    this.#canvas.after(box, limit.reason);
    box.focus({ preventScroll: true });
    // A number is usually replaced, but a person's words must not vanish at the next key.
    box.setSelectionRange(holdsWords ? box.value.length : 0, box.value.length);

    box.onkeydown = ({ key, shiftKey, isComposing }) => {
      if (isComposing || !(key === "Tab" || key === "Escape" || (key === "Enter" && !isProse))) return true;
      if (holdsWords || key === "Tab") expectStrayTyping();
      if (key !== "Tab") {
        this.#finish(key === "Enter" ? "accepted" : "cancelled");
        return false;
      }
      this.#finish(shiftKey ? "shift-tab" : "tab");
      return !this.#edit && !this.#listener.passTab(shiftKey);
    };
    box.onblur = () => {
      // The box stays open when the user switches to another window, for example to copy a link there.
      if (document.activeElement !== box) this.#finish("accepted");
    };
  }

  /** Removes the box, whose field has left the screen. */
  close() {
    expectStrayTyping();
    this.#remove();
  }

  /** @param {TextEditEnd} end */
  #finish(end) {
    const text = this.#edit?.limit.text() ?? "";
    this.#remove();
    this.#listener.finish(text, end);
  }

  #remove() {
    if (!this.#edit) return;
    const { box, limit } = this.#edit;
    this.#edit = undefined;
    box.onblur = null;
    if (document.activeElement === box) this.#canvas.focus({ preventScroll: true });
    box.remove();
    limit.reason.remove();
  }
}
