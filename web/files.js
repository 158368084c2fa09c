import { make } from "./dom.js";

/** @typedef {import("lateral-core").Page} Page */

/** The page as it was served. This runs before anything in it is changed. */
const source = typeof document === "undefined" ? "" : `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** The program's way to files: downloads, the picker, and drops anywhere on the page. */
export class Files {
  source = source;
  #picker = make("input", { type: "file" });

  /**
   * @param {Page} page
   * @param {() => void} wake
   */
  attach(page, wake) {
    /** @param {FileList | null | undefined} files */
    const open = async (files) => {
      const [file, ...others] = files ?? [];
      if (others.length > 0) {
        page.refuse("Lateral opens one file at a time.");
      } else if (file && page.admits(file.name, file.size)) {
        await file.arrayBuffer().then(
          (bytes) => page.openFile(file.name, bytes),
          () => page.refuse(`The browser could not read ${file.name}.`),
        );
      }
      wake();
    };
    this.#picker.onchange = () => open(this.#picker.files);
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const { dataTransfer, target } = event;
      if (dataTransfer?.files.length) {
        event.preventDefault();
        open(dataTransfer.files);
      } else if (dataTransfer && target instanceof HTMLCanvasElement) {
        event.preventDefault();
        page.visit(dataTransfer.getData("text"));
        wake();
      }
    };
  }

  pick() {
    // Otherwise, picking the same file again would not count as a change.
    this.#picker.value = "";
    this.#picker.click();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  save(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    // Some browsers read the file only once the person has said where it should go.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }
}
