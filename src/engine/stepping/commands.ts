// Commands as a run needs them: in its environment, with their output shown, logged and advised on.

import type { Environment } from "../../command/environment.js";
import { showCommand } from "../../command/invocation.js";
import type { ProcessId } from "../../command/processes.js";
import { type CommandOutcome, CommandRunner } from "../../command/runner.js";
import { RunError } from "../../core/errors.js";
import { lastLines } from "../../core/text.js";
import type { Execution } from "../../steps/action.js";
import type { RunOptions } from "../options.js";
import type { RunFiles } from "../result-folder.js";
import type { Surroundings } from "./surroundings.js";

/** Characters of one command that go to the terminal or the job's log. Its own log has all. */
const MAX_SHOWN = 4 * 1024 * 1024;
const NOT_SHOWN = "\n[… the rest is not shown here. With result-dir, the command's log has all …]\n";

export interface CommandSetup {
  readonly runId: string;
  /** Private. */
  readonly folder: string;
  readonly signal: AbortSignal;
  readonly surroundings: Surroundings;
  readonly files?: RunFiles;
  readonly onGroup?: (group: ProcessId) => void;
}

export interface Order extends Omit<Execution, "cwd" | "env"> {
  /** Absolute. */
  readonly cwd: string;
  readonly env?: Environment;
  /** The name of its log. Without one, its output is not shown either. */
  readonly log?: string;
  readonly onOutput?: (text: string) => void;
}

export class Commands {
  readonly runner: CommandRunner;

  constructor(
    private readonly options: RunOptions,
    private readonly setup: CommandSetup,
  ) {
    this.runner = new CommandRunner({ ...setup, secrets: options.secrets, user: options.job?.user });
  }

  async run({ log, onOutput, ...order }: Order): Promise<CommandOutcome> {
    const { settings, job, onEvent } = this.options;
    const command = showCommand(order.command);
    const append = log ? this.setup.files?.log(log) : undefined;
    const show = (text: string): void => onEvent?.({ type: "output", text });
    let shown = 0;
    const { report, error, ended } = await this.runner.run({
      ...order,
      env: { ...this.setup.surroundings.environment(command), ...order.env },
      timeoutMs: order.timeoutMs ?? settings.commandTimeout,
      onOutput: (text) => {
        append?.(text);
        onOutput?.(text);
        if (!log || shown > MAX_SHOWN) return;
        shown += text.length;
        show(shown > MAX_SHOWN ? text + NOT_SHOWN : text);
      },
    });
    const ending = `${lastLines(report.stdout, 30)}\n${lastLines(report.stderr, 30)}`.trim();
    if (shown > MAX_SHOWN) show(`${ending}\n`);
    const advice = error?.code === "command-failed" ? (job?.advise(command, ending) ?? []) : [];
    return {
      report,
      ended,
      error: error && advice.length > 0 ? new RunError(error.code, [error.message, ...advice].join(" ")) : error,
    };
  }
}
