// Hands a plan to the engine, with the job's secrets out of its reach.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { ignoreFsError, RunError } from "../core/errors.js";
import type { Listener } from "../core/events.js";
import type { Settings } from "../core/options.js";
import type { RunResult } from "../core/result.js";
import { runPlan } from "../engine/run-plan.js";
import { personOf } from "../github/tokens.js";
import { modelFor } from "../model/index.js";
import type { Plan } from "../plan/plan.js";
import { configFilesIn, credentialFilesIn, hideCredentials, restoreCredentials } from "../workspace/credentials.js";
import { isWithin } from "../workspace/disk.js";
import { openRepository, type Repository } from "../workspace/git/repository.js";
import type { Checkout } from "./checkout.js";
import { publisherFor } from "./publish/publisher.js";
import { hashOf } from "./reply/marker.js";
import { adviser } from "./sandbox/advice.js";
import { guardCommandFiles } from "./sandbox/command-files.js";
import { chooseUser } from "./sandbox/container.js";
import type { Scrubbed } from "./sandbox/environment.js";
import type { Session } from "./session.js";
import type { Target } from "./target.js";

export interface Transaction {
  readonly plan: Plan;
  readonly settings: Settings;
  readonly checkout: Checkout;
  readonly target: Target;
  readonly scrubbed: Scrubbed;
  readonly isUndo: boolean;
  readonly onEvent: Listener;
}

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

function credentialFiles({ job }: Session, repo: Repository): string[] {
  const home = job.env.HOME ? [join(job.env.HOME, ".gitconfig")] : [];
  return [
    ...configFilesIn(repo.commonDir),
    ...configFilesIn(join(job.workspace, ".git")),
    ...credentialFilesIn(job.temp),
    ...home,
  ];
}

export async function runTransaction(
  session: Session,
  { plan, settings, checkout, target, scrubbed, isUndo, onEvent }: Transaction,
): Promise<RunResult> {
  const { job, journal, masks, signal, warn } = session;
  const repo = await repositoryAt(checkout, settings.workingDirectory);
  const identity = personOf(await session.account(), job.serverUrl);
  const user = chooseUser(session, repo.root);
  if (!user && (settings.verify !== "none" || plan.steps.some(({ action }) => action.effect === "runs"))) {
    warn(
      "Commands ran as the action's own user, so one could have read the token. As root in a job container, " +
        "run-as: auto prevents that.",
    );
  }
  if (settings.signCommits && settings.author) {
    warn("With sign-commits the author is the token's account, so the input author has no effect.");
  }

  const storeDir = join(job.temp, `agent-run-store-${hashOf(repo.root).slice(0, 12)}`);
  const { git, ...location } = repo;
  journal.note({ workspace: { location, storeDir } });
  const resetCommandFiles = guardCommandFiles(job.env);
  try {
    for (const secret of hideCredentials(credentialFiles(session, repo), journal.credentials)) masks.add(secret);
    return await runPlan(plan, {
      repo,
      settings,
      env: scrubbed.env,
      secrets: masks.secrets,
      signal,
      onEvent,
      takesIgnored: isUndo,
      model: modelFor(settings),
      job: {
        publisher: await publisherFor(session, target, repo),
        storeDir,
        identity,
        user,
        advise: adviser(scrubbed.withheld, user),
      },
    });
  } finally {
    resetCommandFiles();
    await session.tolerate((async () => restoreCredentials(journal.credentials))());
  }
}
