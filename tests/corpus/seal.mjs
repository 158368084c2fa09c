// Gives each new link in the corpus its check. A link that has one is never touched: it is a promise to users.
import { writeFileSync } from "node:fs";
import { json } from "../cli/program.mjs";
import { files, linksIn } from "./corpus.mjs";

for (const file of files) {
  const sealed = linksIn(file).map((link) => (link.includes("check=") ? link : json(["run", link]).link));
  writeFileSync(file, `${sealed.join("\n")}\n`);
}
