// What the tests of sharing, opening and exporting have in common.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pageUrl, withoutFrames } from "./page.mjs";

export const folder = mkdtempSync(join(tmpdir(), "lateral-"));
after(() => rmSync(folder, { recursive: true }));

export const markup = `</script><img src=x onerror="throw 1"> & 学習率`;
export const photo = new URL("../../src/masks/inputs/photos/flower.png", import.meta.url).pathname;

/** Options for `visit` under which the page seems to be on a public site. No request leaves the browser. */
export function siteWith(headers) {
  const served = { body: readFileSync(new URL(pageUrl)), contentType: "text/html", headers };
  return {
    url: "https://course.example/lab/",
    prepare: (page) => page.route("**/*", (route) => route.fulfill(served)),
  };
}
export const onSite = siteWith({});

/**
 * Options for `visit` under which a course's page holds frames of Lateral, from another origin and unpainted. The first
 * lies at the top left corner. No request leaves the browser.
 */
export function inFrames(links, attributes = "") {
  const frames = links.map(
    (link) =>
      `<iframe ${attributes} src="https://lab.course.example/#${link}" width="1200" height="700" style="border: 0"></iframe>`,
  );
  const bodies = {
    "course.example": `<body style="margin: 0">${frames.join("")}`,
    "lab.course.example": readFileSync(new URL(pageUrl)),
  };
  const serve = (route) =>
    route.fulfill({ contentType: "text/html", body: bodies[new URL(route.request().url()).host] });
  return {
    url: "https://course.example/",
    permissions: [],
    prepare: (page) => Promise.all([withoutFrames(page), page.route("**/*", serve)]),
  };
}

/** Options for `visit` under which a script runs before the page's own, and nothing is painted. */
export function withScript(script, { prepare, ...options } = {}) {
  return {
    ...options,
    prepare: (page) => Promise.all([prepare?.(page), withoutFrames(page), page.addInitScript(script)]),
  };
}

/** What the system's clipboard holds. It is pasted, which needs no permission. */
export async function pasted(tab) {
  const page = await tab.page.context().newPage();
  await page.setContent("<textarea></textarea>");
  await page.press("textarea", "Control+V");
  const text = await page.inputValue("textarea");
  await page.close();
  return text;
}

/** Checks that a tab shows a hand-in, and gives its answers. */
export async function answersShownIn(tab) {
  await tab.control("open-run:0");
  return (await tab.controls()).filter(({ name }) => /^answer:\d/.test(name)).map(({ value }) => value);
}

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Three columns of numbers, the first with markup for a name, and one of classes. One value is missing. */
export function table(rows) {
  let seed = 1;
  const next = () => ((seed = (seed * 48271) % 2147483647) / 2147483647).toFixed(7);
  const row = (_, index) => {
    const [x, y, z] = [next(), next(), next()];
    return `${index === 3 ? "NA" : x},${y},${z},${x > y ? "wide" : "tall"}`;
  };
  return ["<img src=x>,height,noise,shape", ...Array.from({ length: rows }, row)].join("\n");
}

/** Clicks a control, and gives the path of the file that it downloads. */
export async function download(tab, control) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(control)]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function fromMenu(tab, item) {
  await tab.press("menu");
  await tab.press(item);
}

export async function pick(tab, path) {
  await fromMenu(tab, "open");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("pick")]);
  await chooser.setFiles(path);
}

/** Drops a file of `copies` times the text on the page. */
export function drop(tab, name, text, copies = 1) {
  const dropIt = ([name, text, copies]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(copies)], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  return tab.page.evaluate(dropIt, [name, text, copies]);
}

/** A teacher changes the rate mid-run, adds a title and a question, and hides two controls. Share is left open. */
export async function prepareClass(tab) {
  await tab.press("from-here");
  await tab.type("field:rate", "0.01");
  await tab.type("field:step", "900");
  await tab.press("share");
  await tab.press("share-page=class");
  await tab.type("field:title", markup);
  await tab.type("field:note", "Why does the error fall more slowly after step 500?");
  await tab.press("offer:beta");
  await tab.press("offer:units");
  await tab.press("share-page=link");
  await tab.press("copy");
  await tab.control("copy", "on");
  return tab.clipboard();
}

/** A PNG file's pixels, as Chromium decodes them. */
export async function pixelsOf(tab, png) {
  const decode = async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer).toBase64() };
  };
  const { data, ...size } = await tab.page.evaluate(decode, png.toString("base64"));
  return { ...size, data: new Uint8ClampedArray(Buffer.from(data, "base64")) };
}
