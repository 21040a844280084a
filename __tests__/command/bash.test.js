import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { readBash } from "../../src/command/bash.js";
import { test } from "../support/cases.js";
import { execute, passes, stub } from "../support/steps.js";

const raw = String.raw;

/** What a program receives when bash runs the text. */
const underBash = (text, options) =>
  execFileSync(
    "bash",
    ["--noprofile", "--norc", "-c", `git() { printf '%s\\0' "$@"; }; args() { git "$@"; }; ${text}`],
    options,
  )
    .toString()
    .split("\0")
    .slice(0, -1);

const textOf = (...characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 5 });
const PLAIN = [..."ab1-_./:=,+%@é日#~^!"];
const piece = fc.oneof(
  textOf(...PLAIN, ..."*?[]{}", "\\ ", "\\n", "\\\\", "\\'", '\\"', "\\$", "\\\n", "$V", "$5"),
  textOf(...PLAIN, ...' \n"$`\\*;|&').map((text) => `'${text}'`),
  textOf(...PLAIN, ..." \n'*;|&", "\\n", "\\\\", '\\"', "\\$", "\\`", "\\\n", "$V", "$ ").map((text) => `"${text}"`),
  textOf(...PLAIN, " ", "\\n", "\\t", "\\\\", "\\'", "\\e", "\\q", "\\x41").map((text) => `$'${text}'`),
);
const command = fc
  .array(fc.array(piece, { minLength: 1, maxLength: 3 }), { maxLength: 4 })
  .map((words) => `args first ${words.map((pieces) => pieces.join("")).join(" ")}`)
  // After a hash that starts a word, the next line would be a command of its own.
  .filter((text) => !/ (\\\n)*#/.test(text));

describe("a command without a message gets the arguments that bash would give it", () => {
  test("where it is read as plain words", ({ t }) => {
    const options = { cwd: t.repo({ a: "", b1: "" }).dir, env: { ...t.env, V: "x y" } };
    let plain = 0;
    fc.assert(
      fc.property(command, (text) => {
        const { run } = readBash(text);
        if (typeof run === "string") return void expect(run).toBe(text);
        plain++;
        expect(run.slice(1)).toEqual(underBash(text, options));
      }),
      { seed: 3, numRuns: 400 },
    );
    expect(plain).toBeGreaterThan(100);
  });

  test("in a real run", async ({ t }) => {
    stub(t, { args: raw`printf '%s\0' "$@"` });
    const repo = t.repo({ a: "", b1: "" });
    const texts = fc.sample(command, { seed: 4, numRuns: 15 });
    const { steps } = await passes(
      t,
      repo,
      texts.map((text) => execute(text, { env: { V: "x y" } })),
    );
    const expected = texts.map((text) => underBash(text, { cwd: repo.dir, env: { ...t.env, V: "x y" } }));
    expect(steps.map(({ stdout }) => stdout.split("\0").slice(0, -1))).toEqual(expected);
  });
});

test.for([
  ["one backtick", 'git commit -m "fix: escape ` again"', "fix: escape ` again"],
  ["code that is no shell", 'git commit -m "fix: call `if (x) {`"', "fix: call `if (x) {`"],
  ["no space after -m", raw`git commit -m"a\n\nb"`, "-ma\n\nb"],
  ["a wrapper", raw`command git commit -m "a\nb"`, "a\nb"],
  ["a subshell", raw`(git commit -m "a\nb")`, "a\nb"],
  [
    "a relative Windows path",
    raw`git commit -m "fix: skip .\node_modules\n\nDone.\nNext"`,
    "fix: skip .\\node_modules\n\nDone.\nNext",
  ],
  ["a letter and a colon before a blank line", raw`git commit -m "Plan B:\n\nworks"`, "Plan B:\n\nworks"],
  ["a real substitution before it", 'for f in `ls | head -1`; do :; done; git commit -m "a\\nb `pwd`"', "a\nb `pwd`"],
  ["a function's argument", 'save() { git commit -m "$1"; }; save hello', "hello"],
  ["what follows --", raw`git commit -- -m "a\nb"`, raw`a\nb`],
])("a message with %s", ([, text, expected]) => {
  const { run } = readBash(text);
  const args = typeof run === "string" ? underBash(run.replace(/^command /, "")) : run;
  expect(args.at(-1)).toBe(expected);
});

test.for([
  ["cd sub && git status | cat", ["git", "cat"]],
  ["exec env FOO=1", ["env"]],
  ['eval "git status"', [undefined]],
  ["twice() { make; make; }; twice", ["make", "make"]],
  ["diff <(sort a) b", ["diff", "sort"]],
])("the programs of %s", ([text, programs]) => {
  expect(readBash(text).programs).toEqual(programs);
});

test("a here-document that is never closed is a plan that was cut off", () => {
  expect(() => readBash("cat > a.txt <<EOF\nhalf of it\n")).toThrow(/never closed by EOF/);
});
