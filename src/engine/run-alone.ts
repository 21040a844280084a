// One step with no transaction around it: one that only reads, or a command whose failure is an answer.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RunError } from "../core/errors.js";
import type { StepResult } from "../core/result.js";
import { notRun, type Step } from "../plan/plan.js";
import { checkAllowedCommands } from "../policy/commands.js";
import { newRunId } from "../workspace/checkpoint/run-dir.js";
import { readConfig } from "../workspace/git/config.js";
import type { RunOptions } from "./options.js";
import { Commands } from "./stepping/commands.js";
import { executor } from "./stepping/context.js";
import { boundsOf, fileAccess } from "./stepping/file-access.js";
import { perform } from "./stepping/perform.js";
import { Surroundings } from "./stepping/surroundings.js";

const needsTransaction = (): Promise<never> =>
  Promise.reject(new RunError("internal-error", "This step needs a transaction."));

/** Runs lone steps. A command in the background lives until `close`, so that a later call can talk to it. */
export class LoneSteps {
  #started: { readonly commands: Commands; readonly folder: string }[] = [];

  async run(step: Step, options: RunOptions): Promise<{ result: StepResult; warnings: string[] }> {
    const { repo, settings, secrets } = options;
    const [result, warnings] = [notRun(step), [] as string[]];
    const files = fileAccess({ root: repo.root, bounds: boundsOf(repo), git: repo.git });
    checkAllowedCommands(settings.allowedCommands, step.programs ?? []);
    await perform(step, result, {
      ...files,
      execute: async (execution) => {
        const folder = mkdtempSync(join(tmpdir(), "agent-run-"));
        const surroundings = new Surroundings(options, join(folder, "scratch"), await readConfig(repo.git));
        const commands = new Commands(options, { runId: newRunId(), folder, signal: options.signal, surroundings });
        this.#started.push({ commands, folder });
        try {
          await executor({ commands }, files, result, "step-1")(execution);
        } finally {
          if (!execution.background) await this.#end(this.#started.splice(-1));
        }
      },
      verify: needsTransaction,
      task: needsTransaction,
      warn: (warning) => warnings.push(warning),
    });
    return secrets.maskAll({ result, warnings });
  }

  close(): Promise<void> {
    return this.#end(this.#started.splice(0));
  }

  async #end(started: readonly { readonly commands: Commands; readonly folder: string }[]): Promise<void> {
    for (const { commands, folder } of started) {
      await commands.runner.endAll();
      rmSync(folder, { recursive: true, force: true });
    }
  }
}
