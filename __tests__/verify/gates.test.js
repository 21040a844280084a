// `fix`, `checks` and `baseline`. Above all, `allow` must not let a plan land that has broken something.
import { statSync } from "node:fs";
import { describe, expect } from "vitest";
import { run } from "../../src/index.js";
import { blindSpotOf } from "../../src/verify/blind-spots.js";
import { readOutput } from "../../src/verify/output/index.js";
import { test } from "../support/cases.js";
import { create, edit, execute, nodeTests } from "../support/projects.js";
import { waitFor } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";

/** A runner that speaks TAP. Each line of `results` is one test, as in "not ok - adds". */
const FILES = {
  ".gitignore": "out/\n",
  tap: "#!/bin/sh\ncat results; echo 1..9; ! grep -q '^not' results\n",
  results: "ok - adds\nnot ok - old\nnot ok - older\n",
};
const ALLOW = { verify: "./tap", baseline: "allow" };

async function outcome(t, steps, { files, state = "", ...options }) {
  const repo = t.repo({ ...FILES, ...files });
  repo.sh(state);
  const before = snapshot(repo);
  const result = await run(JSON.stringify(steps), { cwd: repo.dir, env: t.env, commit: true, ...options });
  if (result.error) expectUnchanged(repo, before);
  return { ...result, repo };
}

describe("fix", () => {
  test("cannot delete the plan's files, or leave ignored ones changed", async ({ t }) => {
    const options = { state: "mkdir out; echo mine > out/a", fix: ["rm a; echo b >> b; echo x | tee out/a out/new"] };
    const { repo } = await outcome(t, [create("a"), create("b")], options);
    expect(repo.sh("git show HEAD:a HEAD:b; cat out/*")).toBe("new\nnew\nb\nmine");
  });

  test("that takes back all that the plan did leaves no change", async ({ t }) => {
    const { status } = await outcome(t, [edit("results", "adds", "adds ")], { fix: ["sed -i 's/ $//' results"] });
    expect(status).toBe("no-changes");
  });

  test("leaves a file alone that the plan would have created just so", async ({ t }) => {
    const { repo } = await outcome(t, [create("results", FILES.results), create("a")], { fix: ["echo x >> results"] });
    expect(repo.sh("git status --porcelain; git show --name-only --format=")).toBe("a");
  });

  test("is refused at once if it is no command", async ({ t }) => {
    expect(await outcome(t, [create("a")], { fix: ["echo 'open"] })).toMatchObject({
      status: "refused",
      error: { code: "invalid-input" },
    });
  });
});

describe("checks", () => {
  test("all run, and do not raise the verdict", async ({ t }) => {
    const statuses = async (checks) => {
      const { verification } = await outcome(t, [create("a")], { checks });
      return [verification, ...verification.checks].map(({ status }) => status);
    };
    expect(await statuses(["true"])).toEqual(["skipped", "passed"]);
    expect(await statuses(["false", "true"])).toEqual(["failed", "failed", "passed"]);
  });

  test("that fail as before do not take the place of a verify step's verdict", async ({ t }) => {
    const steps = [create("a"), { action: "verify", command: "true" }, create("b")];
    const { verification } = await outcome(t, steps, { checks: ["./tap"], baseline: "allow" });
    expect(verification).toMatchObject({ status: "unverified", untested: ["b"] });
  });

  test("do not make a verify step's verdict hold for a later change", async ({ t }) => {
    const steps = [create("a"), { action: "verify", command: "true" }, create("b")];
    expect((await outcome(t, steps, { checks: ["true"] })).verification).toMatchObject({
      status: "unverified",
      untested: ["b"],
    });
  });
});

describe("allow", () => {
  test.for([
    ["a failing test that has gone", [edit("results", "not ok - older\n", "")], {}, /fewer tests/],
    ["a test that is skipped now", [edit("results", "adds", "adds # SKIP")], {}, /fewer tests/],
    ["another exit code", [edit("tap", "! grep", "exit 3; grep")], {}, /another exit code/],
    ["a runner that gives up", [create("a")], { files: { results: "not ok - old\nBail out!\n" } }, /keeps the rest/],
    ["a known name in another check", [create("a")], { checks: ["test ! -e a || ./tap"] }, /only with this plan: old/],
    [
      "a file that did not load before either",
      [create("a")],
      { verify: "node --test", files: { "a.test.js": "(" } },
      /does not build/,
    ],
    [
      "a check that only the plan brings",
      [create("c.sh", "echo no; false")],
      { verify: "sh c.sh" },
      /in another way without it/,
    ],
    [
      "a known test's name in another suite",
      [edit("a.test.js", "ok(0)", "ok(2)"), edit("a.test.js", "ok(1)", "ok(0)")],
      {
        verify: "node --test --test-reporter=tap",
        files: {
          "a.test.js": nodeTests(
            ...[0, 1].map((n) => `describe("s${n}", () => { test("works", () => assert.ok(${n})); });`),
          ),
        },
      },
      /only with this plan: works/,
    ],
    [
      "a known test's name in another file",
      [edit("a.test.js", "1, 2", "1, 1"), edit("b.test.js", "1, 1", "1, 2")],
      {
        verify: "node --test",
        files: Object.fromEntries(
          ["a", "b"].map((name, at) => [
            `${name}.test.js`,
            nodeTests(`test("works", () => assert.equal(1, ${2 - at}));`),
          ]),
        ),
      },
      /only with this plan: works/,
    ],
  ])("refuses %s", async ([, steps, options, message], { t }) => {
    const { error, verification } = await outcome(t, steps, { ...ALLOW, ...options });
    expect([error?.message, verification.nothingNew]).toEqual([expect.stringMatching(message), false]);
  });

  test("brings back all that the plan did, of every kind", async ({ t }) => {
    const files = { "d/x": "x\n", f: "f\n", gone: "g\n", "keep/y": "y\n" };
    const plan =
      "rm -r d f gone; echo d > d; mkdir -p f out; ln -s ../d f/link; chmod 750 keep; echo o > out/o; git branch side";
    const verify = "mkdir -p f.log out; echo seen >> out/log; ./tap";
    const { repo, verification } = await outcome(t, [execute(plan)], { ...ALLOW, files, verify });
    expect(verification).toMatchObject({ status: "known-failures", tree: repo.git("rev-parse", "HEAD^{tree}") });
    expect(
      repo.sh("cat f/link out/*; git status --porcelain; git branch --list side; ls .git | grep aside || true"),
    ).toBe("d\nseen\no\n  side");
    expect(statSync(repo.path("keep")).mode & 0o777).toBe(0o750);
  });

  test("works at each step, and runs the baseline once", async ({ t }) => {
    const runs = `${t.folder()}/runs`;
    const step = { action: "verify", command: `ls a >> ${runs} || echo before >> ${runs}; ./tap` };
    const { repo, verification } = await outcome(t, [create("a"), step, create("b"), step], { baseline: "allow" });
    expect([verification.status, repo.sh(`cat ${runs}`)]).toEqual(["known-failures", "a\nbefore\na"]);
  });

  test.for([
    [
      "the plan's server still runs",
      [execute("sleep 60", { background: true }), { action: "verify", command: "./tap", "allow-failure": true }],
      {},
    ],
    [
      "an ignored file was not kept",
      [execute("echo b > a; touch out/big")],
      { state: "mkdir out; echo big > out/big", checkpointBudget: 0 },
    ],
  ])("has no baseline where %s", async ([, steps, options], { t }) => {
    const repo = t.repo(FILES);
    repo.sh(options.state ?? "");
    const { error, warnings } = await run(JSON.stringify(steps), { cwd: repo.dir, env: t.env, ...ALLOW, ...options });
    expect([error.code, warnings.join()]).toEqual(["verification-failed", expect.stringContaining("no baseline")]);
  });

  test("leaves nothing behind after a kill in the baseline", async ({ t }) => {
    const [repo, seen] = [t.repo(FILES), t.repo({})];
    const before = snapshot(repo);
    const verify = `test -e a || { touch stray ${seen.path("here")}; sleep 60; }; ./tap`;
    const plan = t.planFile([create("a"), edit("results", "adds", "sums")]);
    const { child, done } = t.startCli(["run", plan, "--verify", verify, "--baseline", "allow"], { cwd: repo.dir });
    await waitFor(() => seen.has("here"), "the baseline");
    child.kill("SIGKILL");
    await done;
    expect((await t.cli(["recover"], { cwd: repo.dir })).code).toBe(0);
    expectUnchanged(repo, before);
    expect(repo.has(".git/agent-run-aside")).toBe(false);
  });
});

const scripts = (all) => ({ "package.json": JSON.stringify({ scripts: all }) });

test.for([
  ["npm test", scripts({ test: "npm run unit && npm run types", unit: "jest" }), "", true],
  ["npm test", scripts({ test: "mocha", posttest: "tsc" }), "", true],
  ["npm test", { ...scripts({ test: "mocha" }), ".mocharc.json": '{"bail": true}' }, "", true],
  ["make test", { Makefile: "test:\n\tpytest\n" }, "", true],
  ["node ci.js", {}, "", true],
  ["jest unit && jest e2e", {}, "", true],
  ["npm test --workspaces", scripts({ test: "jest" }), "", true],
  ["npm test -- --bail", scripts({ test: "jest" }), "", true],
  ["npm test", scripts({ test: "npm test" }), "", true],
  ["npm test | tee log", scripts({ test: "jest" }), "", true],
  ["pytest -q; ruff check .", {}, "", true],
  ["pytest -x", {}, "!!!! stopping after 1 failures !!!!", true],
  ["mvn test", {}, "[INFO] api ..... SKIPPED", true],
  ["jest", {}, 'Jest: "global" coverage threshold for lines (90%) not met: 80%', true],
  ["jest", {}, "  ● old\n\n  ● Test suite failed to run", true],
  ["go test ./...", {}, "--- FAIL: TestA (0.00s)", true],
  ["pytest --maxfail=10", {}, "", false],
  ["npm test", scripts({ pretest: "tsc", test: "npm run unit", unit: "jest 2>&1" }), "", false],
  ["cd app && yarn test", { "app/package.json": '{"scripts": {"test": "cross-env TZ=UTC c8 mocha"}}' }, "", false],
  [["/env/bin/python3.13", "-m", "pytest"], {}, "", false],
  ["uv run --locked pytest", {}, "", false],
  ["node --import tsx --test", {}, "", false],
  ["./gradlew build --continue", {}, "", false],
])(
  "whether a failure of %j with %j and the output %j may hide another: %s",
  async ([command, files, output, expected]) => {
    const tree = { names: () => Object.keys(files), text: (path) => files[path] };
    expect((await blindSpotOf(command, output, ".", tree)) !== undefined).toBe(expected);
  },
);

test.for([
  [
    "Jest",
    `${["a", "b"].map((name) => `FAIL ${name}\n  ● works\n\n    no\n`).join("")}Tests:       2 failed, 2 total\n`,
  ],
  [
    "Cargo",
    ["a", "b"]
      .map(
        (name) =>
          `     Running ${name} (x)\nrunning 1 test\nfailures:\n    works\n\ntest result: FAILED. 0 passed; 1 failed\n`,
      )
      .join(""),
  ],
])("%s's tests of one name are told apart by their file", ([, output]) => {
  expect(readOutput(output).tests.failures.map(({ where }) => where)).toEqual(["a", "b"]);
});

test("a file that does not load is told by what it threw", async ({ t }) => {
  const { verification } = await outcome(t, [create("a.test.js", "(")], { verify: "node --test --test-reporter=tap" });
  expect(verification.tests.failures).toMatchObject([
    { message: expect.stringMatching(/^SyntaxError/), isCrash: true },
  ]);
});

test("tape's assertions are told apart by their test, and Go's panic is a crash", () => {
  const tape =
    "# adds\nnot ok 1 should be equal\n  ---\n    operator: equal\n    expected: 1\n    actual:   2\n  ...\n1..1\n";
  expect(readOutput(tape).tests.failures).toEqual([
    { name: "should be equal", message: "expected: 1\nactual:   2", where: "adds" },
  ]);
  const go = (end) =>
    readOutput(`=== RUN   TestA\n--- FAIL: TestA (0.00s)\n${end}\nFAIL\tm/p\t0.1s\nFAIL\n`).tests.failures;
  expect([go("FAIL"), go("panic: no")].map(([{ where, isCrash }]) => [where, isCrash])).toEqual([
    ["m/p", undefined],
    ["m/p", true],
  ]);
});

test("tape's long values and the place of its assertion are kept", () => {
  const details = [
    "operator: deepEqual",
    "expected: |-",
    "  { hex: 255 }",
    "actual: |-",
    "  { hex: '0xff' }",
    "at: Test.<anonymous> (/a/b/test/num.js:15:4)",
    "stack: |-",
    "  Error",
  ];
  const tape = `# nums\nnot ok 1 same\n  ---\n${details.map((line) => `    ${line}\n`).join("")}  ...\n1..1\n`;
  expect(readOutput(tape).tests.failures[0].message).toBe(
    "expected: { hex: 255 }\nactual: { hex: '0xff' }\nat: Test.<anonymous> (…/test/num.js:15:4)",
  );
});
