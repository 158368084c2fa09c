// A student's work on the desktop. The page lays its worksheet out in HTML, so it cannot tell these tests where to click.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { inflateSync } from "node:zlib";
import { runNatively, scratch } from "../cli/program.mjs";
import { env, program, windowTitled, xdotool } from "./display.mjs";

/** Points in a window of 1366×768. */
const places = {
  answer: [150, 160],
  yesGoOn: [50, 262],
  name: [600, 192],
  openFirstRun: [390, 314],
  share: [1318, 27],
  forAClass: [675, 168],
  title: [600, 242],
};
const asked = (title) => runNatively(`preset=masks-fig2&figures=masks&title=${title}&note=Why&step=10`).link;

/** Starts the program with a home and a data folder in `device`, and waits for a window with this title. */
function start(t, device, argument, title) {
  const child = spawn(program, [argument], {
    env: { ...env, HOME: device, XDG_DATA_HOME: device },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: 30_000,
    killSignal: "SIGKILL",
  });
  t.after(() => child.kill("SIGKILL"));
  const ended = Promise.all([text(child.stdout), once(child, "exit")]);
  const window = windowTitled(title);
  const focus = () => xdotool("windowraise", window, "windowfocus", "--sync", window);
  focus();
  return {
    focus,
    click: (place) => xdotool("mousemove", "--window", window, ...places[place].map(String), "click", "1"),
    /** Ends the program with a signal, or else with Ctrl+Q, and gives its parting link. */
    async end(signal) {
      if (signal) child.kill(signal);
      else xdotool("key", "Escape", "key", "Escape", "key", "ctrl+q");
      const [link, [code]] = await ended;
      assert.equal(code, signal === "SIGKILL" ? null : 0);
      return link.trim();
    },
  };
}

/** xdotool presses Enter for a carriage return. */
const type = (words) => xdotool("type", "--delay", "2", words);

function storedFiles(device) {
  const folder = join(device, "lateral");
  return readdirSync(folder)
    .filter((name) => name.startsWith("work."))
    .map((name) => join(folder, name));
}

const storedAnswers = (device) =>
  storedFiles(device)
    .filter((path) => path.includes(".answer."))
    .map((path) => JSON.parse(readFileSync(path, "utf8")).answer);

async function until(condition) {
  for (const limit = Date.now() + 20_000; !condition() && Date.now() < limit;) await setTimeout(20);
}

async function expectStored(device, answer) {
  await until(() => storedAnswers(device).includes(answer));
  assert.deepEqual(storedAnswers(device), [answer]);
}

test("an answer survives a kill, is claimed, is handed in as a file, and is read by the teacher", async (t) => {
  const [device, link] = [scratch(t), asked("Homework")];
  mkdirSync(join(device, "Downloads"));
  const first = start(t, device, link, "Homework.*verified");
  first.click("answer");
  type("Secret\rnecre");
  await expectStored(device, "Secret\nnecre");
  await first.end("SIGKILL");
  assert.equal(statSync(join(device, "lateral")).mode & 0o777, 0o700);
  for (const path of storedFiles(device)) assert.equal(statSync(path).mode & 0o777, 0o600);

  const second = start(t, device, link, "Homework.*verified");
  second.click("yesGoOn");
  second.click("answer");
  // The line is wider than the box. Each letter after the Tab is a shortcut, and the Enter presses Hand in.
  const rest = " and so on, well past the edge of the box";
  type(`${rest}\tnecr\r`);
  second.click("name");
  type("Ana\t\r");
  const file = join(device, "Downloads", "hand-in-ana.lateral");
  await until(() => existsSync(file));
  const packed = Buffer.from(readFileSync(file, "utf8").match(/hand-in=(.*)/)[1], "base64url");
  const { name, answers } = JSON.parse(inflateSync(packed.subarray(4)));
  assert.deepEqual([name, answers.map(({ answer }) => answer)], ["Ana", [`Secret\nnecre${rest}`]]);
  assert.equal(await second.end("SIGTERM"), link);

  const teachersDevice = scratch(t);
  const teacher = start(t, teachersDevice, file, "Lateral");
  teacher.click("openFirstRun");
  windowTitled("Homework.*verified");
  teacher.click("answer");
  type("zzz");
  assert.equal(await teacher.end(), link);
  assert.deepEqual(storedFiles(teachersDevice), []);
});

test("a window that gets the focus takes up what another has written, and SIGINT gives its link", async (t) => {
  const [device, link] = [scratch(t), asked("Shared")];
  const one = start(t, device, link, "Shared.*verified");
  one.click("answer");
  type("a\rb");
  await expectStored(device, "a\nb");
  // The second window will have the same title, so the first is renamed.
  xdotool("set_window", "--name", "The first window", windowTitled("Shared"));

  const other = start(t, device, link, "Shared.*verified");
  other.click("yesGoOn");
  other.click("answer");
  type("c");
  await expectStored(device, "a\nbc");
  assert.equal(await other.end("SIGINT"), link);

  one.focus();
  type("d");
  await expectStored(device, "a\nbcd");
  xdotool("key", "Escape");
  // The pointer has not moved since it left this window.
  one.click("answer");
  type("e");
  await expectStored(device, "a\nbcde");
  await one.end();
});

test("a title, Tab and a question fire no shortcut in Share's class page", async (t) => {
  const { link } = runNatively("preset=masks-fig2&figures=masks&step=10");
  const desktop = start(t, scratch(t), link, "verified");
  desktop.click("share");
  desktop.click("forAClass");
  desktop.click("title");
  type("Recap\tn e r\rc p h");
  assert.equal(await desktop.end(), link.replace("&step=", "&title=Recap&note=n%20e%20r%0Ac%20p%20h&step="));
});
