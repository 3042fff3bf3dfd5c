// node run.mjs [--published] [--format 2.0] ../suite.json
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { load } from "./implementation.mjs";

const options = { published: { type: "boolean" }, format: { type: "string", default: "1.0" } };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const suite = JSON.parse(readFileSync(positionals[0] ?? "../suite.json", "utf8"));
const REFUSED = Symbol();
const attempt = (call) => { try { return call(); } catch { return REFUSED; } };
const shared = (a, b) => Object.keys(b).filter((field) => a[field] !== undefined);
const differing = (a, b) => shared(a, b).filter((field) =>
  !(field === "overflowing" ? sameWindows : isDeepStrictEqual)(a[field], b[field]));
const sameWindows = (a, b) => !Array.isArray(b) ? !differing(a, b).length
  : a.length === b.length && b.every((window, at) => sameWindows(a[at], window));

function textOf({ tokenizer, sha256, url }) {
  if (tokenizer !== null) return tokenizer;
  const path = `models/${sha256}.json`, data = existsSync(path) ? readFileSync(path) : "";
  if (createHash("sha256").update(data).digest("hex") === sha256) return data.toString();
  console.log(`skipped until you run: curl -L --create-dirs -o ${path} ${url}`);
}

// The ways in which the answer is wrong: none if it is right, and null if nothing was compared.
function judge(answer, { request, after, expected, main }) {
  if (!answer || !expected || after.some(({ op }) => op === "load")) return null;
  if (request.op === "load") return (answer === REFUSED) === (expected.kind === "refusal") ? [] : [main];
  if (answer === REFUSED) return ["load"];
  const value = [...after, request].map((each) => attempt(() => answer(each))).pop();
  if (!value) return null;
  if ((value === REFUSED) !== (expected.kind === "refusal")) return [main];
  if (value === REFUSED) return [];
  const wrong = differing(value, expected.value);
  return wrong.includes(main) ? [main] : shared(value, expected.value).length ? wrong : null;
}

const failures = {}, total = { passed: 0, failed: 0, xfailed: 0, skipped: 0 };
for (const group of suite.groups) {
  const text = group.format === flags.format ? textOf(group) : undefined;
  const answer = text === undefined ? null : attempt(() => load(text));
  for (const test of group.cases) {
    const wrong = flags.published && test.profile !== "published" ? null : judge(answer, test);
    if (!wrong) total.skipped++;
    else if (!wrong.length && !test.xfail) total.passed++;
    else if (wrong.length && wrong.every((way) => test.xfail?.in.includes(way))) total.xfailed++;
    else {
      const rule = (wrong.includes(test.shows) && test.rule) || "(no rule)";
      (failures[rule] ??= []).push(`${test.id}: ${wrong.join(", ") || "passes; remove its xfail"}`);
      total.failed++;
    }
  }
}
for (const [rule, lines] of Object.entries(failures).sort())
  console.log([`${rule} ${suite.rules[rule]?.text ?? ""}`, ...lines].join("\n  "));
console.log(Object.entries(total).map(([word, count]) => `${count} ${word}`).join(", "));
process.exitCode = total.failed ? 1 : total.passed ? 0 : 2;
