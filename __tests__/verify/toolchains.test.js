// Verdicts that are easy to get wrong, and the project types that only a real toolchain can show.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import {
  breaksSum,
  create,
  edit,
  execute,
  FAILS,
  goProject,
  javaProject,
  junit,
  keepsSum,
  manifest,
  needsPytest,
  nodeProject,
  offerWheel,
  pythonProject,
  script,
  under,
  verifies,
  writes,
} from "../support/projects.js";
import { describeQuickCases } from "../support/quick-cases.js";
import { Repo } from "../support/sandbox.js";

const check = (...lines) => ({
  files: { "check.sh": script(...lines) },
  plan: [create("a.txt")],
  verify: "./check.sh",
});
const warns =
  (pattern) =>
  ({ result }) =>
    expect(result.warnings).toContainEqual(expect.stringMatching(pattern));

const reports = [
  verifies("a malformed report is a warning, and the verdict stands", {
    ...check("echo '<testsuite><testcase' > junit.xml"),
    verdict: "passed",
    also: warns(/junit\.xml was not read/),
  }),
  verifies("a huge report is a warning, and the verdict stands", {
    ...check("truncate -s 21M TEST-a.xml"),
    verdict: "passed",
    also: warns(/over 20 MiB/),
  }),
  verifies("a test that two reports tell of counts once", {
    ...check(
      writes("junit.xml", junit({ a: "passed" })),
      writes("out/TEST-a.xml", junit({ a: "passed", b: "passed" })),
    ),
    tests: { passed: 2 },
  }),
  verifies("coverage comes from a Cobertura report", {
    ...check(
      writes(
        "coverage.xml",
        '<coverage><class filename="a"><lines><line number="1" hits="2"/><line number="2" hits="0"/></lines></class></coverage>',
      ),
    ),
    coverage: 50,
  }),
  verifies("a tracked file that a check rewrites is named", {
    ...check("echo '# more' >> check.sh; exit"),
    verdict: "passed",
    also: warns(/Verification changed check\.sh/),
  }),
  verifies("a runner that finds no test does not excuse another that fails", {
    ...check("echo 'No tests found, exiting with code 1'; echo 'AssertionError: 1 == 2'; exit 1"),
    ...FAILS,
  }),
  verifies("a runner that finds no test after a build that passed is unverified", {
    files: { jest: script("echo 'No tests found, exiting with code 1'; exit 1") },
    plan: [create("a.txt")],
    prepare: (t, repo) => Object.assign(t.env, { PATH: `${repo.dir}:${t.env.PATH}` }),
    verify: "ls && jest",
    verdict: "unverified",
  }),
  verifies("a test that a report marks as not run is skipped", {
    ...check(writes("junit.xml", '<testsuite><testcase name="a" status="notrun"/></testsuite>')),
    verdict: "unverified",
    tests: { skipped: 1 },
  }),
  verifies("a todo test that throws is skipped", {
    ...check(
      writes(
        "junit.xml",
        '<testsuites><testcase name="a"/><testcase name="b"><skipped type="todo"/><failure/></testcase></testsuites>',
      ),
    ),
    tests: { passed: 1, skipped: 1 },
  }),
  verifies("a package.json that only says how to load modules is no project", {
    files: { ...nodeProject(), "lib/package.json": '{"type": "commonjs", "sideEffects": false}' },
    plan: [create("lib/a.js")],
    tests: { passed: 2 },
  }),
  verifies("what a check built stays out of the change when a later step stops ignoring it", {
    files: { ".gitignore": "dist\n" },
    plan: [{ action: "verify", command: "mkdir dist && touch dist/out.js" }, edit(".gitignore", "dist", "other")],
    verify: "none",
  }),
];

/** An npm that fails on the network at first, and counts its calls. */
function flakyNpm(t) {
  const bin = new Repo(t.folder("bin"));
  bin.write({
    npm: script(
      `echo "$1" >> ${t.root}/calls`,
      `test "$1" = install && test $(wc -l < ${t.root}/calls) -gt 1 && exit`,
      "echo ECONNRESET; exit 1",
    ),
  });
  t.env.PATH = `${bin.dir}:${t.env.PATH}`;
}

const installs = [
  verifies("an install that fails on the network is tried again, and a test is not", {
    files: nodeProject({ dependencies: { left: "1" } }),
    prepare: flakyNpm,
    plan: [keepsSum("sum.js")],
    ...FAILS,
    also: ({ repo }) => expect(repo.read("../calls")).toBe("install\ninstall\ntest\n"),
  }),
  verifies("a dependency that the plan removes is gone from node_modules for the tests", {
    files: {
      ".gitignore": "node_modules\n",
      "package.json": manifest({ scripts: { test: `node -r zero -e 0` }, dependencies: { zero: "file:zero" } }),
      ...under("zero", { "package.json": manifest({ name: "zero" }), "index.js": "" }),
    },
    prepare: (_, repo) => repo.sh("npm install && git add -A && git commit -qm lock"),
    plan: [execute("npm uninstall zero --package-lock-only")],
    ...FAILS,
  }),
  verifies("beside Yarn 1, a command gets a later Yarn where its folder asks for one", {
    files: { "new/package.json": manifest({ packageManager: "yarn@4.9.2" }), "new/src/a": "" },
    prepare(t) {
      const bin = new Repo(t.folder("bin"));
      bin.write({ corepack: script("echo later"), yarn: script("echo 1.22.22") });
      t.env.PATH = `${bin.dir}:${t.env.PATH}`;
    },
    plan: [execute("yarn -v; cd new/src; yarn -v"), create("a.txt")],
    verify: "none",
    also: ({ result }) => expect(result.steps[0].stdout).toBe("1.22.22\nlater\n"),
  }),
  verifies("a missing pnpm comes through corepack, for the plan's commands too", {
    hide: ["pnpm", "corepack"],
    files: { "package.json": manifest({ scripts: { test: "x" } }), "pnpm-lock.yaml": "" },
    prepare(t) {
      const bin = new Repo(t.folder("bin"));
      bin.write({ corepack: script(`echo "$1 $2" >> ${t.root}/calls`) });
      t.env.PATH = `${bin.dir}:${t.env.PATH}`;
    },
    plan: [execute("pnpm add left"), create("a.txt")],
    also: ({ repo }) => expect(repo.read("../calls")).toBe("pnpm add\npnpm install\npnpm test\n"),
  }),
];

const POM = `<project><modelVersion>4.0.0</modelVersion><groupId>demo</groupId><artifactId>demo</artifactId><version>1</version>
<properties><maven.compiler.release>17</maven.compiler.release></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
<build><plugins>${Object.entries({ compiler: "3.10.1", resources: "3.3.0", surefire: "2.22.3" })
  .map(
    ([name, version]) => `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`,
  )
  .join("")}</plugins></build></project>`;

const realTools = [
  verifies("a Python project's test group is installed outside the workspace", {
    files: { ...pythonProject, "pyproject.toml": '[project]\nname = "demo"\n[dependency-groups]\ntest = ["zero"]\n' },
    prepare: offerWheel,
    plan: [edit("calc.py", "a + b", 'a + b + __import__("zero").ZERO')],
    verdict: "passed",
    tests: { passed: 2 },
    also: ({ repo }) => expect(repo.git("status", "--porcelain")).toBe(""),
  }),
  verifies("bytecode that a step left does not hide a later edit", {
    files: pythonProject,
    prepare: needsPytest,
    plan: [
      execute("touch -d 2020-01-01 calc.py && python3 -c 'import calc'"),
      breaksSum("calc.py"),
      execute("touch -d 2020-01-01 calc.py"),
    ],
    ...FAILS,
  }),
  verifies("nor does it hide one from a verify command", {
    needs: ["python3"],
    files: { "n.py": "N = 1\n" },
    plan: [
      execute("touch -d 2020-01-01 n.py && python3 -c 'import n' && echo 'N = 2' > n.py && touch -d 2020-01-01 n.py"),
    ],
    verify: "python3 -c 'import n; assert n.N == 1'",
    ...FAILS,
  }),
  verifies("nor does it hide a file step's edit from the next command", {
    needs: ["python3"],
    files: {},
    plan: [
      create("n.py", "N = 1\n"),
      ...[1, 2, 3].flatMap((n) => [
        execute(`python3 -c 'import n; assert n.N == ${n}'`),
        edit("n.py", `${n}`, `${n + 1}`),
      ]),
    ],
    verify: "none",
  }),
  verifies("a change to one module of a go.work is held against the others", {
    needs: ["go"],
    files: {
      "go.work": "go 1.18\n\nuse (\n\t./lib\n\t./app // the program\n)\n",
      ...under("lib", { "go.mod": "module example.com/lib\n\ngo 1.18\n", "lib.go": "package lib\n\nconst One = 1\n" }),
      ...under("app", {
        "go.mod": "module example.com/app\n\ngo 1.18\n",
        "app.go": 'package app\n\nimport "example.com/lib"\n\nconst Two = lib.One + 1\n',
      }),
    },
    plan: [edit("lib/lib.go", "One", "Uno")],
    ...FAILS,
    also: ({ result }) => expect(result.error.message).toMatch(/go build .* in app/),
  }),
  verifies("a Go project whose only package is a program is built", {
    needs: ["go"],
    files: { "go.mod": goProject["go.mod"], ...under("server", { "main.go": "package main\n\nfunc main() {}\n" }) },
    plan: [create("a.txt")],
    verdict: "unverified",
  }),
  verifies("Maven's failing tests are counted and named", {
    needs: ["mvn", "javac"],
    files: {
      "pom.xml": POM,
      ...javaProject,
    },
    prepare(t, repo) {
      if (!existsSync("/usr/share/maven-repo/org/apache/maven/plugins/maven-surefire-plugin/2.22.3")) {
        t.skip("needs Debian 12's Maven plugins");
      }
      repo.sh(`cp -rs /usr/share/maven-repo ${t.root}/m2`);
      repo.write({ ".mvn/maven.config": `-o -Dmaven.repo.local=${t.root}/m2\n` });
    },
    plan: [breaksSum("src/main/java/Sum.java")],
    ...FAILS,
    tests: { passed: 1, failed: 1 },
    failing: ["addsTwoNumbers"],
  }),
  verifies("a .NET solution that builds and has no test is unverified, although dotnet test exits 0", {
    needs: ["dotnet"],
    files: {
      "Demo.slnx": '<Solution><Project Path="app/App.csproj" /></Solution>\n',
      "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>\n",
    },
    prepare(t, repo) {
      Object.assign(t.env, {
        DOTNET_ROOT: process.env.DOTNET_ROOT,
        DOTNET_CLI_TELEMETRY_OPTOUT: "1",
        DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
      });
      const framework = `net${repo.sh("dotnet --version").split(".")[0]}.0`;
      repo.write({
        [join("app", "App.csproj")]:
          `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>${framework}</TargetFramework></PropertyGroup></Project>\n`,
      });
      repo.sh("git add -A && git commit -qm app");
    },
    plan: [create("app/Sum.cs", "class Sum {}\n")],
    verdict: "unverified",
    also: ({ result }) => expect(result.verification.checks.at(-1).command).toMatch(/^dotnet test Demo\.slnx/),
  }),
];

describeQuickCases({ reports, installs, realTools });
