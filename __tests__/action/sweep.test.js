// Spoils the n-th request, git process and page of disk of a job, for a seeded sample of n, or with FULL_SWEEP=1 for all.
// A new request or git call is then covered without a test of its own.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect } from "vitest";
import { Job } from "../support/action.js";
import { ask, create, execute, outside } from "../support/action-cases.js";
import { comment } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedPull, hostedRepo } from "../support/forge.js";
import { Sandbox } from "../support/sandbox.js";
import { ThreeJobs } from "../support/split.js";
import { NETWORK_FAULTS, smallDisk, spoilGit, spoilRequests } from "../support/spoilers.js";

const STEPS = [create("notes/new.txt"), execute("rm README.md")];
const OUTSIDE_CAUSES = /^(github-error|pull-request-failed|git-error|file-error|checkpoint-failed|timeout|cancelled)$/;

const STORIES = {
  "on a pull request": async (t) => ({ thread: await hostedPull(t), inputs: { verify: "true" } }),
  async "on an issue, signed by an App"(t) {
    const repo = await hostedRepo(t);
    return { thread: repo.openIssue(), inputs: { ...repo.forge.addApp("helper"), "sign-commits": true } };
  },
};

/** Runs a story's job after `spoil`, and holds all that it says against the remote and the workspace. */
async function play(t, story, { spoil, env, inputs: more, causes = OUTSIDE_CAUSES } = {}) {
  const { thread, inputs } = await STORIES[story](t);
  const { repo } = thread;
  const job = new Job(t, comment(thread, ask(STEPS)), { env });
  job.workspace.write({ "earlier.txt": "kept\n" });
  const tips = () => new Set(repo.branches().map((name) => repo.tip(name)));
  const configOf = () => job.workspace.git("config", "--get-regexp", "extraheader");
  const [before, config, results] = [tips(), configOf(), outside(t)];
  const mend = spoil?.(job, repo.forge);
  const run = await job.run({ ...inputs, "result-dir": results.dir, ...more });
  if (typeof mend === "function") mend();

  const { status, error } = JSON.parse(readFileSync(results.path("result.json"), "utf8"));
  const [pushed] = [...tips()].filter((tip) => !before.has(tip));
  expect(status, error?.message).toMatch(pushed ? /^applied$/ : /^(rolled-back|refused)$/);
  if (error) expect(error.code, error.message).toMatch(causes);
  if (run.code !== null) expect(run.code !== 0).toBe(!!error);
  if (pushed) expect(repo.changed(`${pushed}^`, pushed)).toEqual(["README.md", "notes/new.txt"]);
  if (pushed && !error) expect(repo.pulls).toHaveLength(1);
  const replies = thread.replies.map(({ json }) => json.body);
  if (pushed || replies.length > 0)
    expect(replies).toEqual([expect.stringContaining(pushed?.slice(0, 7) ?? error.code)]);
  expect([job.workspace.git("status", "--porcelain", "--ignored"), configOf()]).toEqual(["?? earlier.txt", config]);
  if (!pushed) expect(before).toContain(job.workspace.git("rev-parse", "HEAD"));
  return { status, error };
}

/** Tries each point in a sandbox of its own, and fails with all that went wrong. */
async function sweep({ skip }, points, attempt) {
  const sample = fc.shuffledSubarray(points, { minLength: 2, maxLength: 2 });
  const seed = Number(process.env.SEED ?? 16) + points.length;
  const wrong = [];
  for (const point of process.env.FULL_SWEEP ? points : fc.sample(sample, { seed, numRuns: 1 })[0]) {
    const sandbox = new Sandbox(skip);
    const failure = await attempt(sandbox, point).then(
      () => undefined,
      (error) => error,
    );
    await sandbox.close();
    if (failure && !failure.name.startsWith("Assertion")) throw failure;
    if (failure) wrong.push(`${point.join(", ")}: ${failure.message}`);
  }
  expect(wrong).toEqual([]);
}

const numbered = (names, ways) => names.flatMap((name, at) => ways.map((way) => [at + 1, way, name]));

describe.for(Object.keys(STORIES))("a job %s tells the truth", { timeout: 3_600_000 }, (story) => {
  test("whichever request is spoilt", async ({ t }) => {
    let requests;
    const sound = await play(t, story, { spoil: (_, forge) => (requests = spoilRequests(forge)) });
    expect(sound).toEqual({ status: "applied" });
    await sweep(t, numbered(requests, Object.keys(NETWORK_FAULTS)), (sandbox, [nth, fault]) =>
      play(sandbox, story, { spoil: (_, forge) => spoilRequests(forge, (_, n) => n === nth && NETWORK_FAULTS[fault]) }),
    );
  });

  test("whichever git is killed", async ({ t }) => {
    const { env, starts } = spoilGit(t);
    expect(await play(t, story, { env })).toEqual({ status: "applied" });
    await sweep(t, numbered(starts(), ["at once", "late"]), (sandbox, [nth, when]) =>
      play(sandbox, story, { env: spoilGit(sandbox, nth, when === "late").env }),
    );
  });

  test("however little room the disk has", async ({ t }) => {
    await sweep(
      t,
      Array.from({ length: 64 }, (_, pages) => [pages + 1, "pages"]),
      (sandbox, [pages]) => {
        let disk;
        const folder = sandbox.folder.bind(sandbox);
        sandbox.folder = (name) => {
          const dir = folder(name);
          if (name === "work") disk = smallDisk(sandbox, dir);
          return dir;
        };
        return play(sandbox, story, { spoil: () => disk.leave(pages) ?? disk.free });
      },
    );
  });
});

/** Runs three jobs as their workflow would, and holds the last word and the comment against the remote. */
async function playSplit(t, phase, { spoil, options } = {}) {
  const pull = await hostedPull(t);
  const jobs = new ThreeJobs(t, comment(pull, ask(STEPS)), { verify: "true" });
  let last;
  for (const each of ["open", "run", "publish"]) {
    if (each !== "open" && !jobs.ticket) break;
    const mend = each === phase ? spoil?.(pull.forge) : undefined;
    last = await jobs.phase(each, {}, each === phase ? options : {});
    mend?.();
  }
  const { status, error } = last.result;
  const pushed = pull.sha === pull.start ? undefined : pull.sha;
  expect(status, error?.message).toMatch(pushed ? /^applied$/ : /^(rolled-back|refused)$/);
  if (error) expect(error.code, error.message).toMatch(OUTSIDE_CAUSES);
  if (pushed) expect(pull.repo.changed(pull.start, pushed)).toEqual(["README.md", "notes/new.txt"]);
  const replies = pull.replies.map(({ json }) => json.body);
  if (jobs.ticket || replies.length > 0)
    expect(replies).toEqual([expect.stringContaining(pushed?.slice(0, 7) ?? error.code)]);
  return status;
}

describe.for(["open", "run", "publish"])("three jobs tell the truth when in %s", { timeout: 3_600_000 }, (phase) => {
  test("any request is spoilt", async ({ t }) => {
    let requests;
    const spoiling = (spoils) => (forge) => {
      const { serve } = forge;
      requests = spoilRequests(forge, spoils);
      return () => Object.assign(forge, { serve });
    };
    expect(await playSplit(t, phase, { spoil: spoiling() })).toBe("applied");
    await sweep(t, numbered(requests, Object.keys(NETWORK_FAULTS)), (sandbox, [nth, fault]) =>
      playSplit(sandbox, phase, { spoil: spoiling((_, n) => n === nth && NETWORK_FAULTS[fault]) }),
    );
  });

  test("any git is killed", async ({ t }) => {
    const { env, starts } = spoilGit(t);
    expect(await playSplit(t, phase, { options: { env } })).toBe("applied");
    await sweep(t, numbered(starts(), ["at once", "late"]), (sandbox, [nth, when]) =>
      playSplit(sandbox, phase, { options: { env: spoilGit(sandbox, nth, when === "late").env } }),
    );
  });
});

test("a job on an issue does not take a proxy's page for a repository with no branch", async ({ t }) => {
  let pages = 0;
  const page = (line) => line.includes("info/refs") && pages++ === 0 && NETWORK_FAULTS["gets a proxy's page"];
  const spoil = (_, forge) => spoilRequests(forge, page);
  expect(await play(t, "on an issue, signed by an App", { spoil })).toEqual({ status: "applied" });
});

describe("a job on a pull request", () => {
  const STORY = "on a pull request";
  const when = (pattern, fault) => (job, forge) => spoilRequests(forge, (line) => pattern.test(line) && fault(job));

  test("ends at its timeout while a fetch stalls", async ({ t }) => {
    const spoil = when(/^POST .*git-upload-pack/, () => () => {});
    expect((await play(t, STORY, { spoil, inputs: { timeout: "1s" } })).error.code).toBe("timeout");
  });

  test("does not take a proxy's page for a branch that has moved", async ({ t }) => {
    let pages = 0;
    const spoil = when(/service=git-receive-pack/, () => pages++ === 0 && NETWORK_FAULTS["gets a proxy's page"]);
    expect(await play(t, STORY, { spoil })).toEqual({ status: "applied" });
  });

  test("deletes a comment that appears after it has been posted again", async ({ t }) => {
    let late;
    const first = (perform, response) => {
      late = perform;
      response.writeHead(504).end();
    };
    const second = async (perform, response) => {
      await late();
      const { status, headers, body } = await perform();
      response.writeHead(status, headers).end(body);
    };
    await play(t, STORY, { spoil: when(/^POST .*comments$/, () => (late ? second : first)) });
  });

  test("that is killed before it learns its comment's id has that comment ended", async ({ t }) => {
    const spoil = when(/^POST .*comments$/, (job) => (perform) => perform().then(() => job.main.child.kill("SIGKILL")));
    expect((await play(t, STORY, { spoil })).error.code).toBe("cancelled");
  });
});
