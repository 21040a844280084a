// What the Action's cases are made of: starting points, small plans, and ways to look into a running plan.
import assert from "node:assert/strict";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runAction } from "./action.js";
import { comment } from "./action-events.js";
import { hostedPull, hostedRepo } from "./forge.js";
import { Repo, waitFor } from "./sandbox.js";

/** Cases that start from a repository on the fake GitHub, or from an open pull request in one. */
export const onRepo = (name, run) => ({ name, run: async (t) => run(t, await hostedRepo(t)) });
export const onPull = (name, run) => ({ name, run: async (t) => run(t, await hostedPull(t)) });

export function forkPull(repo, branch) {
  const headRepo = repo.fork("visitor");
  headRepo.commit(branch, { "feature.txt": "one\n" });
  return repo.openPull(branch, { headRepo, login: "visitor" });
}

/** Only root can change users, and the cases that watch it do so look into /proc. */
export function needsRoot(t) {
  if (process.getuid() !== 0 || !existsSync("/proc/self/environ")) t.skip("needs root on Linux");
}

export const create = (path, content = "new\n", keys = {}) => ({ action: "create", path, content, ...keys });
export const execute = (command, keys = {}) => ({ action: "execute", command, ...keys });
export const fenced = (plan) => `\`\`\`json\n${JSON.stringify(plan, null, 2)}\n\`\`\`\n`;

/** The text of a comment that asks for a plan. */
export const ask = (plan, flags = "") => `${`/agent-run ${flags}`.trim()}\n${fenced(plan)}`;

/** Somebody comments, and a job with no checkout step answers. */
export const say = (t, thread, text, inputs, options) =>
  runAction(t, comment(thread, text), inputs, { checkout: "none", ...options });

/** A folder outside the workspace that any user may write, for what a plan's commands have to tell. */
export function outside(t) {
  const folder = new Repo(t.folder("outside"), t.env);
  chmodSync(folder.dir, 0o777);
  return folder;
}

/** A step that records its environment. The record is outside the workspace and the log, so nothing masks it. */
export function environmentOf(t) {
  const folder = outside(t);
  const script = "fs.writeFileSync(process.argv[1], JSON.stringify(process.env))";
  return {
    step: execute([process.execPath, "-e", script, folder.path("env")]),
    read: () => JSON.parse(folder.read("env")),
  };
}

/** A step that waits until it is released, so that a case can act in the middle of a run. */
export function pause(t) {
  const { dir } = outside(t);
  const release = () => writeFileSync(join(dir, "go"), "");
  t.onClose(release);
  return {
    step: execute(["sh", "-c", 'touch "$0/here"; while [ -d "$0" ] && [ ! -e "$0/go" ]; do sleep 0.05; done', dir]),
    release,
    isReached: () => existsSync(join(dir, "here")),
    async reached(job) {
      const hasEnded = () => job.main.child.exitCode !== null;
      await waitFor(() => existsSync(join(dir, "here")) || hasEnded(), "the plan to reach its pause", 30_000);
      if (hasEnded()) {
        assert.fail(`the Action ended with ${(await job.main.ended).code} before the plan reached its pause`);
      }
    },
  };
}
