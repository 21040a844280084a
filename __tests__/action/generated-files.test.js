// Ignored files that an earlier step or an install has generated, and what the checks see of them.
import { describe, expect } from "vitest";
import { Job } from "../support/action.js";
import { create, execute } from "../support/action-cases.js";
import { expectNoPush, expectOutcome } from "../support/action-checks.js";
import { dispatch } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedRepo } from "../support/forge.js";

const BUILD = "mkdir -p build && cp value build/value";
const FILES = { ".gitignore": "build/\nnode_modules/\n.yarn/\n/vendor/bundle\n", value: "1\n" };

async function run(t, files, earlier, inputs, options) {
  const job = new Job(t, dispatch(await hostedRepo(t, { ...FILES, ...files })), options);
  job.workspace.sh(earlier);
  return job.run(inputs);
}

describe("a plan that builds again what an earlier step has built", () => {
  const plan = [execute(`echo 2 > value; ${BUILD}`)];

  test.for([
    ["fails if the checks need the old bytes", "grep 1 build/value", "rolled-back", "verification-failed"],
    ["waits if they need the new ones", "grep 2 build/value", "rolled-back", "needs-confirmation"],
    ["lands if either will do", "test -f build/value", "applied", undefined],
  ])("%s", async ([, verify, status, code], { t }) => {
    expectOutcome(await run(t, {}, BUILD, { plan, verify }), status, code);
  });

  test("lands once that is accepted, and names the file", async ({ t }) => {
    const { result } = await run(t, {}, BUILD, { plan, verify: "grep 2 build/value", "assume-yes": true });
    expect([result.status, result.assumptions]).toEqual(["applied", [expect.stringContaining("build/value")]]);
  });

  test("lands where the checkpoint has no room for the old bytes", async ({ t }) => {
    const large = "mkdir -p build; head -c 2000000 /dev/urandom > build/large";
    const inputs = { plan: [create("a"), execute(large)], verify: "test -f build/large", "checkpoint-budget": 1 };
    expectOutcome(await run(t, {}, large, inputs), "applied");
  });
});

test("a folder that the plan deletes does not come back for its ignored files", async ({ t }) => {
  const inputs = { plan: [execute("rm -r old")], verify: "test ! -e old" };
  expectOutcome(await run(t, { "old/a": "a\n" }, "mkdir old/build; touch old/build/a", inputs), "applied");
});

test("checks that need a file step's edit of a package do not pass by themselves", async ({ t }) => {
  const plan = [create("a"), create("node_modules/b/index.js", "2\n", { overwrite: true })];
  const earlier = "mkdir -p node_modules/b; echo 1 > node_modules/b/index.js";
  const done = await run(t, { "package.json": "{}" }, earlier, { plan, verify: "grep 2 node_modules/b/index.js" });
  expectNoPush(done, "rolled-back", "needs-confirmation");
});

test("packages stay in a folder that also has a committed file", async ({ t }) => {
  const plan = [create("a"), execute("mkdir vendor/bundle; touch vendor/bundle/gem")];
  const files = { Gemfile: "\n", "vendor/.keep": "" };
  expectOutcome(await run(t, files, "true", { plan, verify: "test -f vendor/bundle/gem" }), "applied");
});

test("a file that is moved and edited is no copy of its build", async ({ t }) => {
  const plan = [execute("mkdir lib; git mv util lib; sed -i s/1/one/ lib/util")];
  expectOutcome(await run(t, { util: "1\n2\n3\n" }, "mkdir build; cp util build", { plan }), "applied");
});

describe("what an install builds is built anew from the commit", () => {
  const plan = [execute("echo 2 > value")];
  const manifest = (scripts, more) =>
    `${JSON.stringify({ name: "p", ...more, scripts: { ...scripts, test: "grep 2 build/value" } }, null, 2)}\n`;
  const withDependency = (scripts, folder = "") => ({
    [`${folder}package.json`]: manifest(scripts, { dependencies: { dep: "file:dep" } }),
    [`${folder}dep/package.json`]: JSON.stringify({ name: "dep", version: "1.0.0" }),
  });

  test.for(["install", "postinstall", "prepare"])("by npm's %s", async (script, { t }) => {
    expectOutcome(await run(t, withDependency({ [script]: BUILD }), "true", { plan, verify: "auto" }), "applied");
  });

  test("in the folder that a verify command goes to", async ({ t }) => {
    const files = withDependency({ postinstall: BUILD }, "web/");
    const steps = [execute("cd web; echo 2 > value; npm install --no-package-lock --no-audit")];
    expectOutcome(await run(t, files, "true", { plan: steps, verify: "cd web && npm test" }), "applied");
  });

  test("but not where scripts are turned off", async ({ t }) => {
    const files = { ...withDependency({ postinstall: "exit 1" }), ".npmrc": "ignore-scripts=true\n" };
    expectOutcome(await run(t, files, "mkdir build; echo 2 > build/value", { plan, verify: "auto" }), "applied");
  });

  test("by Yarn", async ({ t }) => {
    t.needs("yarn");
    const files = {
      "package.json": manifest({ postinstall: BUILD }),
      "yarn.lock": "",
      ".yarnrc.yml": "nodeLinker: node-modules\n",
    };
    const project = t.repo({ ...FILES, ...files });
    if (project.sh("yarn --version").startsWith("1.")) t.skip("needs a modern Yarn");
    project.sh("yarn install");
    const locked = { ...files, "yarn.lock": project.read("yarn.lock") };
    expectOutcome(await run(t, locked, "true", { plan, verify: "auto" }), "applied");
  });

  test("by uv", async ({ t }) => {
    t.needs("uv");
    const backend = `import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    os.system("${BUILD}")
    with zipfile.ZipFile(folder + "/p-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("p-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: p\\nVersion: 1\\n")
        wheel.writestr("p-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("p-1.dist-info/RECORD", "")
    return "p-1-py3-none-any.whl"
`;
    const files = {
      "backend.py": backend,
      "pyproject.toml": `[project]\nname = "p"\nversion = "1"\nrequires-python = ">=3.8"
[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n`,
      "uv.lock": `version = 1\nrequires-python = ">=3.8"\n[[package]]\nname = "p"\nversion = "1"\nsource = { editable = "." }\n`,
      "test_p.py": `import unittest\nclass T(unittest.TestCase):\n    def test_it(self): assert open("build/value").read() == "2\\n"\n`,
    };
    const { result } = await run(t, files, "true", { plan, verify: "auto" }, { env: { UV_OFFLINE: "1" } });
    expect([result.status, result.verification.status]).toEqual(["applied", "passed"]);
  });
});

describe("a package that the plan installs and does not declare is gone for the checks", () => {
  test.for(["true", "npm install --no-audit && git add package-lock.json && git commit -qm lock"])(
    "with npm, after %s",
    async (first, { t }) => {
      const files = {
        "package.json": JSON.stringify({ name: "p", scripts: { test: "test -e node_modules/dep" } }),
        "dep/package.json": JSON.stringify({ name: "dep", version: "1.0.0" }),
      };
      const plan = [
        create("a"),
        execute(first),
        execute("npm install --no-save --no-audit ./dep; ls node_modules/dep"),
      ];
      expectNoPush(await run(t, files, "true", { plan, verify: "auto" }), "rolled-back", "verification-failed");
    },
  );

  test("with pip", async ({ t }) => {
    t.needs("python3");
    const files = {
      "requirements.txt": "pip\n",
      "test_p.py": "import unittest, dep\nclass T(unittest.TestCase):\n    def test_it(self): pass\n",
    };
    const plan = [
      create("a"),
      execute('touch "$(echo "$VIRTUAL_ENV"/lib/*/site-packages)/dep.py"; python3 -c "import dep"'),
    ];
    expectNoPush(await run(t, files, "true", { plan, verify: "auto" }), "rolled-back", "verification-failed");
  });
});
