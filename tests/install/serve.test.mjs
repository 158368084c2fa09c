import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";

async function printedAddress(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+\//);
    if (address) return address[0];
  }
  assert.fail("./run ended without printing an address.");
}

test("./run serves the page on loopback", async (t) => {
  const server = spawn("./run", { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  const page = await fetch(await printedAddress(server));
  assert.ok((await page.text()) === readFileSync("dist/web/index.html", "utf8"), "It served another page.");
});
