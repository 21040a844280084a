// The one way in, for the Action, the command line and the MCP server.
import type { Environment } from "./command/environment.js";
import { FLAG_DEFAULTS, type Settings } from "./core/options.js";
import { loadBundleIfInside } from "./core/process.js";
import type { RunResult } from "./core/result.js";
import { Secrets, SHORTEST_SECRET } from "./core/secrets.js";
import { checkPlan } from "./engine/check-plan.js";
import { type GivenOptions, type RunOptions, withDefaults } from "./engine/options.js";
import { refusal } from "./engine/preflight.js";
import { runAlone } from "./engine/run-alone.js";
import { runPlan, verifyWorkspace } from "./engine/run-plan.js";
import { Transaction } from "./engine/transaction.js";
import { type ModelSettings, modelFor } from "./model/index.js";
import type { Plan, Step } from "./plan/plan.js";
import { readPlan } from "./plan/read-plan.js";
import { openRepository, type Repository } from "./workspace/git/repository.js";

/** Each flag of `agent-run run` is an option, in camelCase, with the same default. */
export interface Options extends GivenOptions, Partial<ModelSettings & Pick<Settings, "planFormat">> {
  /** The working directory, or the repository that has been opened in it. */
  readonly cwd?: string | Repository;
  readonly env?: Environment;
  /** They are masked in all that a run tells. */
  readonly secrets?: Secrets;
  readonly signal?: AbortSignal;
}

function secretsOf({ secrets = new Secrets(), modelApiKey = "" }: Options): Secrets {
  if (modelApiKey.length >= SHORTEST_SECRET) secrets.add(modelApiKey);
  return secrets;
}

async function open(options: Options, secrets = secretsOf(options)): Promise<RunOptions> {
  const { cwd = ".", env = process.env, signal = new AbortController().signal } = options;
  const repo = typeof cwd === "string" ? await openRepository(cwd, env) : cwd;
  await loadBundleIfInside(repo.root);
  return { ...withDefaults(options), repo, env, secrets, signal, model: modelFor({ ...FLAG_DEFAULTS, ...options }) };
}

const withPlan =
  (work: (plan: Plan, options: RunOptions) => Promise<RunResult>) =>
  async (given: Plan | Buffer | string, options: Options = {}): Promise<RunResult> => {
    const secrets = secretsOf(options);
    let plan: Plan | undefined;
    const start = async (): Promise<RunResult> => {
      const isText = typeof given === "string" || Buffer.isBuffer(given);
      plan = isText ? await readPlan(given, options.planFormat ?? "auto") : given;
      return work(plan, await open(options, secrets));
    };
    return secrets.maskAll(await start().catch((error) => refusal(error, plan)));
  };

/** Runs a plan as one transaction. It never throws: the result says what happened. */
export const run = withPlan(runPlan);

/** Tries a plan's file steps in memory. It never throws. */
export const check = withPlan(checkPlan);

/** Runs the checks on the workspace as it is, and leaves it so. It never throws. */
export async function verify(options: Options = {}): Promise<RunResult> {
  const secrets = secretsOf(options);
  return secrets.maskAll(
    await open({ verify: "auto", ...options }, secrets)
      .then(verifyWorkspace)
      .catch(refusal),
  );
}

/** Starts a transaction that is given its steps one by one. */
export const begin = async (options: Options = {}): Promise<Transaction> => Transaction.begin(await open(options));

/** Runs one step with no transaction around it. */
export const runStep = async (
  step: Step,
  options: Options,
  onBackground: Parameters<typeof runAlone>[2],
): ReturnType<typeof runAlone> => runAlone(step, await open(options), onBackground);
