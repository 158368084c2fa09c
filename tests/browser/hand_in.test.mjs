// Work leaves the device through Hand in, and in no other way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onLaptop, onSmallPhone } from "./devices.mjs";
import { answersShownIn, download, inFrames, pasted, pick } from "./exchange.mjs";

const lesson = "lesson=reconstruction";

async function handInAsLink(tab, name) {
  await tab.type("field:name", name);
  await tab.press("hand-in:link");
  assert.match((await tab.control("outcome")).value, /^Copied/);
  return (await pasted(tab)).split("#")[1];
}

onLaptop("Finish hands in every answer of a lesson, and each opens its run for the teacher", async (open) => {
  const student = await open("lesson=one-network");
  const answers = ["Ragged", "No,\nnot by itself", "Run a", "The bank"];
  for (const [index, answer] of answers.entries()) {
    await student.writeAnswer(answer);
    await student.pressInWorksheet("Show the answer");
    await student.pressInWorksheet(index < 3 ? "Next" : "Finish");
  }
  const teacher = await open(await handInAsLink(student, "Ana"));
  assert.doesNotMatch(await teacher.page.evaluate(() => location.href + JSON.stringify(history.state)), /hand-in=/);
  assert.deepEqual(await answersShownIn(teacher), answers);
  await teacher.reload();
  assert.deepEqual(await answersShownIn(teacher), answers);
  await teacher.press("open-run:1");
  assert.equal(await teacher.answer(), answers[1]);
  assert.equal(await (await teacher.answerBox()).isEditable(), false);
});

onLaptop("someone who types another name into a student's Hand in can give the work back", async (open) => {
  const tab = await open(lesson);
  await tab.writeAnswer("Ana's");
  await tab.pressInWorksheet("Hand in");
  await handInAsLink(tab, "Ana");
  await tab.press("close");
  await tab.pressInWorksheet("Hand in");
  await tab.type("field:name", "Ben");
  await tab.press("someone-else");
  await tab.pressInWorksheet("Find mine");
  assert.match((await tab.control("work:0")).value, /^Ana: 1 answer/);
});

onLaptop("neither a student's answers nor the teacher's own get into a class link or a figure", async (open) => {
  const tab = await open("preset=masks-fig4&figures=masks&step=100&note=Why&answers=question:%20MARKED");
  assert.doesNotMatch(tab.page.url(), /MARKED/);
  assert.deepEqual(await answersShownIn(tab), ["MARKED"]);
  await tab.press("close");
  assert.doesNotMatch(await tab.share(), /MARKED|answers/);
  await tab.press("close");
  await tab.pressInWorksheet("Close the hand-in");

  await tab.open("preset=masks-fig4&figures=masks&step=100&note=Why");
  assert.equal(await tab.answer(), "");
  await tab.writeAnswer("MARKED trial");
  assert.doesNotMatch(await tab.share(), /MARKED|answers/);
  await tab.press("share-page=export");
  assert.doesNotMatch(readFileSync(await download(tab, "save:masks.svg"), "utf8"), /MARKED/);
});

onLaptop("a lesson is answered, reloaded and handed in inside a sandbox with no clipboard permission", async (open) => {
  const student = await open("", inFrames([lesson], `sandbox="allow-scripts allow-same-origin"`));
  await student.writeAnswer("First");
  for (const label of ["Show the answer", "Next"]) await student.pressInWorksheet(label);
  await student.writeAnswer("Second");
  await student.reload();
  assert.equal(await student.answer(), "Second");
  await student.pressInWorksheet("Hand in");
  assert.deepEqual(await answersShownIn(await open(await handInAsLink(student, "Ana"))), ["First", "Second"]);
});

onLaptop("a sandbox with no storage warns before typing, and a blocked file is offered as a link", async (open) => {
  const student = await open("", inFrames([lesson], `sandbox="allow-scripts"`));
  await student.answerBox();
  await student.frame.getByRole("alert").getByText("as long as Lateral is open here").waitFor();
  await student.writeAnswer("First");
  await student.pressInWorksheet("Hand in");
  await student.type("field:name", "Ana");
  await student.press("hand-in:file");
  assert.match((await student.control("outcome")).value, /^If hand-in-ana.lateral does not appear/);
  await student.frame.getByRole("dialog").waitFor();
  await student.keys("Control+C");
  assert.deepEqual(await answersShownIn(await open((await pasted(student)).split("#")[1])), ["First"]);
});

onSmallPhone("a lesson is answered, reloaded and handed in on a small touch screen", async (open) => {
  const student = await open(lesson);
  await student.answerBox();
  await student.pressElement("#written");
  await student.page.keyboard.type("First");
  await student.reload();
  assert.equal(await student.answer(), "First");
  await student.pressElement("text=Hand in >> nth=-1");
  await student.type("field:name", "Ana");
  const file = await download(student, "hand-in:file");
  assert.equal((await student.control("outcome")).value, "Your browser is saving hand-in-ana.lateral.");

  const teacher = await open("preset=masks-fig4&step=0");
  await pick(teacher, file);
  assert.deepEqual(await answersShownIn(teacher), ["First"]);
});
