// Safari's engine, through the few WebDriver commands that the tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens an address until the test ends, and gives an `evaluate` like Playwright's. */
export async function visitInWebKit(t, url) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let session = "";
  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  t.after(() => send("DELETE", "").finally(() => driver.kill()));
  for (let tries = 0; tries < 200 && !(await send("GET", "/status").catch(() => null)); tries++) await setTimeout(50);
  session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  await send("POST", "/url", { url });
  return {
    evaluate: (work, ...args) => send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
  };
}
