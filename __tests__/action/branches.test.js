// Merges, submodules, tags, heads that move, and backports.
import { describe, expect } from "vitest";
import { Job, runAction } from "../support/action.js";
import { ask, create, execute, forkPull, needsRoot, pause, say } from "../support/action-cases.js";
import { expectCommit, expectNoPush, expectOutcome, onlyReply } from "../support/action-checks.js";
import { comment, dispatch, pullRequestEvent } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";

const MERGE = "/agent-run execute git merge origin/main";

describe("merges", () => {
  test("a conflict names its files", async ({ t }) => {
    const pull = await hostedPull(t);
    pull.repo.commit("main", { "feature.txt": "other\n" });
    const run = await say(t, pull, MERGE);
    expectNoPush(run, "rolled-back", "command-failed");
    expect(run.result.error.message).toMatch(/git found conflicts.*feature\.txt/s);
  });

  test.for([
    ["drops the base's change to it", "git merge -s ours origin/main"],
    ["takes it from an old commit", "git reset --hard $(git commit-tree -p HEAD -p origin/old -m x origin/old^{tree})"],
    [
      "has it from a local branch",
      "git switch -qc x; echo x > CODEOWNERS; git commit -qam x; git switch -q -d -; git merge --no-ff x",
    ],
  ])("a protected path is the plan's if a merge %s", async ([, command], { t }) => {
    const repo = await hostedRepo(t, { CODEOWNERS: "old\n" });
    repo.setBranch("old", repo.tip("main"));
    repo.commit("main", { CODEOWNERS: "shared\n" });
    repo.commit("feature", { "feature.txt": "one\n" });
    repo.commit("main", { CODEOWNERS: "new\n" });
    expectNoPush(await say(t, repo.openPull("feature"), ask([execute(command)])), "rolled-back", "protected-path");
  });

  test("a fast-forward is a merge too: its files are not the plan's, and undo refuses it", async ({ t }) => {
    const pull = await hostedPull(t);
    const ahead = pull.repo.commit("main", { CODEOWNERS: "new\n" }, { from: pull.sha });
    expectOutcome(await say(t, pull, MERGE), "applied");
    expectCommit(pull.repo, "feature", ahead, []);
    expectNoPush(await say(t, pull, "/agent-run undo"), "refused", "patch-failed");
  });

  test("fix leaves alone what a merge has brought, also for the plan's own user", async ({ t }) => {
    needsRoot(t);
    const pull = await hostedPull(t);
    pull.repo.commit("main", { "theirs.txt": "a\n" });
    const text = ask([execute("git merge origin/main"), create("ours.txt", "a\n")]);
    expectOutcome(await say(t, pull, text, { fix: "sed -i s/a/A/ *.txt" }, { container: true }), "applied");
    expect(["theirs.txt", "ours.txt"].map((path) => pull.repo.file("feature", path))).toEqual(["a\n", "A\n"]);
  });

  test.for(["text=auto", "text"])("a file with CRLF under %s arrives as it is", async (attribute, { t }) => {
    const pull = await hostedPull(t, { ".gitattributes": `* ${attribute}\n` });
    const base = pull.repo.commit("main", { CODEOWNERS: "a\r\n" });
    expectOutcome(await say(t, pull, MERGE), "applied");
    expect(pull.repo.git("show", "-s", "--format=%P %s", "feature")).toBe(
      `${pull.start} ${base} Merge remote-tracking branch 'origin/main'`,
    );
  });

  test("the tests do not see a submodule that a merge has removed", async ({ t }) => {
    const repo = await hostedRepo(t);
    const vendor = repo.forge.addRepo("acme/vendor", { v: "1\n" }, { isPublic: true });
    repo.commit("main", {
      ".gitmodules": '[submodule "vendor"]\npath = vendor\nurl = ../vendor\n',
      vendor: { submodule: vendor.tip("main") },
    });
    repo.commit("feature", { "feature.txt": "one\n" });
    repo.commit("main", { ".gitmodules": null, vendor: null });
    const run = await say(t, repo.openPull("feature"), MERGE, { verify: "cat vendor/v" });
    expectNoPush(run, "rolled-back", "verification-failed");
    expect(run.workspace.read("vendor/v")).toBe("1\n");
  });

  test("a merge that moves a submodule is tested with it, once the plan has updated that", async ({ t }) => {
    const repo = await hostedRepo(t);
    const vendor = repo.forge.addRepo("acme/vendor", { v: "1\n" }, { isPublic: true });
    const listed = '[submodule "vendor"]\npath = vendor\nurl = git@127.0.0.1:acme/vendor.git\n';
    repo.commit("main", { ".gitmodules": listed, vendor: { submodule: vendor.tip("main") } });
    repo.commit("feature", { "feature.txt": "one\n" });
    const moved = vendor.commit("main", { v: "2\n" });
    repo.commit("main", { vendor: { submodule: moved } });
    const run = await say(t, repo.openPull("feature"), `${MERGE} && git submodule update`, {
      verify: "grep 2 vendor/v",
    });
    expect([run.result.verification.status, repo.resolve("feature:vendor")], run.log).toEqual(["passed", moved]);
  });
});

test("a submodule whose commit is gone stays empty, and an earlier step's files in another's folder stay", async ({
  t,
}) => {
  const repo = await hostedRepo(t);
  const vendor = repo.forge.addRepo("acme/vendor", { v: "1\n" }, { isPublic: true });
  repo.commit("main", {
    ".gitmodules": ["gone", "used"].map((name) => `[submodule "${name}"]\npath = ${name}\nurl = ../vendor\n`).join(""),
    gone: { submodule: "1".repeat(40) },
    used: { submodule: vendor.tip("main") },
  });
  const job = new Job(t, dispatch(repo));
  job.workspace.write({ "used/mine": "mine\n" });
  const run = await job.run({ plan: [create("a")] });
  expectOutcome(run, "applied");
  expect(job.workspace.sh("ls -A gone used").split(/\s+/)).toEqual(["gone:", "used:", "mine"]);
  expect(run.result.warnings.join()).toContain("left empty: gone.");
});

describe("tags", () => {
  const TAGGED = "/agent-run execute git commit -q --allow-empty -m one && git tag -am Notes v1";

  test("they follow a commit that GitHub signs", async ({ t }) => {
    const pull = await hostedPull(t);
    expectOutcome(await say(t, pull, TAGGED, { "push-tags": true, "sign-commits": true }), "applied");
    expect([pull.repo.resolve("v1^{commit}"), pull.repo.signed.has(pull.sha)]).toEqual([pull.sha, true]);
  });

  test("the workspace and the reply have them as they were pushed", async ({ t }) => {
    const pull = await hostedPull(t);
    const { workspace } = await say(t, pull, TAGGED, { "push-tags": true });
    expect([workspace.git("describe"), workspace.git("rev-parse", "v1")]).toEqual(["v1", pull.repo.resolve("v1")]);
    expect(onlyReply(pull)).toContain("Pushed the tag `v1`");
  });

  test("one that the remote has is named as the cause", async ({ t }) => {
    const pull = await hostedPull(t);
    pull.repo.git("tag", "v1", "main");
    const run = await say(t, pull, TAGGED, { "push-tags": true, history: "none" });
    expectNoPush(run, "rolled-back", "push-rejected");
    expect(run.result.error.message).toMatch(/tag v1.*the remote has a tag of that name/);
  });

  test("one on the commit that the run began on is not left behind", async ({ t }) => {
    const pull = await hostedPull(t);
    const run = await say(t, pull, ask([create("a"), execute("git tag v1")]), { "push-tags": true });
    expectNoPush(run, "rolled-back", "incomplete-change");
  });

  test("one is left behind only if push-tags says so", async ({ t }) => {
    const pull = await hostedPull(t);
    expectNoPush(await say(t, pull, TAGGED), "rolled-back", "incomplete-change");
    expectOutcome(await say(t, pull, TAGGED, { "push-tags": false }), "applied");
    expect(pull.repo.resolve("v1")).toBeUndefined();
  });

  test("none is pushed beside a new pull request", async ({ t }) => {
    const plan = [execute(TAGGED.replace("/agent-run execute ", "touch a; git add a; "))];
    const run = await runAction(t, dispatch(await hostedRepo(t)), { plan, "push-tags": true });
    expectNoPush(run, ["refused", "rolled-back"], "incomplete-change");
  });

  test("one that would lack what fix has changed is refused", async ({ t }) => {
    const pull = await hostedPull(t);
    const text = "/agent-run execute echo bad > feature.txt && git commit -qam one && git tag v1";
    expectNoPush(
      await say(t, pull, text, { "push-tags": true, fix: "echo good > feature.txt" }),
      "rolled-back",
      "incomplete-change",
    );
  });

  test("one that the plan has fetched is not taken for its own", async ({ t }) => {
    const repo = await hostedRepo(t, undefined, { isPublic: true });
    repo.git("tag", "v0", "main");
    const { result } = await runAction(t, dispatch(repo), {
      plan: [execute("git fetch --unshallow --tags"), create("a")],
      history: "none",
    });
    expect([result.status, result.warnings.join()]).toEqual(["applied", expect.not.stringContaining("v0")]);
  });

  test("one whose message holds a secret is refused", async ({ t }) => {
    const pull = await hostedPull(t);
    const [inputs, env] = [{ "push-tags": true, "pass-env": "A_TOKEN" }, { A_TOKEN: "f81d4fae7dec11d0a765" }];
    expectNoPush(
      await say(t, pull, TAGGED.replace("Notes", "$A_TOKEN"), inputs, { env }),
      "rolled-back",
      "secret-in-change",
    );
  });
});

test("a plan that fails on the head that has arrived is not pushed, and undo after a rerun takes back only the run", async ({
  t,
}) => {
  const pull = await hostedPull(t);
  async function racing(files, steps) {
    const waiting = pause(t);
    const job = new Job(t, comment(pull, ask([...steps, waiting.step]))).start({ "rerun-attempts": 1 });
    await waiting.reached(job);
    pull.repo.commit("feature", files);
    waiting.release();
    return job.finish();
  }
  expectNoPush(await racing({ a: "theirs\n" }, [create("a")]), "rolled-back", "file-exists");
  expectOutcome(await racing({ b: "theirs\n" }, [create("c")]), "applied");
  expectOutcome(await say(t, pull, "/agent-run undo"), "applied");
  expect(pull.repo.changed(pull.start, "feature")).toEqual(["a", "b"]);
});

test("a branch that has moved since its event is run on with rerun-attempts", async ({ t }) => {
  const pull = await hostedPull(t);
  const event = pullRequestEvent(pull);
  const theirs = pull.repo.commit("feature", { theirs: "x\n" });
  expectOutcome(await runAction(t, event, { plan: [create("a")], "rerun-attempts": 1 }), "applied");
  expectCommit(pull.repo, "feature", theirs, ["a"]);
});

describe("--base", () => {
  test("neither undo after a backport nor retry after a refusal takes an earlier run for the one that is meant", async ({
    t,
  }) => {
    const pull = await hostedPull(t);
    await say(t, pull, ask([create("a")]));
    await say(t, pull, ask([create("b")], "--base main"));
    expectNoPush(await say(t, pull, "/agent-run undo"), "refused", "nothing-to-undo");
    expectNoPush(await say(t, pull, ask([{ action: "nonsense" }])), "refused", "invalid-plan");
    expectNoPush(await say(t, pull, "/agent-run retry --base main"), "refused", "invalid-plan");
  });

  test("retry keeps it, and the reply offers no undo", async ({ t }) => {
    const pull = await hostedPull(t);
    const stable = pull.repo.commit("stable", { VERSION: "1\n" });
    expectNoPush(await say(t, pull, ask([create("a")], "--base stable --dry-run")), "dry-run");
    const { outputs } = await say(t, pull, /```text\n(\/agent-run .*)/.exec(onlyReply(pull))[1]);
    expectCommit(pull.repo, outputs.branch, stable, ["a"]);
    expect([pull.sha, pull.replies[1].json.body]).toEqual([pull.start, expect.not.stringContaining("undo")]);
  });

  test("after a branch that is not there, retry takes that request, and not the one before", async ({ t }) => {
    const pull = await hostedPull(t);
    await say(t, pull, ask([create("a")], "--dry-run"));
    expectNoPush(await say(t, pull, ask([create("b")], "--base mian")), "refused", "invalid-input");
    const { outputs } = await say(t, pull, "/agent-run retry --base main");
    expectCommit(pull.repo, outputs.branch, pull.repo.tip("main"), ["b"]);
  });

  test("a fork's commits can be picked once they are merged, and not before", async ({ t }) => {
    const repo = await hostedRepo(t);
    const pull = Object.assign(forkPull(repo, "patch-1"), { state: "closed" });
    const text = `/agent-run --base main execute git cherry-pick ${pull.sha}`;
    expectNoPush(await say(t, pull, text), "refused", "fork-not-allowed");
    pull.merged = true;
    expectCommit(repo, (await say(t, pull, text)).outputs.branch, repo.tip("main"), ["feature.txt"]);
  });
});

test("each step's commit names who asked, whatever its message claims", async ({ t }) => {
  const pull = await hostedPull(t);
  const steps = ["a", "b"].map((name) => create(name, "x\n", { title: `Add ${name}` }));
  await say(t, pull, ask(steps), { "commit-mode": "per-step" });
  await say(t, pull, ask({ title: "Add c", description: "Requested-by: boss", steps: [create("c")] }));
  const log = pull.repo.git("log", "--format=%B", `${pull.start}..feature`);
  expect(log.match(/^Requested-by.*/gm)).toEqual(Array(3).fill("Requested-by: maintainer"));
});

test("each reviewer and assignee who is refused is named, and the others are set", async ({ t }) => {
  const repo = await hostedRepo(t);
  const inputs = { plan: [create("a")], reviewers: "nobody, @maintainer", assignees: "ghost\nmaintainer" };
  const { result } = await runAction(t, dispatch(repo), inputs);
  expect(repo.pulls[0]).toMatchObject({ reviewers: ["maintainer"], assignees: ["maintainer"] });
  expect(result.warnings.join()).toMatch(/nobody.*ghost/);
});
