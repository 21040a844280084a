// Small projects, test reports and recording tools for the verification cases, and the one check that they all share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { expectStatus, Repo } from "./sandbox.js";
import { expectUnchanged, snapshot } from "./snapshot.js";

// No project here needs a download, so the toolchains are told to try none.
const OFFLINE = {
  npm_config_offline: "true",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
  COREPACK_ENABLE_NETWORK: "0",
  PIP_NO_INDEX: "1",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  UV_OFFLINE: "1",
  POETRY_KEYRING_ENABLED: "false",
  YARN_ENABLE_NETWORK: "0",
  YARN_ENABLE_TELEMETRY: "0",
  CARGO_NET_OFFLINE: "true",
  RUSTUP_AUTO_INSTALL: "0",
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"), // A case has a HOME of its own, with no toolchain in it.
  GOCACHE: join(tmpdir(), "agent-run-tests-go-cache"), // Shared, since Go first compiles its standard library.
  GOPROXY: "off",
  GOTOOLCHAIN: "local",
};

export const create = (path, content = "new\n", more = {}) => ({ action: "create", path, content, ...more });
export const edit = (path, find, replace, more = {}) => ({ action: "edit", path, find, replace, ...more });
export const execute = (command, more = {}) => ({ action: "execute", command, ...more });

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
export const manifest = (more) => `${JSON.stringify({ name: "demo", version: "1.0.0", ...more }, null, 2)}\n`;
export const nodeTests = (...lines) =>
  ['const assert = require("node:assert");', 'const { describe, test } = require("node:test");', ...lines, ""].join(
    "\n",
  );

// In each project, two tests pass until `a + b` becomes `a - b`. Then the one about two numbers fails.
export const nodeProject = (more = {}) => ({
  "package.json": manifest({ scripts: { test: "node --test" }, ...more }),
  "sum.js": "exports.sum = (a, b) => a + b;\n",
  "sum.test.js": nodeTests(
    'const { sum } = require("./sum.js");',
    'test("adds zero", () => assert.equal(sum(2, 0), 2));',
    'test("adds two numbers", () => assert.equal(sum(2, 3), 5));',
  ),
});

/** npm workspaces in which `sum` is tested and needs `zero`, which has no tests. `root` goes into the root's manifest. */
export const nodeWorkspace = (root = {}) => ({
  "package.json": manifest({ private: true, workspaces: ["packages/*"], ...root }),
  ...under("packages/zero", { "package.json": manifest({ name: "@demo/zero" }), "index.js": "module.exports = 0;\n" }),
  ...under("packages/sum", {
    ...nodeProject({ name: "@demo/sum", dependencies: { "@demo/zero": "1.0.0" } }),
    "sum.js": 'exports.sum = (a, b) => a + b + require("@demo/zero");\n',
  }),
});

export const pythonProject = {
  "requirements.txt": "",
  "calc.py": "def add(a, b):\n    return a + b\n",
  "test_calc.py": `from calc import add

def test_zero():
    assert add(2, 0) == 2

def test_two_numbers():
    assert add(2, 3) == 5
`,
};

export const rustProject = {
  "Cargo.toml": '[package]\nname = "demo"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": `pub fn add(a: i32, b: i32) -> i32 { a + b }
#[test] fn adds_zero() { assert_eq!(add(2, 0), 2) }
#[test] fn adds_two_numbers() { assert_eq!(add(2, 3), 5) }
`,
};

export const goProject = {
  "go.mod": "module example.com/demo\n\ngo 1.18\n",
  "add.go": "package demo\n\nfunc Add(a, b int) int { return a + b }\n",
  "add_test.go": `package demo

import "testing"

func TestZero(t *testing.T)       { if Add(2, 0) != 2 { t.Error("wrong sum") } }
func TestTwoNumbers(t *testing.T) { if Add(2, 3) != 5 { t.Error("wrong sum") } }
`,
};

export const javaProject = {
  "src/main/java/Sum.java": "class Sum { static int of(int a, int b) { return a + b; } }\n",
  "src/test/java/SumTest.java": `import org.junit.*;
public class SumTest {
  @Test public void addsZero() { Assert.assertEquals(2, Sum.of(2, 0)); }
  @Test public void addsTwoNumbers() { Assert.assertEquals(5, Sum.of(2, 3)); }
}\n`,
};

export const keepsSum = (path) => edit(path, "a + b", "b + a");
export const breaksSum = (path) => edit(path, "a + b", "a - b");

/** A JUnit report of `{ test name: "passed" | "failure" | "error" | "skipped" }`. */
export function junit(tests, suite = "SumTest") {
  const count = (kind) => Object.values(tests).filter((each) => each === kind).length;
  const cases = Object.entries(tests).map(([name, kind]) => {
    const start = `  <testcase classname="${suite}" name="${name}" time="0.01"`;
    return kind === "passed" ? `${start}/>` : `${start}><${kind} message="expected 5"/></testcase>`;
  });
  const totals = `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return [`<testsuite name="${suite}" ${totals}>`, ...cases, "</testsuite>"].join("\n");
}

/** A TRX report of `{ test name: "Passed" | "Failed" }`. */
export function trx(tests) {
  const total = Object.keys(tests).length;
  const failed = Object.values(tests).filter((outcome) => outcome === "Failed").length;
  const why = "<Output><ErrorInfo><Message>expected 5</Message></ErrorInfo></Output>";
  const results = Object.entries(tests).map(
    ([name, outcome]) =>
      `<UnitTestResult testName="${name}" outcome="${outcome}">${outcome === "Failed" ? why : ""}</UnitTestResult>`,
  );
  return `<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010">
<Results>${results.join("\n")}</Results>
<ResultSummary outcome="${failed ? "Failed" : "Completed"}">
<Counters total="${total}" executed="${total}" passed="${total - failed}" failed="${failed}" error="0" notExecuted="0" />
</ResultSummary></TestRun>`;
}

/** An LCOV report of `{ source file: how often each of its lines ran }`. */
export const lcov = (files) =>
  Object.entries(files)
    .flatMap(([file, hits]) => [
      `SF:${file}`,
      ...hits.map((count, at) => `DA:${at + 1},${count}`),
      `LF:${hits.length}\nLH:${hits.filter(Boolean).length}\nend_of_record`,
    ])
    .join("\n");

/** Shell lines that write a file. */
export const writes = (path, text) => `mkdir -p "${dirname(path)}"\ncat > "${path}" <<'END'\n${text}\nEND`;
export const script = (...lines) => ["#!/bin/sh", ...lines, ""].join("\n");

// Tools that cannot work without a registry are played by scripts. Each of these words makes the real tool run tests.
const RECORDED_TOOLS = {
  npm: { version: "10.9.0", testWords: ["test"] },
  pnpm: { version: "9.15.0", testWords: ["test"] },
  yarn: { version: "1.22.22", testWords: ["test"] },
  dotnet: { version: "8.0.404", testWords: ["test"] },
  mvn: { version: "Apache Maven 3.9.9", testWords: ["test", "verify", "package", "install"] },
  gradle: { version: "Gradle 8.12", testWords: ["test", "check", "build"] },
  "wrapped-gradle": { version: "Gradle 8.12", testWords: ["test", "check", "build"] },
};

export const gradleWrapper = {
  gradlew: script('exec wrapped-gradle "$@"'),
  "gradle/wrapper/gradle-wrapper.properties": "distributionBase=GRADLE_USER_HOME\n",
};
export const PRINTS_TAP = String.raw`printf 'TAP version 13\nok 1 - adds\n1..1\n# tests 1\n# pass 1\n# fail 0\n'`;

/** Puts `{ tool: shell lines for when it is asked to test }` first on the PATH. Returns a reader of the calls they got. */
function recordTools(t, tools) {
  const bin = t.folder("tools");
  const log = join(bin, "calls.log");
  writeFileSync(log, "");
  for (const [tool, onTest] of Object.entries(tools)) {
    const { version, testWords } = RECORDED_TOOLS[tool];
    const text = script(
      'case " $* " in',
      `  " --version " | " -v " | " --info ") echo "${version}"; exit 0 ;;`,
      '  *skipTests* | *" -x test "*) tests=no ;;',
      `  ${testWords.map((word) => `*" ${word} "* | *":${word} "*`).join(" | ")}) tests=yes ;;`,
      "  *) tests=no ;;",
      "esac",
      `echo "${tool}|$tests|$(pwd -P)|$*" >> "${log}"`,
      '[ "$tests" = yes ] || exit 0',
      onTest,
    );
    writeFileSync(join(bin, tool), text, { mode: 0o755 });
  }
  t.env.PATH = `${bin}${delimiter}${t.env.PATH}`;
  const parse = ([tool, tests, cwd, args]) => ({ tool, tests: tests === "yes", cwd, args });
  return () =>
    readFileSync(log, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => parse(line.split("|")));
}

/** Takes programs off the PATH: each folder that holds one gives way to links to everything else in it. */
function hidePrograms(t, programs) {
  const without = (folder) => {
    if (!programs.some((program) => existsSync(join(folder, program)))) return folder;
    const links = t.folder("path");
    for (const name of readdirSync(folder)) {
      if (!programs.includes(name)) symlinkSync(join(folder, name), join(links, name));
    }
    return links;
  };
  t.env.PATH = [...new Set(t.env.PATH.split(delimiter))].map(without).join(delimiter);
}

const succeeds = (t, program, ...args) => spawnSync(program, args, { env: t.env }).status === 0;

export function needsPytest(t) {
  if (!succeeds(t, "python3", "-c", "import pytest")) t.skip("needs python3 with pytest");
}

const MAKE_WHEEL = String.raw`import zipfile
with zipfile.ZipFile("zero-1-py3-none-any.whl", "w") as wheel:
    wheel.writestr("zero.py", "ZERO = 0\n")
    wheel.writestr("zero-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: zero\nVersion: 1\n")
    wheel.writestr("zero-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    wheel.writestr("zero-1.dist-info/RECORD", "")`;

/** Lets pip and uv find the package `zero`, with no index. Returns the path of its wheel. */
export function offerWheel(t) {
  needsPytest(t);
  const wheels = new Repo(t.folder("wheels"), t.env);
  wheels.write({ "make.py": MAKE_WHEEL });
  if (wheels.sh("python3 make.py; python3 -m pip --version || echo missing") === "missing") {
    t.skip("needs python3 with pip");
  }
  Object.assign(t.env, { PIP_FIND_LINKS: wheels.dir, UV_FIND_LINKS: wheels.dir });
  return wheels.path("zero-1-py3-none-any.whl");
}

/** Makes the PATH's Python one that has the standard library and nothing else. */
export function barePython(t) {
  const venv = t.folder("python");
  if (!succeeds(t, "python3", "-m", "venv", "--without-pip", venv)) t.skip("needs python3 with venv");
  hidePrograms(t, ["pytest", "py.test"]);
  t.env.PATH = `${join(venv, "bin")}${delimiter}${t.env.PATH}`;
}

export const changedPaths = (result) => result.changes.map(({ path }) => path).sort();
export const committedPaths = (repo, commit = "HEAD") =>
  repo.git("show", "--name-only", "--no-renames", "--format=", commit).split("\n").sort();
export const subjects = (repo) => repo.git("log", "--reverse", "--format=%s").split("\n").slice(1);

function expectReport({ tests, coverage }, row) {
  if (row.tests) {
    const counts = { passed: tests?.passed, failed: tests?.failed, skipped: tests?.skipped };
    assert.deepEqual(counts, { passed: 0, failed: 0, skipped: 0, ...row.tests });
  }
  const names = tests?.failures?.map(({ name }) => name) ?? [];
  for (const name of row.failing ?? []) {
    assert.ok(
      names.some((each) => each.includes(name)),
      `${name} is not among [${names}]`,
    );
  }
  if (row.coverage) assert.equal(coverage?.lines, row.coverage);
}

/**
 * A case that runs `plan` with `--commit --verify <verify>` on a repository of `files`.
 * With `verdict`, the plan must stand and its one commit hold only `changes` (by default, the paths that its steps name).
 * With `error`, everything must be put back. `tests`, `failing` and `coverage` are what the result must report.
 * `needs`, `hide`, `tools` and `prepare` shape the machine; `also` asserts the rest.
 */
export function verifies(name, row) {
  const { files, plan, verify = "auto", verdict, error } = row;
  const run = async (t) => {
    Object.assign(t.env, OFFLINE);
    t.needs(...(row.needs ?? []));
    if (row.hide) hidePrograms(t, row.hide);
    const calls = recordTools(t, row.tools ?? {});
    const repo = t.repo(files);
    row.prepare?.(t, repo);
    const before = snapshot(repo);
    const result = await t.run(repo, plan, ["--commit", ...(verify ? ["--verify", verify] : [])]);
    if (error) {
      expectStatus(result, "rolled-back", error);
      expectUnchanged(repo, before);
    } else {
      const changes = row.changes ?? [...new Set(plan.flatMap((step) => step.path ?? []))].sort();
      expectStatus(result, "applied");
      assert.deepEqual(changedPaths(result), changes);
      assert.deepEqual(committedPaths(repo), changes);
    }
    if (verdict) assert.equal(result.verification.status, verdict);
    expectReport(result.verification, row);
    row.also?.({ result, repo, calls: calls() });
  };
  return { name, run };
}

export const FAILS = { error: "verification-failed", verdict: "failed" };

/** Asserts that this package manager, and no other, installed in `folder`, then built, then tested. */
export function expectInstallBuildTest(calls, tool, folder) {
  const seen = calls.map((call) => `${call.tool} ${call.args}`).join("; ");
  assert.ok(
    calls.every((call) => call.tool === tool),
    `expected only ${tool}: ${seen}`,
  );
  // Yarn with no word after it installs too.
  const install = calls.findIndex(({ args }) => /(^| )(install|i)( |$)/.test(args) || !/(^| )[a-z]/.test(args));
  const build = calls.findIndex(({ args }) => /(^| )build( |$)/.test(args));
  const test = calls.findIndex(({ tests }) => tests);
  assert.ok(install >= 0 && install < build && build < test, `expected install, build, test: ${seen}`);
  assert.equal(calls[install].cwd, folder);
}
