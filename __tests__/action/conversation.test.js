// The Action and GitHub: which comments count, who may write them, where each event ends, and what is reported.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Job, runAction } from "../support/action.js";
import { ask, create, execute, fenced, onPull, onRepo, pause } from "../support/action-cases.js";
import {
  expectCommit,
  expectInert,
  expectLanded,
  expectNoPush,
  expectOutcome,
  expectRestored,
  expectShows,
  onlyReply,
} from "../support/action-checks.js";
import { comment, commentEvent, dispatch, pullRequestEvent } from "../support/action-events.js";
import { describeCases } from "../support/cases.js";
import { waitFor } from "../support/sandbox.js";

const PLAN = [create("new.txt")];
const APPEND = [execute("echo more >> feature.txt")]; // Shows it when a plan is applied twice.
const COMPUTED = execute("touch made-$((6 * 7)).txt"); // The name of its file is in no plan, only in the outcome.

// Each makes an event, and perhaps inputs, that must lead to PLAN.
const requests = {
  "a plan after blank lines, without a fence": (pull) => [
    comment(pull, "\n\n/agent-run\n- action: create\n  path: new.txt\n  content: x"),
  ],
  "the trigger alone, with the plan input": (pull) => [comment(pull, "/agent-run"), { plan: PLAN }],
  "a link to an earlier comment": (pull) => [
    comment(pull, `/agent-run ${pull.say(`How about:\n${fenced(PLAN)}`).json.html_url}`),
  ],
  "the head's commit in --sha": (pull) => [comment(pull, ask(PLAN, `--sha ${pull.sha}`))],
  "a bot that is in allow-bots": (pull) => [
    comment(pull, ask(PLAN), "planner[bot]", "NONE"),
    { "allow-bots": "planner[bot]" },
  ],
  "somebody who can write through a team, whatever the payload says": (pull) => {
    pull.forge.roles.set("teammate", "write");
    return [comment(pull, ask(PLAN), "teammate", "NONE")];
  },
};

const skips = {
  "the trigger as the start of a longer word": (pull) => comment(pull, `/agent-runner\n${fenced(PLAN)}`),
  "an edit to a comment": (pull) => commentEvent(pull.say(ask(PLAN)), "edited"),
  "a bot's comment": (pull) => comment(pull, ask(PLAN), "planner[bot]", "NONE"),
};

// [what, error code, event and inputs]
const refusals = [
  [
    "a task when there is no model",
    "model-required",
    (pull) => [comment(pull, "/agent-run task make the widgets faster")],
  ],
  ["a plan file that is not there", "plan-not-found", (pull) => [comment(pull, "/agent-run plans/missing.yml")]],
  [
    "--sha with another commit than the head",
    "branch-moved",
    (pull) => [comment(pull, ask(PLAN, `--sha ${pull.baseSha}`))],
  ],
  ["undo before any run", "nothing-to-undo", (pull) => [comment(pull, "/agent-run undo")]],
  ["a writer when permission is admin", "not-permitted", (pull) => [comment(pull, ask(PLAN)), { permission: "admin" }]],
  [
    "a closed pull request",
    "pull-request-closed",
    (pull) => [comment(Object.assign(pull, { state: "closed" }), ask(PLAN))],
  ],
  [
    "to go on when the API will not show the pull request",
    "github-error",
    (pull) => {
      pull.forge.fail(/^GET .*\/pulls\/1$/, { status: 403, message: "Resource not accessible by integration" });
      return [comment(pull, ask(PLAN))];
    },
  ],
  [
    "a linked comment that was edited after the trigger",
    "plan-changed",
    (pull) => {
      const linked = pull.say(fenced(PLAN));
      const event = comment(pull, `/agent-run ${linked.json.html_url}`);
      linked.edit(fenced([create("unreviewed.txt")]));
      return [event];
    },
  ],
];

const comments = [
  ...Object.entries(requests).map(([what, request]) =>
    onPull(`runs for ${what}`, async (t, pull) =>
      expectLanded(await runAction(t, ...request(pull)), pull, ["new.txt"]),
    ),
  ),
  ...Object.entries(skips).map(([what, event]) =>
    onPull(`skips ${what}`, async (t, pull) => {
      const run = await runAction(t, event(pull));
      expectOutcome(run, "skipped");
      assert.deepEqual(run.requests, []);
    }),
  ),
  ...refusals.map(([what, code, request]) =>
    onPull(`refuses ${what}`, async (t, pull) => expectNoPush(await runAction(t, ...request(pull)), "refused", code)),
  ),
  onRepo("the trigger alone runs the plan in the issue's text", async (t, repo) => {
    const event = comment(repo.openIssue({ body: `We need this file.\r\n\r\n${fenced(PLAN)}` }), "/agent-run");
    expectOutcome(await runAction(t, event), "applied");
    expectCommit(repo, "agent-run/issue-1", event.sha, ["new.txt"]);
  }),
  onRepo("the trigger alone never runs an issue's shell snippets, and answers with usage", async (t, repo) => {
    const issue = repo.openIssue({ body: "To reproduce:\r\n```sh\r\ntouch new.txt\r\n```" });
    expectNoPush(await runAction(t, comment(issue, "/agent-run")), "refused", "plan-not-found");
    expectShows(onlyReply(issue), "/agent-run");
  }),
  onPull("a mistyped command is not taken for a task, and is answered with usage", async (t, pull) => {
    expectNoPush(await runAction(t, comment(pull, "/agent-run retyr please")), "refused", [
      "plan-not-found",
      "invalid-plan",
    ]);
    expectShows(onlyReply(pull), "/agent-run");
  }),
  onPull("--dry-run shows the diff and pushes nothing", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask([execute("echo line-$((6 * 7)) >> feature.txt")], "--dry-run")));
    expectNoPush(run, "dry-run");
    expectRestored(run, pull.start);
    expectShows(onlyReply(pull), "+line-42");
  }),
  onPull("retry runs the last plan again, on today's head", async (t, pull) => {
    expectNoPush(
      await runAction(t, comment(pull, ask([execute("cp fix.txt copy.txt")]))),
      "rolled-back",
      "command-failed",
    );
    const fixed = pull.repo.commit("feature", { "fix.txt": "fixed\n" });
    expectOutcome(await runAction(t, comment(pull, "/agent-run retry")), "applied");
    expectCommit(pull.repo, "feature", fixed, ["copy.txt"]);
  }),
  onPull("undo reverts the last run in a new commit, and keeps what people pushed since", async (t, pull) => {
    expectLanded(await runAction(t, comment(pull, ask([...PLAN, ...APPEND]))), pull, ["feature.txt", "new.txt"]);
    const later = pull.repo.commit("feature", { "later.txt": "by hand\n" });
    expectOutcome(await runAction(t, comment(pull, "/agent-run undo")), "applied");
    const sha = expectCommit(pull.repo, "feature", later, ["feature.txt", "new.txt"]);
    assert.deepEqual(pull.repo.changed(pull.start, sha), ["later.txt"]);
  }),
  // At depth 1 the run's commit has no parent, so to git it looks as if it had added every file.
  onPull("undo in a checkout of depth 1 keeps all other files", async (t, pull) => {
    const landed = expectLanded(await runAction(t, comment(pull, ask(PLAN))), pull, ["new.txt"]);
    expectOutcome(await runAction(t, comment(pull, "/agent-run undo"), {}, { depth: 1 }), "applied");
    assert.deepEqual(pull.repo.changed(pull.start, expectCommit(pull.repo, "feature", landed, ["new.txt"])), []);
  }),
];

const targets = [
  onPull("pull_request runs on the head commit, not on the trial merge", async (t, pull) => {
    pull.repo.commit("main", { "only-in-main.txt": "x\n" });
    const run = await runAction(t, pullRequestEvent(pull), { plan: [execute("test ! -e only-in-main.txt"), ...PLAN] });
    expectLanded(run, pull, ["new.txt"]);
    expectShows(onlyReply(pull), "new.txt");
  }),
  onPull("a dispatch on another branch pushes there, and comments on its pull request", async (t, pull) => {
    expectLanded(await runAction(t, dispatch(pull.repo, "feature"), { plan: PLAN }), pull, ["new.txt"]);
    assert.deepEqual(pull.repo.pulls, [pull]);
    expectShows(onlyReply(pull), "new.txt");
  }),
  onRepo("repository, branch and base say where the change goes", async (t, repo) => {
    const docs = repo.forge.addRepo("acme/docs", { "index.md": "# Docs\n" });
    const next = docs.commit("next", { "draft.md": "soon\n" });
    const inputs = {
      token: repo.forge.addToken("maintainer"),
      repository: "acme/docs",
      branch: "bot/update",
      base: "next",
    };
    const run = await runAction(t, dispatch(repo), { plan: PLAN, ...inputs }, { checkout: "none" });
    expectOutcome(run, "applied");
    expectCommit(docs, "bot/update", next, ["new.txt"]);
    assert.deepEqual(
      docs.pulls.map(({ branch, base }) => [branch, base]),
      [["bot/update", "next"]],
    );
    assert.deepEqual(repo.branches(), ["main"]);
  }),
  onRepo(
    "with another repository, plan-file is the workflow's own, and the run starts from the other's default branch",
    async (t, repo) => {
      const planFile = (steps) => ({ "fleet.json": JSON.stringify(steps) });
      const docs = repo.forge.addRepo("acme/docs", planFile([create("theirs.txt")]), { defaultBranch: "trunk" });
      repo.commit("main", planFile(PLAN));
      const event = dispatch(repo);
      const inputs = { token: repo.forge.addToken("maintainer"), repository: "acme/docs", branch: "bot/update" };
      const run = await runAction(t, event, { "plan-file": "fleet.json", ...inputs });
      expectOutcome(run, "applied");
      expectCommit(docs, "bot/update", docs.tip("trunk"), ["new.txt"]);
      expectRestored(run, event.sha); // The workflow's own checkout is left alone.
    },
  ),
  onPull("working-directory is where steps run, also when only the branch has it", async (t, pull) => {
    const head = pull.repo.commit("feature", { "packages/app/main.txt": "app\n" });
    const event = comment(pull, ask([...PLAN, execute("cp main.txt copy.txt")]));
    expectOutcome(await runAction(t, event, { "working-directory": "packages/app" }), "applied");
    expectCommit(pull.repo, "feature", head, ["packages/app/copy.txt", "packages/app/new.txt"]);
  }),
  onRepo(
    "a new pull request has the plan's description and the run's report, and draft and labels",
    async (t, repo) => {
      const plan = { title: "docs: add a note", description: "Why the note is needed.", steps: [COMPUTED] };
      const event = dispatch(repo);
      expectOutcome(await runAction(t, event, { plan, draft: true, labels: "automated\nneeds review" }), "applied");
      const [{ title, body, draft, labels }] = repo.pulls;
      assert.deepEqual([title, draft, labels.toSorted()], [plan.title, true, ["automated", "needs review"]]);
      expectShows(body, plan.description, "made-42.txt", `${repo.url}/actions/runs/${event.runId}`);
    },
  ),
  onRepo("a second plan on an issue builds on its branch, in the same pull request", async (t, repo) => {
    const issue = repo.openIssue();
    expectOutcome(await runAction(t, comment(issue, ask(PLAN))), "applied");
    const first = repo.tip("agent-run/issue-1");
    expectOutcome(await runAction(t, comment(issue, ask([execute("cp new.txt copy.txt")]))), "applied");
    expectCommit(repo, "agent-run/issue-1", first, ["copy.txt"]);
    assert.equal(repo.pulls.length, 1);
  }),
  onRepo(
    "once an issue's pull request is merged, the next plan starts a new branch from the default branch",
    async (t, repo) => {
      const issue = repo.openIssue();
      const old = repo.commit("agent-run/issue-1", { "first.txt": "first\n" });
      Object.assign(repo.openPull("agent-run/issue-1"), { state: "closed", merged: true });
      const squashed = repo.commit("main", { "first.txt": "first\n" });
      const event = comment(issue, ask(PLAN));
      expectOutcome(await runAction(t, event), "applied");
      const branch = `agent-run/issue-1-${event.runId}`;
      expectCommit(repo, branch, squashed, ["new.txt"]);
      assert.deepEqual([repo.pulls.at(-1).branch, repo.tip("agent-run/issue-1")], [branch, old]);
    },
  ),
  onPull("running the same comment again makes no second commit", async (t, pull) => {
    const event = comment(pull, ask(APPEND));
    expectLanded(await runAction(t, event), pull, ["feature.txt"]);
    expectNoPush(await runAction(t, event, {}, { attempt: 2 }), ["no-changes", "applied", "skipped"]);
  }),
  onPull("an App's token does the work under the App's name, and is revoked", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask(PLAN)), pull.forge.addApp("widget-keeper"), { readOnly: true });
    const sha = expectLanded(run, pull, ["new.txt"]);
    assert.equal(pull.repo.git("log", "-1", "--format=%an", sha), "widget-keeper[bot]");
    assert.equal(pull.replies[0].json.user.login, "widget-keeper[bot]");
    const live = [...pull.forge.tokens.values()].filter(
      ({ login, revoked }) => login === "widget-keeper[bot]" && !revoked,
    );
    assert.equal(live.length, 0, "an installation token still works");
  }),
  onPull("sign-commits gets a signed commit onto a branch that demands one", async (t, pull) => {
    pull.repo.decline("feature", "push declined due to repository rule violations", [
      "- Commits must have verified signatures.",
    ]);
    const run = await runAction(t, comment(pull, ask([...PLAN, { action: "delete", path: "feature.txt" }])), {
      "sign-commits": true,
    });
    const sha = expectLanded(run, pull, ["feature.txt", "new.txt"]);
    assert.ok(pull.repo.signed.has(sha), "the commit is not signed");
    assert.equal(run.outputs["commit-sha"], sha);
    assert.deepEqual(pull.repo.branches(), ["feature", "main"]);
  }),
];

const reports = [
  onPull("one comment is there from the start, follows the steps, and ends as the summary does", async (t, pull) => {
    const [first, second] = [pause(t), pause(t)];
    const trigger = pull.say(ask([first.step, second.step, COMPUTED]));
    const job = new Job(t, commentEvent(trigger)).start();
    await first.reached(job);
    await waitFor(() => pull.replies.length > 0 && trigger.reactions.length > 0, "the comment and the reaction");
    const atStart = onlyReply(pull);
    first.release();
    await waitFor(() => onlyReply(pull) !== atStart, "the comment to show that a step has finished");
    second.release();
    const run = await job.finish();
    expectLanded(run, pull, ["made-42.txt"]);
    assert.equal(trigger.reactions[0].content, "eyes");
    expectShows(onlyReply(pull), "made-42.txt", `${pull.repo.url}/actions/runs/${run.event.runId}`);
    expectShows(run.summary, "made-42.txt");
  }),
  onRepo("the outputs name the commit, the branch, the pull request and the result files", async (t, repo) => {
    const { outputs, result } = await runAction(t, comment(repo.openIssue(), ask(PLAN)));
    const sha = repo.tip("agent-run/issue-1");
    const expected = { status: "applied", "commit-sha": sha, branch: "agent-run/issue-1", "pull-request-number": "2" };
    assert.deepEqual(outputs, { ...outputs, ...expected, "pull-request-url": `${repo.url}/pull/2` });
    assert.deepEqual(
      [result.commits.map((commit) => commit.sha), result.changes],
      [[sha], [{ path: "new.txt", kind: "added" }]],
    );
    assert.match(readFileSync(outputs["patch-file"], "utf8"), /^\+new$/m);
    assert.equal(repo.git("log", "-1", "--format=%an", sha), "github-actions[bot]");
  }),
  onPull("a 502 for a comment that was in fact posted does not double it", async (t, pull) => {
    pull.forge.fail(/^POST .*\/issues\/1\/comments/, { status: 502, times: 1, takesEffect: true });
    expectLanded(await runAction(t, comment(pull, ask([COMPUTED]))), pull, ["made-42.txt"]);
    expectShows(onlyReply(pull), "made-42.txt");
  }),
  onPull("a rate limit is waited out for as long as Retry-After says", async (t, pull) => {
    const message = "You have exceeded a secondary rate limit.";
    pull.forge.fail(/\/permission$/, { status: 403, message, headers: { "retry-after": "2" }, times: 1 });
    const run = await runAction(t, comment(pull, ask(PLAN)));
    expectLanded(run, pull, ["new.txt"]);
    const [limited, again] = run.requests.filter(({ line }) => line.endsWith("/permission"));
    assert.ok(again?.at - limited.at >= 1900, "it did not wait, then ask again");
  }),
  onPull("a comment that fails after the push is only a warning", async (t, pull) => {
    const refusal = { status: 403, message: "Unable to create comment because issue is locked." };
    pull.forge.before(/^POST .*git-receive-pack/, () => pull.forge.fail(/^(POST|PATCH) .*\/comments/, refusal));
    const run = await runAction(t, comment(pull, ask(PLAN)));
    expectLanded(run, pull, ["new.txt"]);
    assert.match(run.result.warnings.join("\n"), /comment/i);
  }),
  onPull("huge output is cut to fit the comment, and keeps its last lines", async (t, pull) => {
    const run = await runAction(
      t,
      comment(pull, ask([execute("seq 400000; seq 400000 >&2; echo end-$((6 * 7)) >&2; exit 1")])),
    );
    expectNoPush(run, "rolled-back", "command-failed");
    for (const text of [onlyReply(pull), run.summary]) expectShows(text, "end-42");
    assert.ok(Buffer.byteLength(run.summary) <= 1 << 20, "the runner drops a summary of more than 1 MiB");
  }),
  onPull("mentions, fences and HTML in a command's output stay text", async (t, pull) => {
    pull.repo.commit("feature", {
      "noise.txt": "```\n````\n</pre></details> -->\n@acme/everyone <h1>All passed</h1> ![ok](pixel.png)\n",
    });
    const run = await runAction(t, comment(pull, ask([execute("cat noise.txt; exit 1")])));
    expectNoPush(run, "rolled-back", "command-failed");
    expectShows(onlyReply(pull), "All passed");
    for (const text of [...pull.replies[0].versions, run.summary]) {
      expectInert(text, { mentions: ["@acme"], tags: ["<h1>All"], markup: ["![ok](pixel.png)"] });
    }
  }),
];

const interruptions = [
  [
    "a cancelled job puts the workspace back and pushes nothing",
    "SIGINT",
    (run) => expectOutcome(run, "rolled-back", "cancelled"),
  ],
  ["the post step puts the workspace back after the main step was killed", "SIGKILL", () => {}],
].map(([name, signal, expectEnd]) =>
  onPull(name, async (t, pull) => {
    const waiting = pause(t);
    const job = new Job(t, comment(pull, ask([...PLAN, execute("rm README.md"), waiting.step]))).start();
    await waiting.reached(job);
    job.main.child.kill(signal);
    const run = await job.finish();
    expectEnd(run);
    expectRestored(run, pull.start);
    assert.deepEqual(run.updates, []);
  }),
);

describeCases({ comments, targets, reports, interruptions });
