// The checks see what a fresh clone of the pushed commit has.
import { describe, expect } from "vitest";
import { Job } from "../support/action.js";
import { ask, create, execute, needsRoot, outside, say } from "../support/action-cases.js";
import { expectLanded, expectNoPush, expectOutcome } from "../support/action-checks.js";
import { comment, dispatch } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";
import { hasInLfs, IN_LFS, inLfs, pointerTo } from "../support/forge-lfs.js";
import { ThreeJobs } from "../support/split.js";

const IGNORING = { ".gitignore": "out/\n.env\nnode_modules/\n", "README.md": "# Widgets\n" };
const MERGE = "/agent-run execute git merge origin/main";
const listing = (...names) => names.map((name) => `[submodule "${name}"]\npath = ${name}\nurl = ../${name}\n`).join("");

async function withVendor(t) {
  const repo = await hostedRepo(t);
  const vendor = repo.forge.addRepo("acme/vendor", { v: "1\n" }, { isPublic: true });
  repo.commit("main", { ".gitmodules": listing("vendor"), vendor: { submodule: vendor.tip("main") } });
  return { repo, vendor };
}

describe.for([
  ["as the action's user", {}],
  ["as the plan's user", { container: true }],
])("%s", ([, options]) => {
  /** A job whose earlier steps have run the shell text `earlier`. */
  function jobOf(t, event, earlier = "", more = {}) {
    if (options.container) needsRoot(t);
    const job = new Job(t, event, { checkout: earlier ? "v6" : "none", ...options, ...more });
    job.workspace.sh(earlier);
    return job;
  }

  test.for([
    ["an ignored file that a command has made", "mkdir out; touch out/a", "", "test -f out/a"],
    ["a file that is out of the index", "git rm -q --cached README.md", "", "test -f README.md"],
    ["an earlier step's file", "", "touch report", "test -f report"],
    ["an earlier step's edit", "", "echo more >> README.md", "grep more README.md"],
    [
      "an edit that git was told to overlook",
      "",
      "git update-index --assume-unchanged README.md; echo more > README.md",
      "grep more README.md",
    ],
    ["an empty folder", "mkdir hollow", "", "test -d hollow"],
  ])("tests that need %s fail", async ([, command, earlier, verify], { t }) => {
    const job = jobOf(t, dispatch(await hostedRepo(t, IGNORING)), earlier || "true");
    const before = job.workspace.git("status", "--porcelain", "--ignored");
    const run = await job.run({ plan: [create("a"), execute(command || "true")], verify });
    expectNoPush(run, "rolled-back", "verification-failed");
    expect(job.workspace.git("status", "--porcelain", "--ignored")).toBe(before);
  });

  test("the checks find a clean HEAD, with earlier ignored files and packages, and the rest comes back", async ({
    t,
  }) => {
    const repo = await hostedRepo(t, { ...IGNORING, "package.json": "{}" });
    const job = jobOf(t, dispatch(repo), "echo A=1 > .env; echo mine > report; echo more >> README.md");
    const plan = [create("a"), execute("mkdir -p out node_modules/b; touch out/a node_modules/b/index.js")];
    const verify = `test -z "$(git status --porcelain)" && git symbolic-ref HEAD && git ls-files --error-unmatch a && cat .env node_modules/b/*`;
    const { result } = await job.run({ plan, verify });
    expect([result.status, result.verification.status, result.verification.tree]).toEqual([
      "applied",
      "passed",
      repo.resolve(`${result.commits[0].sha}^{tree}`),
    ]);
    expect(job.workspace.sh("git status --porcelain; cat report; ls out")).toBe(" M README.md\n?? report\nmine\na");
  });

  test("a check that generates and compares passes a sound plan", async ({ t }) => {
    const pull = await hostedPull(t, { source: "1\n", made: "1\n" });
    const change = (...paths) => comment(pull, ask(paths.map((path) => create(path, "2\n", { overwrite: true }))));
    const verify = "cp source made && git diff --exit-code";
    expectNoPush(await jobOf(t, change("source")).run({ verify }), "rolled-back", "verification-failed");
    expectLanded(await jobOf(t, change("source", "made")).run({ verify }), pull, ["made", "source"]);
  });

  test("new attributes give the checks new line ends in files that have not changed", async ({ t }) => {
    const pull = await hostedPull(t, { "run.sh": "true\n" });
    const job = jobOf(t, comment(pull, ask([create(".gitattributes", "*.sh eol=crlf\n")])));
    expectNoPush(await job.run({ verify: "sh run.sh" }), "rolled-back", "verification-failed");
    expect(job.workspace.read("run.sh")).toBe("true\n");
  });

  test("a merge is tested with the submodules that it brings, inner and private ones too", async ({ t }) => {
    const repo = await hostedRepo(t);
    const [inner, added] = ["inner", "added"].map((name) => repo.forge.addRepo(`acme/${name}`, { v: "1\n" }));
    const vendor = repo.forge.addRepo("acme/vendor", {
      ".gitmodules": listing("inner"),
      inner: { submodule: inner.tip("main") },
    });
    repo.commit("main", { ".gitmodules": listing("vendor"), vendor: { submodule: vendor.tip("main") } });
    repo.commit("feature", { "feature.txt": "one\n" });
    repo.commit("main", {
      ".gitmodules": listing("vendor", "added"),
      vendor: { submodule: vendor.commit("main", { inner: { submodule: inner.commit("main", { v: "2\n" }) } }) },
      added: { submodule: added.tip("main") },
    });
    const run = await jobOf(t, comment(repo.openPull("feature"), MERGE)).run({
      token: repo.forge.addToken("maintainer"),
      verify: `grep 2 vendor/inner/v && grep 1 added/v && test -z "$(git status --porcelain)"`,
    });
    expect([run.result.status, run.result.verification.status]).toEqual(["applied", "passed"]);
  });

  test("the token does not fetch a submodule that the plan has listed", async ({ t }) => {
    const pull = await hostedPull(t);
    const [secret, seen] = [pull.forge.addRepo("acme/secret", { v: "1\n" }), outside(t)];
    const pin = `mkdir secret; git update-index --add --cacheinfo 160000,${secret.tip("main")},secret`;
    const job = jobOf(t, comment(pull, ask([create(".gitmodules", listing("secret")), execute(pin)])));
    await job.run({ token: pull.forge.addToken("maintainer"), verify: `ls -A secret > ${seen.path("ls")}` });
    expect(seen.read("ls")).toBe("");
  });

  test("an earlier step's files do not stand in for a submodule", async ({ t }) => {
    const job = jobOf(t, dispatch((await withVendor(t)).repo), "echo mine > vendor/v");
    expectOutcome(await job.run({ plan: [create("a")], verify: "grep 1 vendor/v" }), "applied");
    expect(job.workspace.sh("ls -A vendor; cat vendor/v")).toBe("v\nmine");
  });

  test("without .gitmodules, the checks have no submodule", async ({ t }) => {
    const { repo } = await withVendor(t);
    const run = await jobOf(t, dispatch(repo)).run({ plan: [execute("rm .gitmodules")], verify: "cat vendor/v" });
    expectNoPush(run, "rolled-back", "verification-failed");
    expect(run.workspace.read("vendor/v")).toBe("1\n");
  });

  describe("Git LFS", () => {
    async function pullWithLfs(t) {
      t.needs("git-lfs");
      const repo = await hostedRepo(t);
      repo.commit("main", { ".gitattributes": IN_LFS, "old.bin": inLfs(repo, "old content\n") });
      repo.commit("feature", { "feature.txt": "one\n" });
      return repo.openPull("feature");
    }
    const lfsJob = (t, pull, text) => jobOf(t, comment(pull, text), "", { lfs: true });

    test("a new file is tested with its content, and uploaded", async ({ t }) => {
      const pull = await pullWithLfs(t);
      const job = lfsJob(t, pull, ask([create("new.bin", "new content\n")]));
      expectLanded(await job.run({ verify: "grep content new.bin && grep content old.bin" }), pull, ["new.bin"]);
      expect([pull.repo.file("feature", "new.bin"), hasInLfs(pull.repo, "new content\n")]).toEqual([
        pointerTo("new content\n"),
        true,
      ]);
    });

    test("a file that a merge brings is tested with its content", async ({ t }) => {
      const pull = await pullWithLfs(t);
      pull.repo.commit("main", { "theirs.bin": inLfs(pull.repo, "their content\n") });
      expectOutcome(await lfsJob(t, pull, MERGE).run({ verify: "grep content theirs.bin" }), "applied");
    });

    test("after git lfs untrack, the checks see the pointer that a clone would", async ({ t }) => {
      const job = lfsJob(t, await pullWithLfs(t), "/agent-run execute git lfs untrack '*.bin'");
      expectNoPush(await job.run({ verify: "grep content old.bin" }), "rolled-back", "verification-failed");
      expect(job.workspace.read("old.bin")).toBe("old content\n");
    });

    test.for(["true", "none"])("a pointer to nothing is not pushed, with verify: %s", async (verify, { t }) => {
      const job = lfsJob(t, await pullWithLfs(t), ask([create("new.bin", pointerTo("nowhere\n"))]));
      expectNoPush(await job.run({ verify }), "rolled-back", "incomplete-change");
    });

    test("three jobs upload a new file", async ({ t }) => {
      if (options.container) needsRoot(t);
      const pull = await pullWithLfs(t);
      const event = comment(pull, ask([create("new.bin", "new content\n")]));
      const jobs = new ThreeJobs(t, event, { verify: "grep content new.bin" }, { ...options, lfs: true });
      expectLanded(await jobs.all(), pull, ["new.bin"]);
      expect(hasInLfs(pull.repo, "new content\n")).toBe(true);
    });
  });
});

test("a verify step that saw more than the commit has gives no verdict", async ({ t }) => {
  const pull = await hostedPull(t, IGNORING);
  const steps = [create("a"), execute("touch .env"), { action: "verify", command: "cat .env" }];
  const { result } = await say(t, pull, ask(steps));
  expect([result.verification.status, pull.repo.statuses]).toEqual(["unverified", []]);
});

test("a second attempt is tested with the submodule of the head that has arrived", async ({ t }) => {
  const { repo, vendor } = await withVendor(t);
  repo.commit("feature", { "feature.txt": "one\n" });
  const moved = { vendor: { submodule: vendor.commit("main", { v: "2\n" }) } };
  repo.forge.before(/git-receive-pack/, () => repo.commit("feature", moved));
  const run = await say(t, repo.openPull("feature"), ask([create("a")]), {
    verify: "grep 1 vendor/v",
    "rerun-attempts": 1,
  });
  expectNoPush(run, "rolled-back", "verification-failed");
});
