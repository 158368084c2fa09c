// What is typed is kept, or refused with a reason.
import assert from "node:assert/strict";
import { onLaptop } from "./devices.mjs";

const paused = "preset=masks-fig4&figures=masks&step=10";

async function openClassPage(open) {
  const tab = await open(paused);
  for (const name of ["share", "share-page=class"]) await tab.press(name);
  return tab;
}

onLaptop("Tab goes from the title to the question, Enter is a new line, and typing on does nothing", async (open) => {
  const tab = await openClassPage(open);
  await tab.press("field:title");
  await tab.page.keyboard.type("Rates");
  await tab.link(/title=Rates/);
  await tab.keys("Tab");
  await tab.page.keyboard.type("One\nprice");
  await tab.keys("Shift+Tab", "!", "Tab", "Tab");
  await tab.page.keyboard.type("no more room");
  assert.match(await tab.link(/title=/), /masks-fig4&figures=masks&title=Rates(!|%21)&note=One%0Aprice&step=10$/);
});

onLaptop("an answer takes new lines and grows, and letters typed outside it do nothing", async (open) => {
  const tab = await open("lesson=reconstruction");
  await tab.act("pause");
  const { link } = await tab.state();
  const box = await tab.answerBox();
  const { height } = await box.boundingBox();
  await box.pressSequentially("a\nnew\nrun\nper\nline");
  assert.equal(await tab.answer(), "a\nnew\nrun\nper\nline");
  assert.ok((await box.boundingBox()).height > 2 * height);
  await tab.keys("Tab");
  await tab.page.keyboard.type("no more");
  await tab.page.focus("#worksheet .body");
  await tab.keys("ArrowDown", "n", "c");
  await tab.act("pause");
  assert.equal((await tab.state()).link, link);
  assert.ok(!(await tab.names()).includes("field:name"));
});

onLaptop("a long question is kept, and input past its limit is refused whole, with the reason", async (open) => {
  const tab = await openClassPage(open);
  const { maxBytes } = await tab.control("field:note");
  const question = "я".repeat(maxBytes / 2 - 1);
  const assertRefused = async () => {
    assert.match(await tab.page.innerText("#entry + [role=alert]"), /does not fit.*40,000 bytes/);
    assert.ok((await tab.page.inputValue("#entry")) === question);
  };
  await tab.press("field:note");
  await tab.page.keyboard.insertText(question);
  await tab.page.keyboard.insertText("abc");
  await assertRefused();
  await tab.keys("a", "Backspace");
  assert.equal(await tab.page.innerText("#entry + [role=alert]"), "");
  await tab.devtools("Input.imeSetComposition", { text: "wei", selectionStart: 3, selectionEnd: 3 });
  await tab.page.keyboard.insertText("为");
  await assertRefused();
  await tab.keys("Escape");
  await tab.control("field:note", question);
});

onLaptop("an answer past its limit is refused whole, with the reason, and keeps its caret", async (open) => {
  const tab = await open(`${paused}&note=Why`);
  await tab.writeAnswer("ac");
  await tab.keys("ArrowLeft");
  await tab.page.keyboard.insertText("я".repeat(10_000));
  await tab.page.getByText(/does not fit.*20,000 bytes/).waitFor();
  await tab.keys("b");
  await tab.reload();
  assert.equal(await tab.answer(), "abc");
});
