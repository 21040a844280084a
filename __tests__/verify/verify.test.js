// Finding the project, running its checks, reading their reports, and what is then committed.

import assert from "node:assert/strict";
import {
  barePython,
  breaksSum,
  committedPaths,
  create,
  edit,
  execute,
  expectInstallBuildTest,
  FAILS,
  goProject,
  gradleWrapper,
  junit,
  keepsSum,
  lcov,
  manifest,
  needsPytest,
  nodeProject,
  nodeTests,
  nodeWorkspace,
  PRINTS_TAP,
  pythonProject,
  rustProject,
  script,
  subjects,
  trx,
  under,
  verifies,
  writes,
} from "../support/projects.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { expectStatus } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";

const node = [
  verifies("a Node project with no lockfile is tested, and gets no lockfile committed", {
    needs: ["npm"],
    files: { ...nodeProject(), "later.test.js": nodeTests('test("adds fractions", { skip: true }, () => {});') },
    plan: [keepsSum("sum.js")],
    verdict: "passed",
    tests: { passed: 2, skipped: 1 },
    also({ result }) {
      const { cwd, status } = result.verification.checks.find(({ command }) => /\btest\b/.test(command)) ?? {};
      assert.deepEqual({ cwd, status }, { cwd: ".", status: "passed" });
    },
  }),
  verifies("the dependencies of a lockfile are installed before the tests", {
    needs: ["npm"],
    files: {
      ...nodeProject({ dependencies: { zero: "file:vendor/zero" } }),
      ...under("vendor/zero", { "package.json": manifest({ name: "zero" }), "index.js": "module.exports = 0;\n" }),
      "package-lock.json": manifest({
        lockfileVersion: 3,
        packages: {
          "": { name: "demo", version: "1.0.0", dependencies: { zero: "file:vendor/zero" } },
          "node_modules/zero": { resolved: "vendor/zero", link: true },
          "vendor/zero": { version: "1.0.0" },
        },
      }),
    },
    plan: [edit("sum.js", "a + b", 'a + b + require("zero")')],
    verdict: "passed",
    tests: { passed: 2 },
  }),
  verifies("the build runs before the tests, and its output is not committed", {
    needs: ["npm"],
    files: {
      "package.json": manifest({ scripts: { build: "mkdir -p out && cp answer.js out/", test: "node --test" } }),
      "answer.js": "module.exports = 41;\n",
      "answer.test.js": nodeTests('test("is built", () => assert.equal(require("./out/answer.js"), 42));'),
    },
    plan: [edit("answer.js", "41", "42")],
    verdict: "passed",
    tests: { passed: 1 },
  }),
  verifies("a failing build rolls back, although the tests would pass", {
    needs: ["npm"],
    files: {
      ...nodeProject({ scripts: { build: "node --check app.js", test: "node --test" } }),
      "app.js": "start();\n",
    },
    plan: [edit("app.js", "start();", "start(;")],
    ...FAILS,
    also: ({ result }) =>
      assert.match(result.verification.checks.find(({ status }) => status === "failed").command, /build/),
  }),
  verifies("failing Node tests roll back, and are counted and named", {
    needs: ["npm"],
    files: nodeProject(),
    plan: [breaksSum("sum.js")],
    ...FAILS,
    tests: { passed: 1, failed: 1 },
    failing: ["adds two numbers"],
  }),
  verifies("the command line verifies nothing unless it is asked to", {
    files: nodeProject(),
    plan: [breaksSum("sum.js")],
    verify: null,
    verdict: "skipped",
  }),
];

const toolchains = [
  verifies("a Python project is tested with pytest, and its caches are not committed", {
    prepare: needsPytest,
    files: pythonProject,
    plan: [keepsSum("calc.py")],
    verdict: "passed",
    tests: { passed: 2 },
  }),
  verifies("without pytest, unittest runs the tests, and its failures are counted and named", {
    prepare: barePython,
    files: {
      ...pythonProject,
      "test_calc.py": `import unittest
from calc import add

class AddTest(unittest.TestCase):
    def test_zero(self): self.assertEqual(add(2, 0), 2)
    def test_two_numbers(self): self.assertEqual(add(2, 3), 5)
`,
    },
    plan: [breaksSum("calc.py")],
    ...FAILS,
    tests: { passed: 1, failed: 1 },
    failing: ["test_two_numbers"],
  }),
  ...[
    [
      "Rust",
      { needs: ["cargo", "cc"], files: rustProject, plan: [breaksSum("src/lib.rs")], failing: ["adds_two_numbers"] },
    ],
    ["Go", { needs: ["go"], files: goProject, plan: [breaksSum("add.go")], failing: ["TestTwoNumbers"] }],
    [
      "pytest",
      { prepare: needsPytest, files: pythonProject, plan: [breaksSum("calc.py")], failing: ["test_two_numbers"] },
    ],
  ].map(([kind, row]) =>
    verifies(`failing ${kind} tests roll back, and are counted and named`, {
      ...row,
      ...FAILS,
      tests: { passed: 1, failed: 1 },
    }),
  ),
  verifies("a missing toolchain is named, and the plan does not stand untested", {
    hide: ["cargo", "rustup"],
    files: rustProject,
    plan: [keepsSum("src/lib.rs")],
    error: "command-not-found",
    also: ({ result }) => assert.match(result.error.message, /cargo/),
  }),
];

const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';
const nothingToTest = [
  [
    "npm's placeholder test script",
    { needs: ["npm"], files: { "package.json": manifest({ scripts: { test: PLACEHOLDER } }) } },
  ],
  ["a package with no test script", { needs: ["npm"], files: { "package.json": manifest() } }],
  [
    "a Python project in which pytest finds no test",
    { prepare: needsPytest, files: { "requirements.txt": "", "calc.py": "" } },
  ],
  ["a repository with no project", { files: { "README.md": "# Demo\n" } }],
].map(([what, row]) =>
  verifies(`${what} is unverified, and the plan stands`, { ...row, plan: [create("data.txt")], verdict: "unverified" }),
);

const recordedTools = [
  ...[
    ["pnpm", "pnpm-lock.yaml", "lockfileVersion: '9.0'\n"],
    ["yarn", "yarn.lock", "# yarn lockfile v1\n"],
  ].map(([tool, lockfile, text]) =>
    verifies(`${lockfile} makes ${tool} install, build and test`, {
      tools: { npm: PRINTS_TAP, pnpm: PRINTS_TAP, yarn: PRINTS_TAP },
      files: {
        ...nodeProject({ scripts: { build: "tsc", test: "node --test" }, devDependencies: { typescript: "^5.0.0" } }),
        [lockfile]: text,
      },
      plan: [keepsSum("sum.js")],
      verdict: "passed",
      also: ({ calls, repo }) => expectInstallBuildTest(calls, tool, repo.dir),
    }),
  ),
  verifies("a change to a .NET library builds and tests its solution, where the tests are", {
    tools: {
      dotnet: [
        'out=TestResults; for word; do [ "$last" = --results-directory ] && out=$word; last=$word; done',
        `case "$*" in *trx*) ${writes("$out/run.trx", trx({ AddsZero: "Passed", AddsTwoNumbers: "Passed" }))}\nesac`,
        "echo 'Passed!  - Failed:     0, Passed:     2, Skipped:     0, Total:     2, Duration: 9 ms - Checks.dll (net8.0)'",
      ].join("\n"),
    },
    files: {
      "Demo.sln": String.raw`Microsoft Visual Studio Solution File, Format Version 12.00
Project("{FAE04EC0-301F-11D3-BF4B-00C04F79EFBC}") = "Lib", "src\Lib\Lib.csproj", "{00000000-0000-0000-0000-000000000001}"
EndProject
Project("{FAE04EC0-301F-11D3-BF4B-00C04F79EFBC}") = "Checks", "tests\Checks\Checks.csproj", "{00000000-0000-0000-0000-000000000002}"
EndProject
`,
      "src/Lib/Lib.csproj": '<Project Sdk="Microsoft.NET.Sdk" />\n',
      "src/Lib/Sum.cs": "public static class Sum { public static int Of(int a, int b) => a + b; }\n",
      "tests/Checks/Checks.csproj": `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
  <PackageReference Include="Microsoft.NET.Test.Sdk" Version="17.12.0" />
  <ProjectReference Include="../../src/Lib/Lib.csproj" />
</ItemGroup></Project>
`,
    },
    plan: [keepsSum("src/Lib/Sum.cs")],
    verdict: "passed",
    tests: { passed: 2 },
    also({ calls }) {
      const at = calls.findIndex(({ tests, cwd, args }) => tests && !`${cwd} ${args}`.includes("src/Lib"));
      assert.ok(at >= 0, "dotnet test never ran on more than the library");
      const built = calls.slice(0, at).some(({ args }) => args.startsWith("build"));
      assert.ok(built || !calls[at].args.includes("--no-build"), "the tests ran with nothing built");
    },
  }),
  verifies("failing Maven tests are counted once, although the log and the report both tell of them", {
    tools: {
      mvn: [
        writes("target/surefire-reports/TEST-SumTest.xml", junit({ addsZero: "passed", addsTwoNumbers: "failure" })),
        "echo '[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.02 s <<< FAILURE! -- in SumTest'",
        "echo '[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0'; exit 1",
      ].join("\n"),
    },
    files: { "pom.xml": "<project><artifactId>demo</artifactId></project>\n", "src/main/java/Sum.java": "// a + b\n" },
    plan: [breaksSum("src/main/java/Sum.java")],
    ...FAILS,
    tests: { passed: 1, failed: 1 },
    failing: ["addsTwoNumbers"],
  }),
  verifies("a project's gradlew is preferred to the gradle on the PATH", {
    tools: {
      gradle: "",
      "wrapped-gradle": writes("build/test-results/test/TEST-SumTest.xml", junit({ addsZero: "passed" })),
    },
    files: { ...gradleWrapper, "build.gradle": "plugins { id 'java' }\n", "src/main/java/Sum.java": "// a + b\n" },
    plan: [keepsSum("src/main/java/Sum.java")],
    verdict: "passed",
    tests: { passed: 1 },
    also: ({ calls }) => assert.deepEqual([...new Set(calls.map(({ tool }) => tool))], ["wrapped-gradle"]),
  }),
];

const BROKEN = { "package.json": manifest({ name: "broken", scripts: { test: "exit 1" } }) };
const findingProjects = [
  verifies("a project beside the change is not verified", {
    needs: ["npm"],
    files: { ...under("apps/admin", BROKEN), ...under("apps/shop", nodeProject()) },
    plan: [create("apps/shop/lib/deep/more.js", "// more\n")],
    verdict: "passed",
    tests: { passed: 2 },
    also: ({ result }) =>
      assert.deepEqual([...new Set(result.verification.checks.map(({ cwd }) => cwd))], ["apps/shop"]),
  }),
  verifies("a workspace is installed at its root, where a test script speaks for all members", {
    needs: ["npm"],
    files: {
      ...nodeWorkspace({ scripts: { test: "node --test packages/sum/sum.test.js" } }),
      ...under("packages/broken", BROKEN),
    },
    plan: [keepsSum("packages/sum/sum.js")],
    verdict: "passed",
    tests: { passed: 2 },
  }),
  verifies("with no test script at a workspace's root, a change that breaks a sibling is still caught", {
    needs: ["npm"],
    files: nodeWorkspace(),
    plan: [edit("packages/zero/index.js", "0", "1")],
    ...FAILS,
    tests: { failed: 2 },
  }),
  verifies("a project that the plan itself creates is verified", {
    needs: ["npm"],
    files: { "README.md": "# Demo\n" },
    plan: Object.entries(under("tool", nodeProject())).map(([path, content]) => create(path, content)),
    verdict: "passed",
    tests: { passed: 2 },
  }),
];

const customCommands = [
  verifies("counts and coverage come from the JUnit and LCOV reports that a verify command writes", {
    files: {
      ".gitignore": "coverage/\n",
      "check.sh": script(
        writes("junit.xml", junit({ one: "passed", two: "passed", three: "passed", four: "skipped" })),
        // 7 of 8 lines. The mean of the two files' rates would be 75.
        writes("coverage/lcov.info", lcov({ "big.js": [1, 4, 1, 1, 2, 1], "small.js": [3, 0] })),
      ),
    },
    plan: [create("big.js")],
    verify: "./check.sh",
    verdict: "passed",
    tests: { passed: 3, skipped: 1 },
    coverage: 87.5,
  }),
  verifies("reports from before the run are not counted", {
    files: { ".gitignore": "junit.xml\ncoverage/\n", "check.sh": script(PRINTS_TAP) },
    prepare: (_, repo) =>
      repo.write({ "junit.xml": junit({ old: "failure" }), "coverage/lcov.info": lcov({ "old.js": [1, 0] }) }),
    plan: [create("a.txt")],
    verify: "./check.sh",
    verdict: "passed",
    tests: { passed: 1 },
    also: ({ result }) => assert.equal(result.verification.coverage?.lines ?? null, null),
  }),
  verifies("what a verify command writes is neither a change nor committed", {
    files: { "version.txt": "1\n" },
    plan: [create("a.txt")],
    verify: "test -f a.txt && echo 2 > version.txt && mkdir out && echo built > out/app",
    verdict: "passed",
  }),
  verifies("a failing verify command is undone with the plan, and earlier work is as it was", {
    files: { ".gitignore": ".env\n", "app.txt": "one\n" },
    prepare: (_, repo) =>
      repo.sh("echo staged >> app.txt; git add app.txt; echo unstaged >> app.txt; echo KEY=1 > .env"),
    plan: [create("a.txt")],
    verify: "touch report.txt && echo KEY=2 > .env && rm app.txt && false",
    ...FAILS,
  }),
];

const verifySteps = [
  {
    name: "the schema names the verify action",
    run: async (t) => assert.match((await t.cli(["schema"])).stdout, /"verify"/),
  },
  verifies("a verify step checks the workspace as it is at that point", {
    files: { "state.txt": "one\n" },
    plan: [
      edit("state.txt", "one", "two"),
      { action: "verify", command: "cat state.txt >> ../seen.txt" },
      edit("state.txt", "two", "three"),
    ],
    verify: "none",
    also: ({ repo }) => assert.equal(repo.read("../seen.txt"), "two\n"),
  }),
  verifies("a verify step with no command runs the project's tests, and its failure stops the plan", {
    needs: ["npm"],
    files: nodeProject(),
    plan: [breaksSum("sum.js"), { action: "verify" }, edit("sum.js", "a - b", "b + a")],
    verify: null,
    error: "verification-failed",
    also({ result }) {
      assert.deepEqual(
        result.steps.map(({ status }) => status),
        ["passed", "failed", "skipped"],
      );
      assert.equal(result.error.step, 2);
    },
  }),
  verifies("each-step stops at the step that breaks the tests, although the next would fix them", {
    needs: ["npm"],
    files: nodeProject(),
    plan: [breaksSum("sum.js"), edit("sum.js", "a - b", "b + a")],
    verify: "each-step",
    ...FAILS,
    also: ({ result }) => assert.equal(result.steps[1].status, "skipped"),
  }),
];

const PER_STEP = ["--commit", "--commit-mode", "per-step"];
const STEPS = [
  create("a.txt", "first\n", { title: "Add a" }),
  { action: "read", path: "a.txt", title: "Look at a" },
  execute("echo made > b.txt", { title: "Generate b" }),
  edit("a.txt", "first", "second", { title: "Reword a" }),
];
const perStep = [
  {
    name: "per-step makes one commit for each step that changed something, named by its title",
    async run(t) {
      const repo = t.repo();
      const result = await t.run(repo, { title: "Whole plan", steps: STEPS }, PER_STEP);
      expectStatus(result, "applied");
      assert.deepEqual(subjects(repo), ["Add a", "Generate b", "Reword a"]);
      assert.deepEqual(
        result.commits.map(({ sha }) => committedPaths(repo, sha)),
        [["a.txt"], ["b.txt"], ["a.txt"]],
      );
      assert.equal(repo.git("show", "HEAD~2:a.txt"), "first");
      assert.equal(repo.git("status", "--porcelain"), "");
    },
  },
  {
    name: "per-step leaves no commit when a later step fails",
    async run(t) {
      const repo = t.repo();
      const before = snapshot(repo);
      const result = await t.run(repo, [...STEPS, execute("exit 1")], PER_STEP);
      expectStatus(result, "rolled-back", "command-failed");
      assert.deepEqual(result.commits, []);
      expectUnchanged(repo, before);
    },
  },
];

describeQuickCases({
  toolchains,
  node,
  nothingToTest,
  recordedTools,
  findingProjects,
  customCommands,
  verifySteps,
  perStep,
});
