import { AddressBar } from "./address.js";
import { copyText, showTextToCopy } from "./clipboard.js";
import { element } from "./dom.js";
import { Files } from "./files.js";
import { manageCanvas } from "./graphics.js";
import { forwardInput } from "./input.js";
import { compile, instantiate } from "./load.js";
import { isEmbedded, publicAddress, publicAddressLacksQuery } from "./location.js";
import { addFontsToDocument, applyTheme } from "./theme.js";
import { Loop } from "./loop.js";
import { Narrator } from "./narrator.js";
import { Outline } from "./outline.js";
import { scriptInterface } from "./script.js";
import { deviceStorage, tabStorage } from "./storage.js";
import { watchForStrayTyping } from "./stray_typing.js";
import { TabSaver } from "./tab_saver.js";
import { ignoreUnintendedTaps } from "./taps.js";
import { TextBox } from "./text_box.js";
import { Typesetter } from "./typesetter.js";
import { Pool, serveJobs } from "./workers.js";
import { WorksheetPane } from "./worksheet.js";

/** @param {string} text */
function showMessage(text) {
  Object.assign(element("message"), { textContent: text, hidden: !text });
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
  const core = await instantiate(module);
  // A saved page holds a link of its own, which counts while the address has none.
  const linkInBar = () => location.hash || element("experiment").textContent;
  const device = deviceStorage();
  const files = new Files();
  const wake = () => loop.wake();
  const refresh = () => (page.layOut(), wake());
  const narrator = new Narrator(element("focus"));
  const narrate = () => narrator.announceChanges(page.controls());
  const textBox = new TextBox(canvas, {
    change: (text) => (page.changeText(text), refresh()),
    finish: (text, end) => (page.finishTextEdit(text, end), refresh(), narrate()),
    passTab: (shift) => page.pressKey("Tab", false, shift) && (refresh(), narrate(), true),
  });
  addFontsToDocument(core);

  /** @type {import("lateral-core").Page} */
  const page = new core.Page({
    publicAddress: publicAddress(),
    files,
    publicAddressLacksQuery: publicAddressLacksQuery(),
    deviceStorage: device,
    tabStorage: tabStorage(linkInBar()),
    setCursor: (cursor) => void (canvas.style.cursor = cursor),
    copy: (text) => void copyText(text).then((copied) => (page.finishCopy(text, copied), refresh(), narrate())),
    showTextToCopy: (explanation, text) => queueMicrotask(() => showTextToCopy(explanation, text)),
    openTextBox: (field) => textBox.open(field),
    closeTextBox: () => textBox.close(),
    applyTheme,
    typesetter: new Typesetter(),
    showCredits: () => queueMicrotask(() => /** @type {HTMLDialogElement} */ (element("credits")).showModal()),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)"),
    worksheet: new WorksheetPane(
      element("worksheet"),
      canvas,
      core.maxAnswerBytes,
      (action, argument = "") => (page.act(action, argument), refresh()),
      (key) => page.pressKey(key, false, false) && (refresh(), true),
    ),
    workers: new Pool(module, element("program").textContent, {
      replied: (id, reply) => (page.receiveReply(id, reply), wake()),
      failed: () => (page.fallBackToMainThread(), wake()),
    }),
  });
  const outlinePanel = /** @type {HTMLDetailsElement} */ (element("outline"));
  const outline = new Outline(page, wake, outlinePanel, element("status"), core.maxAnswerBytes);
  const loop = new Loop(page, () => (address.update(), tabSaver.scheduleSave(), outline.scheduleUpdate()));
  const address = new AddressBar(page, linkInBar, refresh);
  const tabSaver = new TabSaver(page, () => address.acceptedLink(), wake);

  device.onChangeElsewhere(() => (page.refreshStoredWork(), refresh()));
  addEventListener("beforeunload", (event) => page.hasUnstoredAnswers() && event.preventDefault());
  files.attach(page, refresh);
  manageCanvas(canvas, page, wake);
  forwardInput(canvas, page, { wake, narrate, onPointerDownChange: (down) => void (address.isPointerDown = down) });
  ignoreUnintendedTaps(canvas, element("worksheet"));
  watchForStrayTyping([canvas, element("worksheet")]);
  if (!isEmbedded()) canvas.focus();
  showMessage(
    page.startGraphics()
      ? ""
      : "Lateral draws with WebGL 2, which is not available here. Turn on graphics acceleration in the browser's settings, or try another browser.",
  );
  Object.assign(window, { lateral: scriptInterface(page, wake, () => address.addNoEntry()) });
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
