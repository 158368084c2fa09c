// Times the product and prints Markdown tables. Usage: ./run bench [peers] [interaction] [memory] [variants]
import { cpus } from "node:os";
import { chromium } from "playwright-core";
import { launchOptions } from "../browser/page.mjs";
import { output } from "../cli/program.mjs";
import { interaction } from "./interaction.mjs";
import { memory } from "./memory.mjs";
import { peers, variants } from "./training.mjs";

const parts = { peers, interaction, memory, variants };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!asked.every((name) => name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);

const browser = await chromium.launch(launchOptions());
console.log(`${output(["--version"]).trim()}, Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
try {
  for (const name of asked) {
    const [header, ...rows] = await parts[name](browser);
    console.log(`\n${[header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`);
  }
} finally {
  await browser.close();
}
