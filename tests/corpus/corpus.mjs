import { readdirSync, readFileSync } from "node:fs";

export const files = readdirSync(new URL(".", import.meta.url))
  .filter((name) => name.endsWith(".txt"))
  .map((name) => new URL(name, import.meta.url));

export function linksIn(file) {
  return readFileSync(file, "utf8").trim().split("\n");
}

export const corpus = files.flatMap(linksIn);
export const presetLinks = linksIn(new URL("presets.txt", import.meta.url));
