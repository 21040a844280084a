// The package managers and Gradle, for real. Each project's lockfile is made by the tool itself.
import { existsSync } from "node:fs";
import { expect } from "vitest";
import {
  breaksSum,
  edit,
  execute,
  FAILS,
  javaProject,
  keepsSum,
  nodeWorkspace,
  offerWheel,
  pythonProject,
  verifies,
} from "../support/projects.js";
import { describeQuickCases } from "../support/quick-cases.js";

/** Leaves the repository as a fresh checkout has it: with the lockfile, and with nothing installed. */
const lock = (repo, command) => repo.sh(`${command} && git add -A && git commit -qm lock && git clean -qfdx`);

const isClean = ({ repo }) => expect(repo.git("status", "--porcelain")).toBe("");
const ONE_FAILS = { ...FAILS, tests: { passed: 1, failed: 1 } };

const SUM = "packages/sum/sum.js";

function workspaceOf(manager, command, files, root) {
  const members = nodeWorkspace(root);
  const manifest = "packages/sum/package.json";
  members[manifest] = members[manifest].replace('"@demo/zero": "1.0.0"', '"@demo/zero": "workspace:*"');
  return {
    needs: [manager],
    files: { ...members, ".gitignore": "node_modules\n", ...files },
    prepare: (_, repo) => lock(repo, command),
  };
}

const PNPM_FILES = { "pnpm-workspace.yaml": "packages: [packages/*]\n" };
const pnpm = workspaceOf("pnpm", "pnpm install", PNPM_FILES);
const pnpmFromRoot = workspaceOf("pnpm", "pnpm install", PNPM_FILES, { scripts: { test: "pnpm -r test" } });
const yarn = workspaceOf("yarn", "yarn install", { ".gitignore": ".yarn\n.pnp.*\n" });

const bun = workspaceOf("bun", "bun install");

const LINKED = {
  ".gitignore": "node_modules\n",
  "package.json": '{ "scripts": { "test": "node -e \\"require(\'dep\')\\"" }, "dependencies": { "dep": "file:dep" } }',
  "dep/package.json": '{ "name": "dep", "version": "1.0.0" }',
  "dep/index.js": "\n",
};

const javascript = [
  verifies("without a lockfile, the tests do not find a package that the plan has taken out", {
    files: LINKED,
    prepare: (_, repo) => repo.sh("npm install --no-package-lock --offline"),
    plan: [edit("package.json", ', "dependencies": { "dep": "file:dep" }', "")],
    ...FAILS,
  }),
  ...Object.entries({ pnpm, yarn }).flatMap(([name, project]) => [
    verifies(`a workspace of ${name} is installed at its root, and its members are tested`, {
      ...project,
      plan: [keepsSum(SUM)],
      verdict: "passed",
      tests: { passed: 2 },
      also: isClean,
    }),
    verifies(`${name} holds a plan to the lockfile`, {
      ...project,
      plan: [edit("packages/sum/package.json", '"@demo/zero": "workspace:*"', "")],
      ...FAILS,
      also: ({ result }) => expect(result.verification.checks.at(-1).command).toMatch(/ install /),
    }),
  ]),
  verifies("a workspace of Bun is installed by Bun, which runs the members' scripts", {
    ...bun,
    plan: [breaksSum(SUM)],
    ...ONE_FAILS,
    also: ({ result }) =>
      expect(result.verification.checks.map(({ command }) => command)).toEqual(
        expect.arrayContaining(["bun install --frozen-lockfile", "bun run test"]),
      ),
  }),
  verifies("the failing test of a member is named, when pnpm runs it from the root", {
    ...pnpmFromRoot,
    plan: [breaksSum(SUM)],
    ...ONE_FAILS,
    failing: ["adds two numbers"],
  }),
];

const { "requirements.txt": _, ...calculator } = pythonProject;
const PROJECT = '[project]\nname = "demo"\nversion = "1"\nrequires-python = ">=3.9"\n';
const needsZero = edit("calc.py", "a + b", 'a + b + __import__("zero").ZERO');

const uv = {
  needs: ["uv"],
  files: { ...calculator, "pyproject.toml": `${PROJECT}[dependency-groups]\ntest = ["zero"]\n` },
  prepare(t, repo) {
    offerWheel(t);
    lock(repo, "uv lock");
  },
};

const poetry = {
  needs: ["poetry"],
  files: calculator,
  prepare(t, repo) {
    const group = `[tool.poetry.group.test.dependencies]\nzero = { path = "${offerWheel(t)}" }\n`;
    repo.write({ "pyproject.toml": `${PROJECT}[tool.poetry]\npackage-mode = false\n${group}` });
    lock(repo, "poetry lock");
  },
};

const python = Object.entries({ uv, Poetry: poetry }).flatMap(([name, project]) => [
  verifies(`${name} installs the test group outside the workspace, and later commands have it too`, {
    ...project,
    plan: [needsZero, { action: "verify" }, execute("python3 -c 'import zero'")],
    verdict: "passed",
    tests: { passed: 2 },
    also: ({ repo }) => expect(repo.has(".venv")).toBe(false),
  }),
  verifies(`under ${name}, a failing test is named`, {
    ...project,
    plan: [breaksSum("calc.py")],
    ...ONE_FAILS,
    failing: ["test_two_numbers"],
  }),
]);

const member = (name, more = "") => `${PROJECT.replace("demo", name)}${more}`;
const sameNameTest = (text) => `def test_it():\n    ${text}\n`;

python.push(
  verifies("a uv workspace is installed once, and each member's tests run in its own folder", {
    needs: ["uv"],
    files: {
      "pyproject.toml": member("root", '[tool.uv.workspace]\nmembers = ["a", "b"]\n'),
      "a/pyproject.toml": member("a"),
      "a/limit.txt": "5\n",
      "a/test_it.py": sameNameTest("assert open('limit.txt').read()"),
      "b/pyproject.toml": member("b", 'dependencies = ["zero"]\n'),
      "b/test_it.py": sameNameTest("assert int(open('../a/limit.txt').read()) == 5 + __import__('zero').ZERO"),
    },
    prepare: uv.prepare,
    plan: [edit("a/limit.txt", "5", "6")],
    ...ONE_FAILS,
    also: ({ result }) => expect(result.verification.tests.failures[0].message).toContain("6 =="),
  }),
);

const JUNIT = ["junit4", "hamcrest"].map((name) => `/usr/share/java/${name}.jar`);
const { "src/test/java/SumTest.java": sumTest, ...untested } = javaProject;

const gradleWith = (sources) => ({
  needs: ["gradle", "javac"],
  files: {
    "settings.gradle": "rootProject.name = 'demo'\n",
    "build.gradle": `plugins { id 'java' }\ndependencies { testImplementation files(${JUNIT.map((jar) => `'${jar}'`)}) }\n`,
    ...sources,
  },
  prepare(t) {
    if (!JUNIT.every(existsSync)) t.skip("needs Debian's junit4");
    t.env.GRADLE_USER_HOME = t.folder("gradle");
  },
});

const gradle = [
  verifies("Gradle's failing tests are counted and named", {
    ...gradleWith(javaProject),
    plan: [breaksSum("src/main/java/Sum.java")],
    ...ONE_FAILS,
    failing: ["addsTwoNumbers"],
  }),
  verifies("a Gradle project with no test is unverified, and its build stays out of the commit", {
    ...gradleWith(untested),
    plan: [keepsSum("src/main/java/Sum.java")],
    verdict: "unverified",
  }),
];

describeQuickCases({ javascript, python, gradle });
