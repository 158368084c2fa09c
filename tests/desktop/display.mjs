// A virtual display of the tests' own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { scratch } from "../cli/program.mjs";

export const program = fileURLToPath(new URL("../../dist/bin/lateral-desktop", import.meta.url));
// Without -noreset, Xvfb refuses connections for a moment whenever its last client has left.
const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]);
const [display] = await once(server.stdout, "data");
export const env = {
  ...process.env,
  DISPLAY: `:${String(display).trim()}`,
  WAYLAND_DISPLAY: undefined,
  XDG_DATA_HOME: scratch({ after }),
};
after(() => server.kill());

export const xdotool = (...words) => execFileSync("xdotool", words, { env, timeout: 60000, encoding: "utf8" }).trim();
export const windowTitled = (pattern) => xdotool("search", "--sync", "--name", pattern).split("\n")[0];
