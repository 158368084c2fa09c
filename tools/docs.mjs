// Writes the pages of docs/ that are the command line's own output. With --check, it only says which are out of date.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const pages = { "docs/parameters.md": "params", "docs/presets.md": "presets", "docs/replication.md": "claims" };

for (const [path, command] of Object.entries(pages)) {
  const marker = `<!-- The rest is the output of \`lateral ${command}\`. To renew it: node tools/docs.mjs -->\n\n`;
  const page = readFileSync(path, "utf8");
  const fresh = page.split(marker)[0] + marker + execFileSync("dist/bin/lateral", [command], { encoding: "utf8" });
  if (!process.argv.includes("--check")) {
    writeFileSync(path, fresh);
  } else if (fresh !== page) {
    console.error(`${path} is out of date. To renew it: node tools/docs.mjs`);
    process.exitCode = 1;
  }
}
