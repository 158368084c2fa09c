import { test } from "node:test";
import { launch, verifyCorpus, visit, withoutFrames } from "./page.mjs";

test("every link in the corpus is verified in Chromium", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const tab = await visit(browser, "preset=masks-fig2&step=0", { prepare: withoutFrames });
  await verifyCorpus(tab.page);
  await tab.close();
});
