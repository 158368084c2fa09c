// What is said to be copied is copied.
import assert from "node:assert/strict";
import { onLaptop } from "./devices.mjs";
import { onSite, pasted, withScript } from "./exchange.mjs";

const paused = "preset=masks-fig4&figures=masks&step=10";
const overHttp = { ...onSite, url: "http://course.example/lab/", permissions: [] };

onLaptop("over plain http, where there is no clipboard to ask for, the link is still copied", async (open) => {
  const tab = await open(paused, overHttp);
  assert.equal(await tab.page.evaluate(() => navigator.clipboard), undefined);
  await tab.press("share");
  await tab.control("copy", "on");
  assert.equal(await pasted(tab), overHttp.url + (await tab.state()).link);
});

onLaptop("where nothing may be copied, the link is shown selected, and not said to be copied", async (open) => {
  const tab = await open(
    paused,
    withScript(() => (document.execCommand = () => false), overHttp),
  );
  await tab.press("share");
  assert.match((await tab.control("outcome")).value, /it has copied nothing/);
  assert.equal((await tab.control("copy")).label, "Copy link");
  const selected = ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd);
  assert.equal(await tab.page.locator("dialog :focus").evaluate(selected), overHttp.url + (await tab.state()).link);
});
