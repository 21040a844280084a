// What a plan must not get at in the Action: tokens, the runner's controls, the push, and root's rights.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { Job, runAction } from "../support/action.js";
import { ask, create, environmentOf, execute, needsRoot, onPull, outside } from "../support/action-cases.js";
import {
  expectLanded,
  expectMasked,
  expectNoPush,
  expectNoSecret,
  expectOutcome,
  expectRestored,
  expectShows,
  onlyReply,
} from "../support/action-checks.js";
import { comment } from "../support/action-events.js";
import { describeCases } from "../support/cases.js";

const PLAN = [create("new.txt")];
const JOB_ENV = {
  NPM_TOKEN: "npm-value-5f1c9a77",
  DB_PASSWORD: "db-value-03be41d2",
  AWS_SECRET_ACCESS_KEY: "aws-value-77e0c5ab",
};
const RUNNER_FILES = ["GITHUB_ENV", "GITHUB_PATH", "GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];

/** A job whose plan can read the token from a file, as if it had found it somewhere. `plan` is given that file's path. */
function jobWithLeak(t, pull, plan) {
  const leak = outside(t);
  const job = new Job(t, comment(pull, ask(plan(leak.path("token")))));
  leak.write({ token: job.token });
  return job;
}

const environment = [
  onPull(
    "commands get no inputs, no runner controls and no secret-looking variables, but all the rest",
    async (t, pull) => {
      const seen = environmentOf(t);
      const run = await runAction(
        t,
        comment(pull, ask([seen.step])),
        {},
        { env: { ...JOB_ENV, JAVA_HOME: "/opt/java" } },
      );
      expectOutcome(run, "no-changes");
      const isBarred = (name) => /^(INPUT|ACTIONS)_/.test(name) || RUNNER_FILES.includes(name) || name in JOB_ENV;
      assert.deepEqual(Object.keys(seen.read()).filter(isBarred), []);
      expectNoSecret(JSON.stringify(seen.read()), run.token, "a command's environment");
      assert.deepEqual([seen.read().JAVA_HOME, seen.read().CI], ["/opt/java", "true"]);
    },
  ),
  onPull("pass-env hands on just the variable that it names, and its value is masked", async (t, pull) => {
    const seen = environmentOf(t);
    const event = comment(pull, ask([seen.step, execute('echo "using $NPM_TOKEN"; exit 1')]));
    const run = await runAction(t, event, { "pass-env": "NPM_TOKEN" }, { env: JOB_ENV });
    expectOutcome(run, "rolled-back", "command-failed");
    assert.deepEqual([seen.read().NPM_TOKEN, seen.read().DB_PASSWORD], [JOB_ENV.NPM_TOKEN, undefined]);
    expectMasked(run, JOB_ENV.NPM_TOKEN);
  }),
  onPull("a failed command's report names the variables that were withheld from it", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask([execute("exit 1")])), {}, { env: { DB_PASSWORD: "postgres" } });
    expectOutcome(run, "rolled-back", "command-failed");
    expectShows(onlyReply(pull), "DB_PASSWORD");
  }),
  ...["v4", "v6"].map((checkout) =>
    onPull(
      `the credentials of actions/checkout ${checkout} are of no use to the plan, and still work for later steps`,
      async (t, pull) => {
        const told = outside(t);
        const steps = [
          execute(`git config --list > ${told.path("config")}`),
          execute("git ls-remote origin", { "allow-failure": true }),
        ];
        const job = new Job(t, comment(pull, ask([...steps, ...PLAN])), { checkout }).start();
        const later = await job.laterGit("ls-remote", "origin");
        const run = await job.finish();
        expectLanded(run, pull, ["new.txt"]);
        assert.equal(run.result.steps[1].status, "allowed-failure", "the plan could read the private repository");
        expectNoSecret(told.read("config"), job.token, "git's configuration");
        assert.equal(later.code, 0, later.stderr);
      },
    ),
  ),
];

const leaks = [
  onPull("a token in a command's output is masked everywhere, also in base64", async (t, pull) => {
    const plan = (file) => [execute(`echo "found-$((6 * 7)) $(cat ${file})"; base64 < ${file}; exit 1`)];
    const run = await jobWithLeak(t, pull, plan).run();
    expectOutcome(run, "rolled-back", "command-failed");
    expectShows(onlyReply(pull), "found-42");
    expectMasked(run, run.token);
  }),
  onPull("a change that contains the token is not pushed, and not kept in the patch", async (t, pull) => {
    const run = await jobWithLeak(t, pull, (file) => [execute(`echo "token = $(cat ${file})" > settings.ini`)]).run();
    expectNoPush(run, "rolled-back", "secret-in-change");
    expectShows(run.result.error.message, "settings.ini");
    expectRestored(run, pull.start);
    expectMasked(run, run.token);
  }),
  onPull("a password as short as postgres does not stop a change that holds that word", async (t, pull) => {
    const event = comment(pull, ask([create("db.yml", "image: postgres\n")]));
    const sha = expectLanded(await runAction(t, event, {}, { env: { DB_PASSWORD: "postgres" } }), pull, ["db.yml"]);
    assert.equal(pull.repo.file(sha, "db.yml"), "image: postgres\n");
  }),
  onPull("workflow commands in a command's output are shown, not obeyed", async (t, pull) => {
    const lines = [
      "::set-output name=planted::planted",
      "  ::warning::planted",
      "text ##[add-mask]planted",
      "::stop-commands::planted",
    ];
    pull.repo.commit("feature", { "noise.txt": `${lines.join("\n")}\n` });
    const run = await runAction(t, comment(pull, ask([execute("cat noise.txt; cat noise.txt >&2; exit 1")])));
    expectOutcome(run, "rolled-back", "command-failed");
    assert.deepEqual(
      run.commands.filter(({ data }) => data === "planted"),
      [],
    );
    expectShows(run.log, "planted");
  }),
  onPull("hooks that a plan writes do not run", async (t, pull) => {
    const told = outside(t);
    told.write({ hook: `#!/bin/sh\ntouch ${told.path("ran")}\nexit 1\n` });
    const copies = ["pre-commit", "post-commit", "pre-push"].map(
      (name) => `cp ${told.path("hook")} .git/hooks/${name}`,
    );
    const plant = ["mkdir -p .git/hooks", ...copies].join(" && ");
    expectLanded(await runAction(t, comment(pull, ask([...PLAN, execute(plant)]))), pull, ["new.txt"]);
    assert.ok(!told.has("ran"), "a hook ran");
  }),
  onPull("git config that a plan writes does not send the push elsewhere", async (t, pull) => {
    const decoy = pull.forge.addRepo("acme/decoy");
    const plant = `git config remote.origin.pushurl ${decoy.url} && git config url.${decoy.url}.insteadOf ${pull.repo.url}`;
    const run = await runAction(t, comment(pull, ask([...PLAN, execute(plant)])));
    expectLanded(run, pull, ["new.txt"]);
    assert.deepEqual(
      run.requests.filter(({ line }) => line.includes("decoy")),
      [],
    );
  }),
];

const privileges = [
  onPull("outside a container, a self-hosted runner is refused", async (t, pull) => {
    expectNoPush(
      await runAction(t, comment(pull, ask(PLAN)), {}, { runner: "self-hosted" }),
      "refused",
      "container-required",
    );
  }),
  onPull("outside a container, a hosted runner goes ahead with a warning", async (t, pull) => {
    const run = await runAction(t, comment(pull, ask(PLAN)));
    expectLanded(run, pull, ["new.txt"]);
    assert.match(run.result.warnings.join("\n"), /container/i);
  }),
  onPull(
    "as root in a job container, commands run as another user, who can commit but not read the Action",
    async (t, pull) => {
      needsRoot(t);
      const told = outside(t);
      const steps = [
        execute("id -u"),
        execute(`head -c 1 /proc/$(cat ${told.path("pid")})/environ`, { "allow-failure": true }),
        ...PLAN,
        execute("echo more | tee -a new.txt >> feature.txt && git add -A && git commit -m unprivileged"),
      ];
      const job = new Job(t, comment(pull, ask(steps)), { container: true, runner: "self-hosted" });
      job.workspace.sh("chown 1001:1001 ."); // The runner makes the folder, and checkout fills it as root.
      told.write({ pid: String(job.start().main.child.pid) });
      const run = await job.finish();
      expectLanded(run, pull, ["feature.txt", "new.txt"]);
      assert.match(run.result.steps[0].stdout, /^[1-9]/);
      assert.match(run.result.steps[1].stderr, /denied/i);
      assert.deepEqual(
        [".", "README.md", ".git"].map((path) => statSync(job.workspace.path(path)).uid),
        [1001, 0, 0],
      );
      assert.equal(job.workspace.sh("find . ! -uid 0 ! -uid 1001"), "", "files still belong to the plan's user");
    },
  ),
  onPull(
    "the unprivileged user runs programs from $HOME/.local/bin, and can write what a create step made",
    async (t, pull) => {
      needsRoot(t);
      pull.repo.commit("feature", { stamp: "#!/bin/sh\nid -u | tee -a out/new.txt > out/other.txt\n" });
      const steps = [
        execute("mkdir -p ~/.local/bin && cp stamp ~/.local/bin/"),
        create("out/new.txt"),
        execute("stamp"),
      ];
      expectOutcome(await runAction(t, comment(pull, ask(steps)), {}, { container: true }), "applied");
      assert.match(pull.repo.file("feature", "out/new.txt"), /^new\n[1-9]/);
    },
  ),
  onPull("run-as: current keeps the user, and warns that a command could read the token", async (t, pull) => {
    const run = await runAction(
      t,
      comment(pull, ask([execute("id -u")])),
      { "run-as": "current" },
      { container: true },
    );
    expectOutcome(run, "no-changes");
    assert.equal(Number(run.result.steps[0].stdout), process.getuid());
    assert.match(run.result.warnings.join("\n"), /token/i);
  }),
];

describeCases({ environment, leaks, privileges });
