// Hands a plan to the engine, with the job's secrets out of its reach.
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { ignoreFsError, RunError } from "../core/errors.js";
import type { RunResult } from "../core/result.js";
import { outline } from "../engine/preflight.js";
import { personOf } from "../github/tokens.js";
import { run } from "../index.js";
import { isWithin } from "../workspace/disk.js";
import { openRepository, type Repository } from "../workspace/git/repository.js";
import { type Checkout, noteWorkspace } from "./checkout.js";
import { publish } from "./publish/publisher.js";
import { trailerOf } from "./publish/trailers.js";
import type { Reply } from "./reply/reply.js";
import type { Resolved } from "./resolve.js";
import { removeAccount } from "./sandbox/account.js";
import { guardCommandFiles } from "./sandbox/command-files.js";
import { scrub } from "./sandbox/environment.js";
import { jobSandbox } from "./sandbox/sandbox.js";
import type { Session } from "./session.js";

async function repositoryAt({ root, env }: Checkout, workingDirectory: string): Promise<Repository> {
  const folder = resolve(root, workingDirectory);
  const repo = isWithin(root, ignoreFsError(() => realpathSync(folder)) ?? folder)
    ? await openRepository(folder, env)
    : undefined;
  if (repo?.root === root) return repo;
  throw new RunError(
    "invalid-input",
    `The working-directory ${workingDirectory} is not a folder of this repository. Give its path from the root.`,
  );
}

/** Throws only before the first step. */
export async function execute(session: Session, resolved: Resolved, reply: Reply): Promise<RunResult> {
  const { job, journal, masks, log, signal, warn } = session;
  const { plan, facts, checkout, target } = resolved;
  const settings = { ...session.settings, ...resolved.settings };
  reply.expect(outline(plan).steps);
  reply.note({ ...facts, branch: target.branch, base: target.start, began: Date.now() });
  const repo = await repositoryAt(checkout, settings.workingDirectory);
  const committer = personOf(await session.account(), job.serverUrl);
  const { user } = checkout;
  const hasGates = settings.verify !== "none" || settings.fix.length + settings.checks.length > 0;
  if (!user && (hasGates || plan.steps.some(({ action }) => action.effect === "runs"))) {
    warn(
      "Commands ran as the action's own user, so one could have read the token. As root in a job container, " +
        "run-as: auto prevents that.",
    );
  }
  if (settings.signCommits && settings.author) {
    warn("With sign-commits the author is the token's account, so the input author has no effect.");
  }

  const scrubbed = scrub(job.env, settings);
  const published = await repo.git.text(["for-each-ref", "--format=%(objectname)", "refs/remotes/origin"]);
  const storeDir = noteWorkspace(session, repo, user);
  const resetCommandFiles = guardCommandFiles(job.env);
  try {
    return await run(plan, {
      ...settings,
      cwd: repo,
      env: scrubbed.env,
      secrets: masks.secrets,
      signal,
      onEvent(event) {
        log.onEvent(event);
        reply.onEvent(event);
      },
      dryRun: settings.dryRun || resolved.dryRun,
      resultDir: journal.entries.resultDir ?? "",
      commit: { committer, trailer: trailerOf(session.id) },
      publish: (change, git) => publish(session, target, change, { git, commonDir: repo.commonDir }),
      appendOnly: { published: published.split("\n") },
      exclusive: true,
      preinstall: true,
      takesIgnored: facts.undoes !== undefined,
      storeDir,
      sandbox: jobSandbox(scrubbed, user, repo.root),
    });
  } finally {
    await session.tolerate(resetCommandFiles);
    if (user) removeAccount(user);
  }
}
