// What lands is all that the plan changed, and a verdict is about the tree that lands.
import { statSync, utimesSync } from "node:fs";
import { describe, expect } from "vitest";
import { begin, run } from "../../src/index.js";
import { stepFromCall } from "../../src/plan/step.js";
import { test } from "../support/cases.js";
import { expectStatus } from "../support/sandbox.js";
import { expectUnchanged, snapshot } from "../support/snapshot.js";
import { copy, create, edit, execute, move, read, remove } from "../support/steps.js";
import { committed, FAIL } from "../support/transaction.js";

const FILES = { ".gitignore": ".env\nout/\n", "README.md": "# Demo\n", "app/main.js": "one\n" };
const VERIFY = { action: "verify", command: "true" };
const SUBMODULE = `git init -q ../library; git -C ../library commit -q --allow-empty -m first
  git -c protocol.file.allow=always submodule -q add "$PWD/../library" vendor; git commit -qm vendor`;

/** Runs the steps, with a commit unless told otherwise, after the shell text `state`. A failure must leave no trace. */
async function outcome(t, steps, { state = "", ...options } = {}) {
  const repo = t.repo(FILES);
  repo.sh(state);
  const before = snapshot(repo);
  const result = await run(JSON.stringify(steps), { cwd: repo.dir, env: t.env, commit: true, ...options });
  if (result.error) expectUnchanged(repo, before);
  return { ...result, repo };
}

describe("a verdict", () => {
  test("names the tree of the last commit", async ({ t }) => {
    const { verification, repo } = await outcome(t, [create("a")], { verify: "true" });
    expect(verification).toMatchObject({ status: "passed", tree: repo.git("rev-parse", "HEAD^{tree}") });
  });

  test.for([
    ["an edit after the verify step", [VERIFY, edit("README.md", "Demo", "New")], "none", "README.md"],
    ["a file that only the index has lost", [execute("git rm -q --cached app/main.js")], "true", "app/main.js"],
    ["a mode that only the index has", [execute("git add --chmod=+x README.md")], "true", "README.md"],
  ])("does not hold for %s", async ([, steps, verify, path], { t }) => {
    const { verification, warnings, repo } = await outcome(t, steps, { verify });
    expect(verification).toMatchObject({ status: "unverified", untested: [path] });
    expect([warnings.join(), committed(repo)]).toEqual([
      expect.stringContaining(path),
      [expect.stringContaining(path)],
    ]);
  });

  test("comes with a warning of an ignored file that only the checks saw", async ({ t }) => {
    const { warnings } = await outcome(t, [create("a"), execute("touch .env"), VERIFY, remove(".env")]);
    expect(warnings).toEqual([expect.stringMatching(/\.env.*the tests could see it/)]);
  });

  test("holds again when a later change has been taken back", async ({ t }) => {
    const { verification } = await outcome(t, [create("a"), VERIFY, create("b"), remove("b")]);
    expect(verification.status).toBe("passed");
  });

  test.for([
    ["an ignored file that a command wrote", [execute("mkdir out; echo x > out/x; echo a > a")], "", /out/],
    ["a source file that went into an ignored folder", [execute("mkdir out; mv app/main.js out")], "", /out\/main\.js/],
    ["a staged artifact", [execute("mkdir .tox; touch .tox/x a; git add -A")], "", /staged \.tox\/x/],
    ["an empty folder", [execute("mkdir hollow; echo a > a")], "", /empty folder hollow/],
    ["earlier work", [create("a")], "echo mine >> README.md", /earlier.*README\.md/],
    ["line ends that git takes away", [create("a", "a\r\n")], "git config core.autocrlf input", /other bytes in a /],
  ])("comes with a warning of %s", async ([, steps, state, warning], { t }) => {
    expect((await outcome(t, steps, { state, verify: "true" })).warnings.join("\n")).toMatch(warning);
  });
});

describe("git shows the plan's change to the checks", () => {
  test("a new file is listed, and an edit is no difference", async ({ t }) => {
    const verify = "git ls-files --error-unmatch a && git diff --exit-code";
    expectStatus(await outcome(t, [create("a"), edit("README.md", "Demo", "New")], { verify }), "applied");
  });

  test("without a commit, the index is as it was afterwards", async ({ t }) => {
    const options = { state: "touch mine; git add mine", verify: "git ls-files --error-unmatch a", commit: false };
    expect((await outcome(t, [create("a")], options)).repo.git("status", "--porcelain")).toBe("A  mine\n?? a");
  });
});

describe("a check in a submodule", () => {
  const TWO_VERSIONS = `git config --global protocol.file.allow always; git init -q ../library
    for n in 1 2; do echo $n > ../library/n; git -C ../library add n; git -C ../library commit -qm $n; done
    git submodule -q add "$PWD/../library" vendor; git commit -qm vendor`;

  test("finds it at the commit that the plan has moved it to", async ({ t }) => {
    const options = { state: TWO_VERSIONS, verify: "git submodule update && grep 2 vendor/n" };
    expectStatus(await outcome(t, [execute("git -C vendor checkout -q HEAD~")], options), "rolled-back");
  });

  test.for([
    ["writes", "", "echo x > vendor/n; touch vendor/new"],
    ["checks it out", "git submodule -q deinit -f vendor; rm -r .git/modules", "git submodule update --init"],
  ])("that %s leaves nothing", async ([, more, verify], { t }) => {
    const result = await outcome(t, [create("a")], { state: `${TWO_VERSIONS}; ${more}`, verify });
    expect([result.verification.status, result.repo.git("status", "--porcelain")]).toEqual(["passed", ""]);
  });
});

describe("each-step verifies again at the end", () => {
  const state = `echo '{"scripts": {"test": "test ! -e .env -a ! -e bad"}}' > package.json; git add -A; git commit -qm node`;

  test("after a step that wrote only an ignored file", async ({ t }) => {
    expectStatus(await outcome(t, [create("a"), create(".env")], { state, verify: "each-step" }), "rolled-back");
  });

  test("after a verify step with a command of its own", async ({ t }) => {
    const { verification } = await outcome(t, [create("a"), VERIFY], { state, verify: "each-step" });
    expect(verification.checks.map(({ command }) => command)).toEqual(["npm test"]);
  });
});

describe("no part of a plan is committed without", () => {
  test.for([
    ["its file in a submodule", create("vendor/a"), SUBMODULE],
    ["its submodule commit that no remote has", execute("git -C vendor commit -q --allow-empty -m new"), SUBMODULE],
    ["its new nested repository", execute("git init -q inner; echo a > inner/a"), ""],
  ])("%s", async ([, step, state], { t }) => {
    expectStatus(await outcome(t, [create("b"), step], { state, dryRun: true }), "rolled-back", "incomplete-change");
  });
});

describe("the commit", () => {
  const CASELESS = "git config core.ignoreCase true";
  const RENAMED = ["A readme.md", "D README.md"];
  const MODULES =
    "echo {} > package.json; git add -A; git commit -qm node; mkdir node_modules; echo 1 > node_modules/a";

  test.for([
    ["has both sides of a move that only changes letter case", [move("README.md", "readme.md")], CASELESS, RENAMED],
    ["has both sides of such an mv", [execute("mv README.md readme.md")], CASELESS, RENAMED],
    [
      "lacks a node_modules that was deleted and installed again",
      [remove("node_modules", { recursive: true }), execute("mkdir node_modules; echo 2 > node_modules/a; touch b")],
      MODULES,
      ["A b"],
    ],
    ["has a file that lay there untracked already", [create("a", "a\n", { overwrite: true })], "echo a > a", ["A a"]],
    [
      "has a new file in a tracked folder with an artifact's name",
      [execute("touch bin/new")],
      "mkdir bin; touch bin/old app.csproj; git add -A; git commit -qm bin",
      ["A bin/new"],
    ],
  ])("%s", async ([, steps, state, expected], { t }) => {
    const result = await outcome(t, steps, { state });
    expectStatus(result, "applied");
    expect(committed(result.repo)).toEqual(expected);
  });

  test.for([
    ["a copy step", copy("app", "other")],
    ["cp, and a change to every file", execute("cp -r app other; sed -i s/e/E/ other/*")],
    ["cp, and a command that reads it", execute("cp -r app other; rm other/main.js; cat other/key")],
    ["a script", execute(["node", "-e", 'fs.cpSync("app", "other", { recursive: true })'])],
    ["git add --force", execute("git add -f app")],
  ])("never gets an ignored file by %s", async ([, step], { t }) => {
    const state = "echo /app/key >> .gitignore; git commit -qam key; printf 'secret\\n1\\n2\\n' > app/key";
    expectStatus(await outcome(t, [step], { state }), "rolled-back", "uncommitted-changes");
  });

  test("gets a namesake of an ignored file, whatever the command's text says", async ({ t }) => {
    const state = "echo /app/key >> .gitignore; git commit -qam key; echo secret > app/key";
    const step = execute("tar cf /dev/null app; mkdir other; echo public > other/key");
    expect(committed((await outcome(t, [step], { state })).repo)).toEqual(["A other/key"]);
  });

  test("gets a file that only looks like a copy of an ignored one", async ({ t }) => {
    const state = "mkdir out; cp app/main.js out; git rm -q app/main.js; git commit -qm gone";
    expect(committed((await outcome(t, [execute("git revert --no-edit HEAD")], { state })).repo)).toEqual([
      "A app/main.js",
    ]);
  });

  test("has the files of a submodule that has become a plain folder", async ({ t }) => {
    const state = `${SUBMODULE}; echo a > vendor/a; git -C vendor add a; git -C vendor commit -qm a; git commit -qam a`;
    const { repo } = await outcome(t, [execute("git rm -q --cached vendor; rm vendor/.git .gitmodules")], { state });
    expect(repo.git("ls-tree", "-r", "--name-only", "HEAD", "vendor")).toBe("vendor/a");
  });

  test("never has half the deletion of a folder in a sparse checkout", async ({ t }) => {
    const state = "mkdir app/far; touch app/far/a; git add -A; git commit -qm far; git sparse-checkout set app/near";
    expectStatus(await outcome(t, [execute("d=app; rm -r $d")], { state }), "rolled-back", "incomplete-change");
  });

  test("never lacks an object that a check has pruned", async ({ t }) => {
    expectStatus(await outcome(t, [create("a")], { verify: "git prune" }), "rolled-back", "git-error");
  });

  test("of ours does not take back a mode that the plan has committed", async ({ t }) => {
    const { repo, changes } = await outcome(t, [execute("git add --chmod=+x README.md; git commit -qm mode")]);
    expect(repo.git("ls-tree", "HEAD", "README.md")).toMatch(/^100755/);
    expect(changes).toEqual([{ path: "README.md", kind: "modified" }]);
  });
});

describe("protected-paths", () => {
  test.for([
    ["an ignored file", execute("echo KEY=2 > .env"), "echo KEY=1 > .env", ".env"],
    ["a file in a submodule", create("vendor/a"), SUBMODULE, "vendor/a"],
    ["a folder that only has a package manager's name", execute("mkdir -p out/deps; touch out/deps/a"), "", "out"],
  ])("covers %s", async ([, step, state, path], { t }) => {
    const options = { state, commit: false, protectedPaths: [path] };
    expectStatus(await outcome(t, [step], options), "rolled-back", "protected-path");
  });
});

describe("a rollback", () => {
  test("takes back the file steps before the first command, and that command", async ({ t }) => {
    const steps = [remove("app", { recursive: true }), create("app"), create("new/a"), execute("rm -r new .env"), FAIL];
    expectStatus(await outcome(t, steps, { state: "echo KEY=1 | tee .env > app/.env" }), "rolled-back");
  });

  test("gives back the very bytes after a step has changed the attributes", async ({ t }) => {
    const state = String.raw`echo '* text' > .gitattributes; printf 'a\r\n' > a; git add -A; git commit -qm text`;
    expectStatus(await outcome(t, [remove(".gitattributes"), execute("rm a"), FAIL], { state }), "rolled-back");
  });

  test.for([edit("README.md", "Demo", "New"), execute("echo more >> README.md"), execute("touch README.md")])(
    "gives a file its time back: $action $command",
    async (step, { t }) => {
      const repo = t.repo(FILES);
      utimesSync(repo.path("README.md"), 1e9, 1e9);
      expectStatus(await run(JSON.stringify([step, FAIL]), { cwd: repo.dir, env: t.env }), "rolled-back");
      expect(statSync(repo.path("README.md")).mtimeMs).toBe(1e12);
    },
  );
});

describe("reporting", () => {
  const onEvent = () => expect.fail("The listener is broken.");

  test("by a listener that throws changes no outcome", async ({ t }) => {
    expectStatus(await outcome(t, [create("a"), FAIL], { onEvent }), "rolled-back", "command-failed");
    const { status, warnings } = await outcome(t, [create("a")], { onEvent });
    expect([status, warnings]).toEqual(["applied", [expect.stringContaining("The listener is broken.")]]);
  });

  test("keeps 4 MiB of what a run reads, and cuts the rest", async ({ t }) => {
    const state = "seq 400000 > big";
    const { steps, status } = await outcome(t, [read("big"), read("big"), create("a")], { state });
    expect([status, steps[0].output.split("\n").length]).toEqual(["applied", 400_001]);
    expect(steps[1].output.length).toBeLessThan(1 << 20);
  });
});

test("a transaction that is rolled back before it is kept leaves no trace", async ({ t }) => {
  const repo = t.repo(FILES);
  const before = snapshot(repo);
  const transaction = await begin({ cwd: repo.dir, env: t.env, commit: true });
  await transaction.runStep(await stepFromCall("create", { path: "a", content: "a\n" }), {});
  expect(repo.has("a")).toBe(true);
  await transaction.rollBack();
  expectUnchanged(repo, before);
});
