import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { RunError } from "../../src/core/errors.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { Files } from "../../src/workspace/files/files.js";
import { Overlay } from "../../src/workspace/files/overlay.js";
import { applyWrites } from "../../src/workspace/files/writes.js";
import { test } from "../support/cases.js";
import { block, fence, teddy } from "../support/plans.js";

const DIFF = "diff --git a/a b/a\nindex 1111111..2222222 100644\n--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n";
const SAMPLES = [
  'title: t\nsteps:\n  - &a {action: create, path: a, content: b}\n  - {<<: *a, path: c}\n  - action: execute\n    command: git commit -m "a: #1\\nb"\n',
  '{"steps": [{"action": "edit", "path": "a", "edits": [{"find": "a", "replace": 1.10}]}, /* x */]}',
  '{"problemSummary": "s", "steps": [{"id": 1, "details": "d", "done": false}]}',
  "actions:\n  - type: create_file\n    params: {file_path: a, content: b}\n",
  teddy.plan("T", teddy.action("EDIT", { "File Path": "[a](/a)" }, teddy.pair("a\n", "b\n"))),
  `From ${"a".repeat(40)} Mon\nSubject: [PATCH] =?UTF-8?q?caf=C3=A9?=\n\n---\n${DIFF}-- \n2.39\n`,
  "diff --git a/b b/b\nnew file mode 100644\nGIT binary patch\nliteral 2\nJcmZQz1ONa700IC2\n\n",
  "*** Begin Patch\n*** Update File: a\n*** Move to: b\n@@ f\n-a\n+b\n*** End of File\n*** End Patch\n",
  `a.txt\n${fence("", block("a\n", "b\n"))}`,
  `Do:\n\n${fence("sh", "cat <<E\nx\nE\n")}\n${fence("diff", DIFF)}`,
];

const damaged = fc
  .tuple(
    fc.constantFrom(...SAMPLES),
    fc.array(
      fc.tuple(
        fc.nat(),
        fc.nat(12),
        fc.oneof(
          fc.constantFrom(..."\n\r\t :-#\"'`[]{}&*!|>\\\0", "```", ...SAMPLES),
          fc.string({ unit: "binary", maxLength: 3 }),
        ),
      ),
      { maxLength: 4 },
    ),
  )
  .map(([sample, changes]) =>
    changes.reduce(
      (text, [at, cut, put]) =>
        text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
      sample,
    ),
  );

test("any text gives a plan, or an error with a code and a line", async () => {
  const outcomes = { plan: 0, error: 0 };
  const property = fc.asyncProperty(
    fc.oneof(
      { arbitrary: damaged.map(Buffer.from), weight: 9 },
      { arbitrary: fc.uint8Array().map(Buffer.from), weight: 1 },
    ),
    async (bytes) => {
      try {
        const { steps, settle } = await readPlan(bytes, "auto");
        expect(steps.length > 0 || !!settle).toBe(true);
        outcomes.plan++;
      } catch (error) {
        if (!(error instanceof RunError)) throw error;
        expect([error.code, error.place.line >= 1]).toEqual(["invalid-plan", true]);
        outcomes.error++;
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 2500 });
  expect(Math.min(outcomes.plan, outcomes.error)).toBeGreaterThan(300);
});

const LINES = [
  "a",
  "b",
  "",
  " ",
  "-- x",
  "++ y",
  "- item",
  "@@",
  "```",
  "\\ x",
  "é",
  "\ufeffa",
  "*** Begin Patch",
  "steps:",
  "diff --git a/a b/a",
];
const content = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(
        fc.array(fc.tuple(fc.constantFrom(...LINES), fc.constantFrom("\n", "\n", "\n", "\r\n")), { maxLength: 14 }),
        fc.constantFrom("", "", "end"),
        fc.constantFrom("utf8", "utf8", "latin1"),
      )
      .map(([lines, last, encoding]) => Buffer.from(lines.flat().join("") + last, encoding)),
  },
  {
    weight: 1,
    arbitrary: fc
      .uint8Array({ maxLength: 20 })
      .map((bytes) => Buffer.concat([Buffer.alloc(300), Buffer.from("0123456789abcdefghijklmnop".repeat(9)), bytes])),
  },
);
const tree = fc.dictionary(
  fc.constantFrom("a", "b.txt", "my notes", "café", 'q"\tt', "d", "d/x", "d/e/y", "a/b/a"),
  fc.record({ content, kind: fc.constantFrom("file", "file", "file", "executable", "link") }),
);

function plant(repo, files) {
  repo.sh("find . -mindepth 1 -maxdepth 1 ! -name .git -exec rm -rf {} +");
  for (const [name, { content, kind }] of Object.entries(files)) {
    if (Object.keys(files).some((other) => name.startsWith(`${other}/`))) continue;
    mkdirSync(dirname(repo.path(name)), { recursive: true });
    if (kind === "link") symlinkSync(`target-${content.length}`, repo.path(name));
    else writeFileSync(repo.path(name), content, { mode: kind === "executable" ? 0o755 : 0o644 });
  }
}

test("git's diff of two trees, applied to the first, gives the second", async ({ t }) => {
  const repo = t.repo({});
  const saved = `${t.folder()}/diff`;
  const treeNow = () => {
    rmSync(repo.path(".git/index"));
    return repo.sh("git add -A && git write-tree");
  };
  const withFiles = (work) => {
    const files = new Files({ cwd: repo.dir, gitDir: repo.path(".git") }, new Overlay());
    work(files);
    applyWrites(files.writes, { cover() {}, holdOn() {} });
  };
  const property = fc.asyncProperty(
    tree,
    tree,
    fc.constantFrom("--no-renames", "-M", "-C"),
    async (first, second, flag) => {
      const [after, before] = [second, first].map((files) => {
        plant(repo, files);
        return treeNow();
      });
      fc.pre(before !== after);
      repo.sh(`git diff --binary ${flag} ${before} ${after} > ${saved}`);
      for (const step of (await readPlan(readFileSync(saved), "auto")).steps) await step.run({ withFiles });
      expect(treeNow()).toBe(after);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 40) });
});
