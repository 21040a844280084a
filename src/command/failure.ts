// Why a command failed, and what to do about it.
import { formatDuration } from "../core/duration.js";
import { RunError } from "../core/errors.js";
import { firstLine } from "../core/text.js";
import type { Exit } from "./supervisor.js";

export interface Attempt extends Exit {
  readonly stdout: string;
  readonly stderr: string;
  /** Set if it was stopped at this time limit. */
  readonly stoppedAfterMs?: number;
  /** The shell that ran it, if one did. */
  readonly shell?: string;
}

const SHELL_NOT_FOUND = /([^\s:]+): (?:command not found|not found|No such file or directory)\s*$/m;

const NO_PROCESS_LEFT =
  /\b(can(not|'t)|failed to|unable to) (v?fork|(create|spawn) (\w+ ){0,2}thread)|v?fork\S* .*temporarily unavailable|spawn.* EAGAIN|(pthread|uv_thread)_create/i;
const MORE_PROCESSES =
  "raise the container's --pids-limit, or start fewer at once. Without --init, those that have ended count too";

const START_ERRORS: Readonly<Record<string, string>> = {
  EAGAIN: `there are too many processes: ${MORE_PROCESSES}`,
  EACCES: "it is not executable. Create it with executable: true, or run chmod +x on it first",
  E2BIG: "its arguments and environment together are past the system's limit. Pass the data in a file",
};

function remedyFor(program: string): string {
  if (program === "$") return "That is a prompt: leave it out.";
  if (/\s/.test(program)) return "A list is one program and its arguments. For several commands, give text.";
  return (
    "Check its spelling, install it in an earlier step, or use a container image that has it. If it is a script " +
    "that exists, check the interpreter on its first line."
  );
}

const notFound = (program: string): RunError =>
  new RunError("command-not-found", `The program "${program}" was not found. ${remedyFor(program)}`);

function howItEnded({ exitCode, signal, shell, stdout, stderr }: Attempt): string {
  if (NO_PROCESS_LEFT.test(`${stdout.slice(-2000)}\n${stderr.slice(-4000)}`)) {
    const end = signal ? `was ended by ${signal}` : `exited with ${exitCode}`;
    return `${end}, and could start no more processes or threads: ${MORE_PROCESSES}.`;
  }
  // A shell passes on the SIGKILL of a child as 128 + 9.
  if (signal === "SIGKILL" || exitCode === 137) {
    return (
      `${signal ? "was ended by" : "exited with 137, which stands for"} SIGKILL. agent-run did not send it, so the ` +
      "likely cause is a lack of memory: raise the container's --memory, or do less at once."
    );
  }
  if (signal) return `was ended by ${signal}.`;
  if (shell && exitCode === 141) {
    return (
      'exited with 141: a pipe was closed early, as head does, and pipefail counts that. Add "|| true" to the ' +
      "writer."
    );
  }
  const conflicts = `${stdout}\n${stderr}`.match(/^CONFLICT \(.*/gm);
  if (conflicts) {
    const remedy = 'Resolve them by hand, or let the plan do it: add "|| true", edit the files, and commit.';
    return `exited with ${exitCode}, since git found conflicts. ${remedy}\n${conflicts.slice(0, 50).join("\n")}`;
  }
  const lackedBash = shell?.endsWith("/sh") && /syntax error|bad substitution|illegal option|not found/i.test(stderr);
  const hint = lackedBash ? " It ran under sh, since there is no bash: keep to POSIX sh, or install bash." : "";
  return `exited with ${exitCode}.${hint}`;
}

export function failureOf(command: string, program: string, attempt: Attempt): RunError | undefined {
  const { exitCode, startError, stoppedAfterMs, shell, stderr } = attempt;
  const named = `The command "${firstLine(command)}"`;
  if (stoppedAfterMs) {
    return new RunError(
      "timeout",
      `${named} was stopped after ${formatDuration(stoppedAfterMs)}. Raise the step's timeout or command-timeout; ` +
        "for a server, set background: true.",
    );
  }
  if (exitCode === 0) return undefined;
  if (startError === "ENOENT") return notFound(program);
  if (startError) {
    return new RunError("command-failed", `${named} could not start: ${START_ERRORS[startError] ?? startError}.`);
  }
  const missing = shell && exitCode === 127 ? SHELL_NOT_FOUND.exec(stderr)?.[1] : undefined;
  if (missing && !/^(\[\[|source|declare|shopt|pushd)$/.test(missing)) return notFound(missing);
  return new RunError("command-failed", `${named} ${howItEnded(attempt)}`);
}
