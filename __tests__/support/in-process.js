// The engine without the command line around it. For tables of small cases, starting Node is most of the time.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readArguments } from "../../src/cli/arguments.js";
import { Secrets } from "../../src/core/secrets.js";
import { refusal } from "../../src/engine/preflight.js";
import { runPlan } from "../../src/engine/run-plan.js";
import { readPlan } from "../../src/plan/read-plan.js";
import { openRepository } from "../../src/workspace/git/repository.js";

/** Takes the arguments of `Sandbox.run`. */
export async function runInProcess(t, { dir }, plan, flags = [], options = {}) {
  const run = async () => {
    const { settings, commit, cwd } = readArguments(["run", "-", ...flags]);
    const env = { ...t.env, ...options.env };
    const read = await readPlan(readFileSync(t.planFile(plan)), settings.planFormat);
    const repo = await openRepository(resolve(dir, cwd), env);
    return runPlan(read, {
      repo,
      settings,
      env,
      commits: commit,
      secrets: new Secrets(),
      signal: new AbortController().signal,
    });
  };
  return run().catch(refusal);
}
