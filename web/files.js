import { make } from "./dom.js";
import { isEmbedded } from "./location.js";

/** @typedef {import("lateral-core").Page} Page */

/** The page's HTML as it was served. This line runs before any script has changed the page. */
const source = typeof document === "undefined" ? "" : `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** Downloads files, and opens those that the user picks or drops anywhere on the page. */
export class Files {
  source = source;
  /** A sandbox blocks downloads without a word, and a frame cannot tell whether it is in one. */
  mayBeBlocked = isEmbedded() || (window.origin === "null" && location.protocol !== "file:");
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
        page.showOpenError("Lateral opens one file at a time.");
      } else if (file && page.checkFileBeforeReading(file.name, file.size)) {
        await file.arrayBuffer().then(
          (bytes) => page.openFile(file.name, bytes),
          () => page.showOpenError(`The browser could not read ${file.name}.`),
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
        page.openLink(dataTransfer.getData("text"));
        wake();
      }
    };
  }

  pick() {
    // Without this, picking the same file again would not count as a change.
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
    // The URL is kept for ten minutes, because some browsers read it only after the user has chosen a folder.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }
}
