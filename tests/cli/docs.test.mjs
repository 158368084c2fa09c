import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { json, program, scratch } from "./program.mjs";

const paths = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const pages = paths.map((path) => [path, readFileSync(path, "utf8")]);
const inPages = (pattern) =>
  pages.flatMap(([path, text]) => [...text.matchAll(pattern)].map((match) => [path, match[1]]));

test("every lateral command in the docs runs as written", (t) => {
  const options = { cwd: scratch(t), env: { PATH: `${dirname(program)}:${process.env.PATH}` }, stdio: "pipe" };
  const commands = inPages(/^(lateral .*)$/gm);
  assert.ok(commands.length > 5);
  for (const [, command] of commands) execFileSync("bash", ["-o", "pipefail", "-c", command], options);
});

test("every link with a check in the docs is verified", () => {
  const links = inPages(/(#v=1&check=[^\s`)]+)/g);
  assert.ok(links.length > 0);
  for (const [path, link] of links) assert.equal(json(["run", link]).verified, true, path);
});

test("every link that the docs offer to start from opens", () => {
  const links = inPages(/`(#(?:preset|lesson)=[a-z][^`]*)`/g);
  assert.ok(links.length > 5);
  for (const [path, link] of links)
    assert.deepEqual(
      json(["run", link]).warnings.filter((words) => !/diverged/.test(words)),
      [],
      path,
    );
});

test("every file that the docs point to exists", () => {
  for (const [path, target] of inPages(/\]\((?!https?:|#)([^)#]+)/g))
    assert.ok(existsSync(join(dirname(path), target)), `${path}: ${target}`);
});
