// A student's answers stay, whatever else is done.
import assert from "node:assert/strict";
import { onLaptop } from "./devices.mjs";
import { drop, fromMenu, inFrames, table, withScript } from "./exchange.mjs";
import { pageUrl, withoutFrames } from "./page.mjs";
import { Tab } from "./tab.mjs";

const question = "preset=masks-fig2&note=Why&step=200";

onLaptop("Undo takes back an edit, but not the answer or the theme", async (open) => {
  const tab = await open(question);
  const ink = () => tab.page.locator("#worksheet").evaluate((pane) => getComputedStyle(pane).color);
  await tab.type("field:beta", "2");
  await tab.link(/beta=2/);
  await tab.writeAnswer("Because");
  const lightInk = await ink();
  await fromMenu(tab, "theme");
  await tab.press("undo");
  await tab.link(/^(?!.*beta=)/);
  assert.equal(await tab.answer(), "Because");
  assert.notEqual(await ink(), lightInk);
});

onLaptop("Back and Next in a lesson keep every answer", async (open) => {
  const tab = await open("lesson=reconstruction");
  await tab.writeAnswer("First");
  for (const label of ["Show the answer", "Next"]) await tab.pressInWorksheet(label);
  await tab.writeAnswer("Second");
  await tab.address(/lesson-step=2/);
  await tab.back();
  await tab.page.getByText("1 of 4").waitFor();
  assert.equal(await tab.answer(), "First");
  await tab.pressInWorksheet("Next");
  assert.equal(await tab.answer(), "Second");
});

onLaptop("a question and its answer stay when a table is dropped and trained on", async (open) => {
  const tab = await open(question);
  await tab.writeAnswer("Because");
  await drop(tab, "shapes.csv", table(50));
  await tab.press("train");
  await tab.notice(/Learning/);
  await tab.page.locator("#worksheet").getByText("Why").waitFor();
  assert.equal(await tab.answer(), "Because");
});

onLaptop("the teacher's link, opened again, offers the answer, and two tabs keep in step", async (open) => {
  const first = await open(question);
  await first.writeAnswer("Because");
  const second = new Tab(await first.page.context().newPage());
  await withoutFrames(second.page);
  await second.page.goto(`${pageUrl}#${question}`);
  await second.until(() => window.lateral);
  assert.equal(await second.answer(), "Because");
  assert.equal(await (await second.answerBox()).isEditable(), false);
  await second.pressInWorksheet("Yes, go on");
  await second.writeAnswer("Because of β");
  await first.until(() => document.querySelector("#written").value === "Because of β");
});

onLaptop("two embeds each keep their own answer and edits when their host is reloaded", async (open) => {
  const tab = await open("", inFrames([question, "preset=masks-fig4&note=How&step=100"]));
  const inEach = (script) =>
    Promise.all(
      tab.page
        .mainFrame()
        .childFrames()
        .map(async (frame, index) => {
          await frame.waitForFunction(() => window.lateral?.controls(), null, { polling: 30 });
          return frame.evaluate(script, index);
        }),
    );
  await inEach(async (index) => {
    await window.lateral.act("edit", `seed=${index + 7}`);
    await window.lateral.act("answer", `Answer ${index}`);
  });
  await tab.reload();
  const shown = () => [document.querySelector("#written").value, window.lateral.state().link.match(/seed=\d+/)?.[0]];
  assert.deepEqual(await inEach(shown), [
    ["Answer 0", "seed=7"],
    ["Answer 1", "seed=8"],
  ]);
});

onLaptop("leaving the page is questioned only if that would lose answers", async (open) => {
  const asksBeforeLeaving = (tab) =>
    tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const tab = await open(question);
  await tab.writeAnswer("Because");
  assert.equal(await asksBeforeLeaving(tab), false);

  const fillStorage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  const full = await open(question, withScript(fillStorage));
  assert.equal(await asksBeforeLeaving(full), false);
  await full.writeAnswer("Because");
  assert.equal(await asksBeforeLeaving(full), true);
});

onLaptop("hidden controls stay hidden through a lesson's answer, another lab and shortcuts", async (open) => {
  const tab = await open("lesson=reconstruction&controls=none");
  const assertHidden = async () =>
    assert.deepEqual(
      (await tab.names()).filter((name) => /^slider:/.test(name)),
      [],
    );
  await tab.pressInWorksheet("Show the answer");
  await assertHidden();
  await tab.press("lab=experts");
  await tab.link(/preset=experts/);
  await assertHidden();
  await tab.keys("r", "ArrowLeft");
  await tab.until(() => window.lateral.state().step === 0);
  const { link } = await tab.state();
  await tab.keys("n", "c");
  await tab.act("pause");
  assert.equal((await tab.state()).link, link);
});
