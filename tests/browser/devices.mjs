// The devices that students bring, and a way to run one test on each.
import { after, test } from "node:test";
import { launch, visit, withoutFrames } from "./page.mjs";

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const devices = {
  "a phone": phone,
  "a laptop": { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1 },
  "a dense laptop": { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 2 },
};

export const browser = await launch();
after(() => browser.close());

/** For a test that looks at the pixels. In others the screen is laid out and answers, but is not painted. */
export const painted = { prepare: undefined };

/** The body gets a `visit` for the device, whose tabs are closed when the test ends, and the device itself. */
function onDevice(device, name, body) {
  test(name, (t) => {
    const open = async (link, options, inBrowser = browser) => {
      const tab = await visit(inBrowser, link, { ...device, prepare: withoutFrames, ...options });
      t.after(() => tab.close());
      return tab;
    };
    return body(open, device);
  });
}

export function onEachDevice(name, body) {
  for (const [which, device] of Object.entries(devices)) onDevice(device, `${name}, on ${which}`, body);
}

export const onLaptop = (name, body) => onDevice(devices["a laptop"], name, body);

/** The screen is what is left of a phone's beside the browser's own bars. */
export const onSmallPhone = (name, body) => onDevice({ ...phone, viewport: { width: 390, height: 664 } }, name, body);
