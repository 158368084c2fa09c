// Prints random links with odd sizes, changes and comparisons, some of which diverge. Usage: node random.mjs SEED COUNT
import { call, json } from "../cli/program.mjs";

let [state, count] = process.argv.slice(2).map(Number);
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const pick = (list) => list[between(0, list.length - 1)];

const parameters = json(["params"]).filter(({ type, timing }) => type !== "text" && timing !== "view");
const presets = json(["presets"]);

function value({ type, choices, min, max, default: usual }) {
  if (type === "choice") return pick(choices);
  if (type === "whole") return between(min, Math.min(max, min + 2 * usual, min + 200));
  return Math.min(max, Math.max(min, Number(((usual || max / 20) * 4 ** (2 * random() - 1)).toPrecision(2))));
}

function link() {
  const { key, lab } = pick(presets);
  const fields = { preset: key, seed: between(0, 2 ** 31), step: between(100, 1500) };
  Object.assign(
    fields,
    lab === "masks"
      ? { side: between(5, 32), units: between(1, 40) }
      : { experts: between(2, 99), hidden: between(1, 9) },
  );
  if (random() < 0.25)
    fields[`at${between(1, 50)}.rate`] = parameters.find((one) => one.lab === lab && one.key === "rate").max;
  for (let edits = between(1, 5); edits > 0; edits--) {
    const parameter = pick(parameters.filter((one) => one.lab === lab));
    const when = parameter.timing === "any time" && random() < 0.6 ? `at${between(0, 100)}.` : "";
    fields[pick(["", "", "b.", "c."]) + when + parameter.key] = value(parameter);
  }
  return new URLSearchParams(fields).toString();
}

while (count > 0) {
  const candidate = link();
  const { status, stderr } = call(["run", candidate]);
  if (status === 2) continue;
  if (status !== 0) throw new Error(`${candidate}: ${stderr}`);
  console.log(candidate);
  count--;
}
