// What is cut or refused, so that no input can fill the memory. `npm run bench size` measures the memory itself.
import { expect } from "vitest";
import { Secrets } from "../../src/core/secrets.js";
import { Lines } from "../../src/edit/lines.js";
import { replaceIn } from "../../src/edit/replace.js";
import { openToEdit } from "../../src/edit/text-file.js";
import { OutputBudget } from "../../src/engine/output-budget.js";
import { run } from "../../src/index.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { test } from "../support/cases.js";
import { read } from "../support/steps.js";

test.for([
  ["a file of 51 MiB to edit", () => openToEdit(Buffer.alloc(51 << 20), "a")],
  ["too many lines to match", () => new Lines("\n".repeat(4_000_001))],
  [
    "an edit that adds too much",
    () => replaceIn("a".repeat(99), { find: "a", replace: "b".repeat(1e6), all: true }, "a"),
  ],
  ["a plan of too many lines", () => readPlan("\n".repeat(1_600_001), "auto")],
])("%s is refused", async ([, work]) => {
  await expect((async () => work())()).rejects.toMatchObject({ code: "limit-exceeded" });
});

test("lines are read from a file that is streamed, with a character across two of its parts", async ({ t }) => {
  const repo = t.repo();
  repo.sh("seq -f '→→→→ %07.0f' 1000000 > big");
  const steps = [read("big", { lines: "999999-" }), read("big", { lines: "2-150000" })];
  const [end, middle] = (await run(JSON.stringify(steps), { cwd: repo.dir, env: t.env })).steps;
  expect(end.output).toBe("→→→→ 0999999\n→→→→ 1000000\n");
  expect(middle.output === repo.sh("sed -n 2,150000p big").concat("\n")).toBe(true);
});

test("what is past the budget keeps its ends, and later output that fits stays whole", () => {
  const budget = new OutputBudget(new Secrets());
  const kept = budget.keepLines(Array.from({ length: 50_000 }, (_, at) => `${at}`.padEnd(100, "-")));
  expect([kept[0], kept.at(-1)]).toEqual(["0".padEnd(100, "-"), "49999".padEnd(100, "-")]);
  expect(kept).toContainEqual(expect.stringMatching(/^\[… \d+ bytes left out …\]$/));
  expect(budget.keepLines(["a\nb", "c"])).toEqual(["a\nb", "c"]);
});
