// Runs checks within the transaction, and puts back what they write.
import { join } from "node:path";
import { Capture } from "../../command/capture.js";
import type { CommandText } from "../../command/invocation.js";
import type { Verification } from "../../core/result.js";
import { some } from "../../core/text.js";
import type { CheckRunner } from "../../verify/run-check.js";
import { treeAt } from "../../verify/tree.js";
import { installProject, type Verdict, verifyProjects, verifyWith } from "../../verify/verify.js";
import { isolate } from "../../workspace/change/isolate.js";
import { saveDiscarded } from "../rollback/patches.js";
import { momentOf, type Run, workingFolder } from "../run.js";

/** Of each end of a check's output, for reading its summary and failures. */
const KEPT_BYTES = 8 * 1024 * 1024;

const checksRun = new WeakMap<Run, number>();

function hostFor(run: Run, written: CheckRunner["written"], changed: readonly string[]): CheckRunner {
  const { options, commands, surroundings, signal } = run;
  const { root } = options.repo;
  return {
    ...treeAt(root, options.job?.user),
    root,
    changed,
    env: options.env,
    signal,
    written,
    warn: run.warn,
    scratch: () => surroundings.scratch(),
    share: (env, bin) => surroundings.share(env, bin),
    succeeds: async (command, folder) => !(await commands.run({ command, cwd: join(root, folder) })).error,
    async run({ command, env }, folder, title) {
      run.emit({ type: "activity", title });
      checksRun.set(run, (checksRun.get(run) ?? 0) + 1);
      const output = new Capture(KEPT_BYTES);
      const { report, error } = await commands.run({
        command,
        cwd: join(root, folder),
        env: { CI: "true", ...env }, // No test runner waits for changes then.
        log: `check-${checksRun.get(run)}`,
        onOutput: (text) => output.add(text),
      });
      signal.throwIfAborted();
      return { error, exitCode: report.exitCode, output: output.toString() };
    },
  };
}

/** Whatever `work` starts is ended, and whatever it writes outside ignored files and litter is put back. */
async function isolated<T>(
  run: Run,
  what: string,
  work: (runner: CheckRunner) => Promise<T>,
  changed: readonly string[] = [],
): Promise<T> {
  const isolation = await isolate(run.checkpoint, run.named);
  const endProcesses = run.commands.runner.mark();
  try {
    return await work(hostFor(run, isolation.written, changed));
  } finally {
    await endProcesses();
    // A person's edits during the checks cannot be told from theirs.
    const rescue = async (): Promise<void> => {
      const patch = run.options.job ? undefined : await saveDiscarded(run);
      if (patch) {
        run.warn(
          `What was written during the checks has been put back. This patch has it, with the plan's change: ${patch}`,
        );
      }
    };
    const { rewritten, staying } = await isolation.undo(rescue);
    for (const [path, time] of staying) run.checkOutput.set(path, time);
    if (rewritten.length > 0) {
      run.warn(
        `${what} changed ${some(rewritten)}. That was put back, and is no part of the change: if it should be, ` +
          "do it in the plan.",
      );
    }
  }
}

export async function installDependencies(run: Run): Promise<void> {
  await isolated(run, "Installing the dependencies", (runner) => installProject(workingFolder(run), runner));
}

/** Without a command, verifies the projects that hold the change; or while there is none, the one that we are in. */
export async function verifyOnce(run: Run, command: CommandText | undefined): Promise<Verdict> {
  const folder = workingFolder(run);
  const changed = (await momentOf(run)).files.map(({ path }) => path);
  const verify = (runner: CheckRunner): Promise<Verdict> =>
    command
      ? verifyWith(command, folder, runner)
      : verifyProjects(changed.length > 0 ? changed : [join(folder, "file")], runner);
  return isolated(run, "Verification", verify, changed);
}

/** For a model, or an MCP client. */
export function describeVerification({ status, checks, tests }: Verification): string {
  return [
    `Verification: ${status}.`,
    ...(tests ? [`${tests.passed} passed, ${tests.failed} failed, ${tests.skipped} skipped.`] : []),
    ...(tests?.failures ?? []).slice(0, 30).map(({ name, message }) => `Failed: ${name}\n${message}`),
    ...checks
      .filter(({ output }) => output)
      .map(({ command, cwd, output }) => `${command} (in ${cwd}) ended with:\n${output}`),
  ].join("\n");
}
