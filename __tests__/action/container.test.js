// Root in a job container, with Docker's capabilities. Nothing that the plan's user can write may run as root.
import { chmodSync, cpSync } from "node:fs";
import { beforeEach, expect } from "vitest";
import { Job } from "../support/action.js";
import { ask, create, execute, forkPull, needsRoot, outside, pause } from "../support/action-cases.js";
import { expectLanded, expectNoPush, expectOutcome, expectRestored } from "../support/action-checks.js";
import { comment } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";
import { Repo } from "../support/sandbox.js";
import { ThreeJobs } from "../support/split.js";

const NEW = create("new.txt");
const jobFor = (t, pull, steps, options) => new Job(t, comment(pull, ask(steps)), { container: true, ...options });

/** A script that passes its input on, and notes who ran it. */
function witness(t) {
  const folder = outside(t);
  folder.write({ ran: "" });
  chmodSync(folder.path("ran"), 0o666);
  const text = `#!/bin/sh\nid -u >> ${folder.path("ran")}\nexec cat\n`;
  return { text, users: () => [...new Set(folder.read("ran").match(/\d+/g))].map(Number) };
}

beforeEach(({ skip }) => needsRoot({ skip }));

test("a filter that is a script in the workspace runs as the plan's user", async ({ t }) => {
  const { text, users } = witness(t);
  const pull = await hostedPull(t, { ".gitattributes": "*.dat filter=own\n", "clean.sh": "#!/bin/sh\nexec cat\n" });
  const odd = "it's $(odd) 100%.dat";
  const job = jobFor(t, pull, [
    create("clean.sh", text.replace("cat", 'cat - "$1"'), { overwrite: true }),
    create(odd),
  ]);
  job.workspace.git("config", "filter.own.clean", "./clean.sh %f");
  const sha = expectLanded(await job.run(), pull, ["clean.sh", odd]);
  expect(pull.repo.file(sha, odd)).toBe("new\nnew\n");
  expect(users()).toEqual([expect.toSatisfy((uid) => uid >= 40_000)]);
});

test("so does one that the first checkout runs, and it has no token", async ({ t }) => {
  const [pull, seen] = [await hostedPull(t), outside(t)];
  const script = `#!/bin/sh\n(id -u; env) >> ${seen.path("ran")}\nexec cat\n`;
  pull.repo.commit("feature", { "a.sh": script });
  pull.repo.commit("main", { "a.sh": script });
  pull.repo.commit("feature", { ".gitattributes": "*.dat filter=own\n", "b.dat": "b\n" });
  const job = jobFor(t, pull, [NEW]);
  job.workspace.git("config", "filter.own.smudge", "./a.sh");
  expectOutcome(await job.run(), "applied");
  expect(seen.read("ran")).toMatch(/^[1-9](?!.*AUTHORIZATION)/s);
});

test("a filter that is installed in the workspace is found, and one that the plan leaves is not", async ({ t }) => {
  const { text, users } = witness(t);
  const pull = await hostedPull(t, { ".gitattributes": "*.dat filter=own\n", ".gitignore": "tools\n" });
  const open = outside(t);
  const job = jobFor(t, pull, [
    create("left", text),
    execute(`install left ${open.path("shout")}; rm left`),
    create("a.dat"),
  ]);
  job.workspace.write({ "tools/shout": "#!/bin/sh\nexec tr a-z A-Z\n" });
  job.workspace.git("config", "filter.own.clean", "shout");
  job.options.env = { PATH: `${open.dir}:${job.workspace.path("tools")}:${t.env.PATH}` };
  expect([pull.repo.file(expectLanded(await job.run(), pull, ["a.dat"]), "a.dat"), users()]).toEqual(["NEW\n", []]);
});

test("a filter gets the job's variables, and one that fails does not let its file through", async ({ t }) => {
  const pull = await hostedPull(t, { ".gitattributes": "*.dat filter=own\n", "clean.sh": "#!/bin/sh\ntr a-z A-Z\n" });
  const runWith = (command) => {
    const job = jobFor(t, pull, [create("a.dat")]);
    job.workspace.git("config", "filter.own.clean", command);
    return job.run();
  };
  expectNoPush(await runWith("missing"), "rolled-back", "git-error");
  const sha = expectLanded(await runWith('"$GITHUB_WORKSPACE"/clean.sh'), pull, ["a.dat"]);
  expect(pull.repo.file(sha, "a.dat")).toBe("NEW\n");
});

test("the post step runs no git that the plan has left, and removes the account", async ({ t }) => {
  const [{ text, users }, pull, waiting] = [witness(t), await hostedPull(t), pause(t)];
  const job = jobFor(t, pull, [create("bin/git", text, { executable: true }), waiting.step]);
  job.options.env = { PATH: `${job.workspace.path("bin")}:${t.env.PATH}` };
  await waiting.reached(job.start());
  expect(job.etc.read("passwd")).toMatch(/^agent-run:/m);
  job.main.child.kill("SIGKILL");
  expectRestored(await job.finish(), pull.start);
  expect([users(), job.etc.read("passwd")]).toEqual([[], expect.not.stringMatching(/^agent-run:/m)]);
});

test("root does not write through a link in the place of the index", async ({ t }) => {
  const closed = new Repo(t.folder("closed"), t.env);
  const run = await jobFor(t, await hostedPull(t), [NEW, execute(`ln -sf ${closed.path("x")} .git/index`)]).run();
  expectNoPush(run, "rolled-back");
  expect(closed.has("x")).toBe(false);
});

test("an action that lies in the workspace is named in a warning", async ({ t }) => {
  const job = jobFor(t, await hostedPull(t), [NEW]);
  job.options.actionDir = job.workspace.path("action");
  cpSync(t.project, job.options.actionDir, { recursive: true });
  expect((await job.run()).result.warnings.join()).toMatch(/can write .*action\/dist, which the post step trusts/);
});

test("an action that lies in the workspace runs no command", async ({ t }) => {
  const job = jobFor(t, await hostedPull(t), [execute("true")]);
  job.options.actionDir = job.workspace.path("action");
  cpSync(t.project, job.options.actionDir, { recursive: true });
  expectNoPush(await job.run(), "refused", "container-required");
});

test("a fork's code does not run beside secrets where it could reach the action, even with a token that reads", async ({
  t,
}) => {
  const pull = forkPull(await hostedRepo(t, undefined, { isPublic: true }), "patch");
  const jobs = new ThreeJobs(t, comment(pull, ask([execute("true")], `--sha ${pull.sha}`)), { "allow-forks": true });
  const actionDir = t.folder("action");
  cpSync(t.project, actionDir, { recursive: true });
  chmodSync(actionDir, 0o777);
  await jobs.phase("open");
  const run = (inputs) => jobs.phase("run", inputs, { container: true, actionDir });
  expectOutcome(await run({ "pass-env": "A" }), "refused", "container-required");
  expectOutcome(await run({}), "no-changes");
});

test("the plan's user has an account while the plan runs", async ({ t }) => {
  const job = jobFor(t, await hostedPull(t), [execute('id -un; id -gn; test ~agent-run = "$HOME"')]);
  const run = await job.run();
  expectOutcome(run, "no-changes");
  expect(run.result.steps[0].stdout).toBe("agent-run\nagent-run\n");
  expect(job.etc.read("passwd") + job.etc.read("group")).not.toMatch(/agent-run/);
});

test.for(["", "env -i"])("a check's daemon ends with it, and the plan's own stays (%s)", async (clear, { t }) => {
  const locks = outside(t);
  const isFree = (name) => `flock -n ${locks.path(name)} true`;
  const daemon = (name) =>
    `(${clear} setsid flock ${locks.path(name)} sleep 60 &>/dev/null &); while ${isFree(name)}; do sleep 0.02; done`;
  const steps = [execute(daemon("plan")), { action: "verify", command: daemon("check") }];
  const run = await jobFor(t, await hostedPull(t), [
    ...steps,
    execute(`${isFree("check")} && ! ${isFree("plan")}`),
  ]).run();
  expectOutcome(run, "no-changes");
});

test("a container that could not end the plan's processes is refused", async ({ t }) => {
  const run = await jobFor(t, await hostedPull(t), [NEW], { dropped: ["kill"] }).run();
  expectNoPush(run, "refused", "invalid-input");
  expect(run.result.error.message).toMatch(/KILL.*run-as: current/);
});

test("a cache that the plan's user cannot write is not passed on", async ({ t }) => {
  const job = jobFor(t, await hostedPull(t), [execute("printenv UV_CACHE_DIR PIP_CACHE_DIR || true")]);
  job.options.env = { UV_CACHE_DIR: `${job.temp}/uv`, PIP_CACHE_DIR: job.workspace.path(".cache") };
  expect((await job.run()).result.steps[0].stdout).toBe(`${job.workspace.path(".cache")}\n`);
});
