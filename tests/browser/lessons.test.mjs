import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { runNatively } from "../cli/program.mjs";
import { browser, onEachDevice, phone } from "./devices.mjs";
import { visit } from "./page.mjs";

const laptop = { viewport: { width: 940, height: 560 } };

onEachDevice(
  "a lesson can be chosen and finished with the keyboard alone, and its answers stay out of the address",
  async (open) => {
    const tab = await open("preset=masks-fig4&step=0");
    const { keyboard } = tab.page;
    const tabTo = async (selector) => {
      for (let presses = 0; (await tab.page.locator(`#worksheet ${selector}:focus`).count()) === 0; presses++) {
        assert.ok(presses < 10, selector);
        await keyboard.press("Tab");
      }
    };
    await tab.tabTo("lessons");
    await keyboard.press("Enter");
    await tab.tabTo("lesson=reconstruction");
    await keyboard.press("Enter");

    for (const step of [1, 2, 3, 4]) {
      await tab.page.getByText(`${step} of 4`).waitFor();
      assert.equal(await tab.page.locator(".answer").count(), 0);
      if (step === 3) {
        await tabTo(".phrase");
        await keyboard.press("Enter");
        await tab.address(/units=1&/);
      }
      await tabTo("textarea");
      // Its letters are shortcuts elsewhere.
      await keyboard.type(`near ${step}`);
      await tabTo(".next");
      await keyboard.press("Enter");
      await tab.page.locator(".answer:focus").waitFor();
      if (step < 4) await keyboard.press("]");
    }
    const link = await tab.address(/check=.*lesson-step=4.*lesson-answer=on/);
    assert.doesNotMatch(link, /near|answers=/);
    assert.equal(await tab.answer(), "near 4");
    assert.equal(runNatively(link).verified, true);

    await tabTo(".next");
    await keyboard.press("Enter");
    await tab.address(/lesson=pca/);
    await keyboard.press("Shift+Tab");
    await keyboard.press("Shift+Tab");
    await keyboard.press("Enter");
    await tab.address(/^(?!.*lesson)/);
    await tab.page.locator("canvas:focus").waitFor();
  },
);

onEachDevice("a first visit plays, and one press leads on to a tour", async (open) => {
  const tab = await open("");
  await tab.until(() => window.lateral.state().step > 0);
  assert.match((await tab.state()).link, /preset=masks-fig4/);
  assert.ok((await tab.controls()).filter(({ role }) => role === "slider").length <= 6);
  await tab.press("lessons");
  await tab.press("lesson=tour");
  await tab.page.getByRole("heading", { name: "A network is learning" }).waitFor();
});

onEachDevice("every step of every lesson can be followed, from the tour to the end", async (open) => {
  const tab = await open("lesson=tour");
  const seen = new Set();
  await tab.control("play");
  for (const pane = tab.page.locator("#worksheet"); await pane.isVisible(); await tab.page.press(".next", "Enter")) {
    await tab.until(() => window.lateral.controls().some(({ role }) => role === "figure"));
    seen.add((await tab.state()).link.match(/lesson=([\w-]+)/)[1]);
    for (const { name, value } of await tab.controls()) if (name === "notice") assert.match(value, /diverged/);
  }
  assert.equal(seen.size, readdirSync(new URL("../../src/lesson/lessons", import.meta.url)).length);
});

test("markup in a lesson stays text", async () => {
  const attack = `<img src=x onerror="document.title='run'"><script>document.title='run'</script>`;
  const lesson = [
    `# ${attack}`,
    `## [${attack}](#preset=masks-fig4&step=0)`,
    `${attack} [a phrase](javascript:alert%281%29)`,
    `    ${attack}`,
    `> ${attack}`,
    `### [Answer](#step=1)`,
    `- ${attack}`,
  ].join("\n\n");
  const count = Buffer.from(Uint32Array.of(Buffer.byteLength(lesson)).buffer);
  const packed = Buffer.concat([count, deflateSync(lesson)]).toString("base64url");
  const tab = await visit(browser, `lesson-text=${packed}&lesson-answer=on`, laptop);
  const pane = tab.page.locator("#worksheet");
  await pane.locator(".answer").waitFor();
  assert.equal((await pane.textContent()).split(attack).length - 1, 6);
  assert.equal(await pane.locator("img, script, a, .phrase").count(), 0);
  await tab.close();
});

test("a teacher's question, in any script, has a box whose answer survives a reload", async () => {
  const note = "<b>为什么?</b> لماذا";
  const tab = await visit(browser, `preset=masks-fig4&step=100&note=${encodeURIComponent(note)}`, laptop);
  await tab.page.locator("#worksheet").getByText(note).waitFor();
  await tab.control("slider:rate");
  await tab.page.getByLabel("Your answer").last().fill("因为 & so");
  await tab.reload();
  assert.equal(await tab.answer(), "因为 & so");
  await tab.control("verification", "Verified");
  await tab.close();
});

test("the lesson leaves the figures room, follows the theme and the type size, and gives way to a dialog", async () => {
  const tab = await visit(browser, "lesson=pca");
  const pane = tab.page.locator("#worksheet");
  const look = () =>
    pane.evaluate((element) => [getComputedStyle(element).color, parseFloat(getComputedStyle(element).fontSize)]);
  const [error, masks] = [await tab.control("figure:error"), await tab.control("figure:masks")];
  const { x, width } = await pane.boundingBox();
  assert.ok(x + width < error.x && error.width + masks.width > 850 && error.height > 400);
  const [ink, size] = await look();

  for (const name of ["menu", "theme", "menu", "projector", "lessons"]) await tab.press(name);
  await pane.waitFor({ state: "hidden" });
  await tab.press("close");
  await pane.waitFor();
  const [darkInk, largeSize] = await look();
  assert.notEqual(darkInk, ink);
  assert.ok(largeSize > 1.2 * size);
  await tab.close();
});

test("on a phone the lesson lies below the figures, and a tap goes on", async () => {
  const tab = await visit(browser, "lesson=pca", phone);
  const figure = await tab.control("figure:error");
  const pane = await tab.page.locator("#worksheet").boundingBox();
  assert.ok(pane.width === 390 && pane.y > figure.y + 150 && pane.y + pane.height <= (await tab.control("play")).y);
  await tab.page.tap(".next");
  const answer = await tab.page.locator(".answer").boundingBox();
  assert.ok(answer.y > pane.y && answer.y + answer.height < pane.y + pane.height);
  await tab.close();
});

test("About gives the version and the third-party notices", async () => {
  const tab = await visit(browser, "preset=masks-fig4&step=0", laptop);
  await tab.press("menu");
  await tab.press("about");
  assert.match((await tab.control("version")).value, /^\d+\.\d+\.\d+$/);
  await tab.press("third-party");
  assert.match(await tab.page.getByRole("dialog").innerText(), /Inter[^]*imgui[^]*eigen/);
  await tab.close();
});
