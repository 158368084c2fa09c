import { Address, publicAddress } from "./address.js";
import { openTextBox } from "./text_box.js";
import { Files } from "./files.js";
import { manageCanvas } from "./graphics.js";
import { forwardInput } from "./input.js";
import { compile, instantiate } from "./load.js";
import { addFontsToDocument, applyTheme } from "./theme.js";
import { Loop } from "./loop.js";
import { Narrator } from "./narrator.js";
import { Outline } from "./outline.js";
import { scriptInterface } from "./script.js";
import { Typesetter } from "./typesetter.js";
import { Pool, serveJobs } from "./workers.js";
import { WorksheetPane } from "./worksheet.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
function showMessage(text) {
  Object.assign(element("message"), { textContent: text, hidden: !text });
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
  const core = await instantiate(module);
  const address = new Address(element("experiment").textContent);
  const files = new Files();
  const wake = () => loop.wake();
  const refresh = () => (page.layOut(), wake());
  const narrator = new Narrator(element("focus"));
  const narrate = () => narrator.announceChanges(page.controls());
  addFontsToDocument(core);

  /** @type {import("lateral-core").Page} */
  const page = new core.Page({
    publicAddress: publicAddress(),
    files,
    history: address.ownsHistory ? address : undefined,
    setCursor: (cursor) => void (canvas.style.cursor = cursor),
    copy(text) {
      // If the clipboard cannot be used, the browser's own dialog shows the text for the user to copy.
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(text))
        .catch(() => prompt("Copy this:", text));
    },
    openTextBox(field) {
      openTextBox(canvas, field, (text, accepted) => {
        page.finishTextEdit(text, accepted);
        refresh();
        narrate();
      });
    },
    applyTheme,
    typesetter: new Typesetter(),
    showCredits: () => queueMicrotask(() => /** @type {HTMLDialogElement} */ (element("credits")).showModal()),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)"),
    worksheet: new WorksheetPane(
      element("worksheet"),
      canvas,
      (action, argument = "") => (page.act(action, argument), refresh()),
      (key) => page.pressKey(key, false, false) && (refresh(), true),
    ),
    workers: new Pool(module, element("program").textContent, {
      replied: (id, reply) => (page.receiveReply(id, reply), wake()),
      failed: () => (page.fallBackToMainThread(), wake()),
    }),
  });
  const outline = new Outline(page, wake, /** @type {HTMLDetailsElement} */ (element("outline")), element("status"));
  const loop = new Loop(page, () => (address.update(), outline.scheduleUpdate()));

  address.attach(page, wake);
  files.attach(page, wake);
  manageCanvas(canvas, page, wake);
  forwardInput(canvas, page, { wake, narrate, onPointerDownChange: (down) => void (address.isPointerDown = down) });
  if (address.ownsHistory) canvas.focus();
  showMessage(
    page.startGraphics()
      ? ""
      : "Lateral draws with WebGL 2, which is not available here. Turn on graphics acceleration in the browser's settings, or try another browser.",
  );
  Object.assign(window, { lateral: scriptInterface(page, wake) });
}

// Each Web Worker runs this same script, and has no document.
if (typeof document === "undefined") {
  serveJobs();
} else {
  compile(element("core").textContent)
    .then(start)
    .catch((error) =>
      showMessage(
        `Lateral could not start. It needs WebAssembly with SIMD, as in any browser from 2023 on. Update yours, or try another. (${error})`,
      ),
    );
}
