import { Address, publicAddress } from "./address.js";
import { enterText } from "./entry.js";
import { Files } from "./files.js";
import { keepSharp } from "./graphics.js";
import { listen } from "./input.js";
import { compile, instantiate } from "./load.js";
import { lendTypefaces, showLook } from "./look.js";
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
function tell(text) {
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
  const narrate = () => narrator.follow(page.controls());
  lendTypefaces(core);

  /** @type {import("lateral-core").Page} */
  const page = new core.Page({
    site: publicAddress(),
    files,
    history: address.ownsHistory ? address : undefined,
    showCursor: (cursor) => void (canvas.style.cursor = cursor),
    copy(text) {
      // Where the clipboard is out of reach, the browser's own dialog offers the text.
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(text))
        .catch(() => prompt("Copy this:", text));
    },
    enterText(field) {
      enterText(canvas, field, (text, accepted) => {
        page.finishEntry(text, accepted);
        refresh();
        narrate();
      });
    },
    showLook,
    typesetter: new Typesetter(),
    showCredits: () => queueMicrotask(() => /** @type {HTMLDialogElement} */ (element("credits")).showModal()),
    stillness: matchMedia("(prefers-reduced-motion: reduce)"),
    worksheet: new WorksheetPane(
      element("worksheet"),
      canvas,
      (action, argument = "") => (page.act(action, argument), refresh()),
      (key) => page.key(key, false, false) && (refresh(), true),
    ),
    workers: new Pool(module, element("program").textContent, {
      replied: (id, reply) => (page.takeReply(id, reply), wake()),
      failed: () => (page.doWithoutWorkers(), wake()),
    }),
  });
  const outline = new Outline(page, wake, /** @type {HTMLDetailsElement} */ (element("outline")), element("status"));
  const loop = new Loop(page, () => (address.follow(), outline.follow()));

  address.attach(page, wake);
  files.attach(page, wake);
  keepSharp(canvas, page, wake);
  listen(canvas, page, { wake, narrate, hold: (down) => void (address.held = down) });
  if (address.ownsHistory) canvas.focus();
  tell(
    page.gainGraphics()
      ? ""
      : "Lateral draws with WebGL 2, which is not available here. Turn on graphics acceleration in the browser's settings, or try another browser.",
  );
  Object.assign(window, { lateral: scriptInterface(page, wake) });
}

if (typeof document === "undefined") {
  serveJobs();
} else {
  compile(element("core").textContent)
    .then(start)
    .catch((error) =>
      tell(
        `Lateral could not start. It needs WebAssembly with SIMD, as in any browser from 2023 on. Update yours, or try another. (${error})`,
      ),
    );
}
