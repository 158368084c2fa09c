// Runs the built command line as a user's script would.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

export const program = fileURLToPath(new URL("../../dist/bin/lateral", import.meta.url));

/** What any other program prints, without the final line break. It must succeed. */
export const shell = (name, words, options) => execFileSync(name, words, { encoding: "utf8", ...options }).trim();

/** Returns `status`, `stdout` and `stderr`. */
export function call(words, env = {}) {
  return spawnSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28, env: { ...process.env, ...env } });
}

/** What a command prints. It must succeed. */
export function output(words, env) {
  const { status, stdout, stderr } = call(words, env);
  assert.equal(status, 0, `lateral ${words.join(" ").slice(0, 300)}: ${stderr}`);
  return stdout;
}

export function json(words, env) {
  return JSON.parse(output([...words, "--json"], env));
}

/** The report on a link. */
export function runNatively(link) {
  return json(["run", link]);
}

/** A sweep's rows as objects. */
export function sweep(link, ...options) {
  const [header, ...rows] = output(["sweep", link, ...options])
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

/** A column's median over a sweep's rows. An empty cell, such as a missed target, counts as infinite. */
export function median(rows, column) {
  assert.ok(column in rows[0], `there is no column ${column}`);
  const sorted = rows.map((row) => (row[column] === "" ? Infinity : parseFloat(row[column]))).sort((a, b) => a - b);
  return (sorted[(rows.length - 1) >> 1] + sorted[rows.length >> 1]) / 2;
}

/** Bytes as a link's `data` holds them. */
export function packed(bytes) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(bytes.length);
  return Buffer.concat([size, deflateSync(bytes)]).toString("base64url");
}

/** A folder that is removed when the test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "lateral-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
