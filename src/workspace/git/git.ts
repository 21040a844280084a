// The one door to git. It uses node:child_process, since plumbing needs binary input and output of any size.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { type Environment, type GitConfig, withGitConfig } from "../../command/environment.js";
import type { User } from "../../command/user.js";
import { fromBytes, toBytes } from "../../core/bytes.js";
import { ignoreFsError, RunError, systemCode } from "../../core/errors.js";
import { lastLines } from "../../core/text.js";

/** What we rely on, whatever the user or a plan has configured. */
const SETTINGS: GitConfig = [
  // Plumbing runs hooks too, and a file system monitor is a program.
  ["core.hooksPath", "/dev/null"],
  ...["reference-transaction", "post-index-change", "post-checkout"].map(
    (event) => [`hook.${event}.enabled`, "false"] as const, // For those that the config names.
  ),
  ["core.fsmonitor", "false"],
  ["core.safecrlf", "false"],
  // Larger files are streamed, not held.
  ["core.bigFileThreshold", "32m"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
];

export interface GitOptions {
  readonly program: string;
  readonly cwd: string;
  readonly env: Environment;
  readonly user?: User;
  /** Stops the calls that are under way. One that is then thrown is thrown as the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Call {
  readonly input?: string | Buffer;
  readonly timeoutMs?: number;
}

export interface GitOutput {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** For `-z` input. */
export const terminated = (items: Iterable<string>): string => [...items, ""].join("\0");

export class Git {
  constructor(private readonly options: GitOptions) {}

  get env(): Environment {
    return this.options.env;
  }

  with(env: Environment, changes: Partial<GitOptions> = {}): Git {
    return new Git({ ...this.options, ...changes, env: { ...this.options.env, ...env } });
  }

  withConfig(config: GitConfig): Git {
    return this.with(withGitConfig(this.options.env, config));
  }

  /** For a call that may fail. */
  async attempt(args: readonly string[], call: Call = {}): Promise<GitOutput> {
    const { child, done } = this.#start(args, call);
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    return { ...(await done), stdout: Buffer.concat(chunks) };
  }

  async bytes(args: readonly string[], call?: Call): Promise<Buffer> {
    const answer = await this.attempt(args, call);
    if (answer.ok) return answer.stdout;
    this.options.signal?.throwIfAborted();
    throw gitError(args, answer.stderr);
  }

  async text(args: readonly string[], call?: Call): Promise<string> {
    return fromBytes(await this.bytes(args, call)).replace(/\n$/, "");
  }

  /** The answer to a question that may have none. */
  async lookUp(args: readonly string[]): Promise<string | undefined> {
    const { ok, stdout } = await this.attempt(args);
    return ok ? fromBytes(stdout).replace(/\n$/, "") : undefined;
  }

  /** The items of `-z` output. */
  async list(args: readonly string[], call?: Call): Promise<string[]> {
    return fromBytes(await this.bytes(args, call))
      .split("\0")
      .slice(0, -1);
  }

  async *stream(args: readonly string[], call: Call = {}): AsyncGenerator<Buffer> {
    const { child, done } = this.#start(args, call);
    done.catch(() => {}); // It is awaited below, unless the reader stops early.
    yield* child.stdout;
    const { ok, stderr } = await done;
    if (!ok) throw gitError(args, stderr);
  }

  #start(
    args: readonly string[],
    { input = "", timeoutMs }: Call,
  ): { child: ChildProcessWithoutNullStreams; done: Promise<Omit<GitOutput, "stdout">> } {
    const { program, cwd, user, signal } = this.options;
    const env = withGitConfig(
      { ...this.options.env, LC_ALL: "C", GIT_NO_REPLACE_OBJECTS: "1", GIT_TERMINAL_PROMPT: "0" },
      SETTINGS,
    );
    // In a group of its own, so that a second Ctrl-C does not reach git in the middle of a rollback.
    const child = spawn(program, args, { cwd, env, uid: user?.uid, gid: user?.gid, detached: true });
    child.stdin.on("error", () => {}).end(typeof input === "string" ? toBytes(input) : input);
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-20_000);
    });
    const stop = (): void => {
      stderr += "\nThe call was stopped before it had an answer.";
      ignoreFsError(() => child.pid && process.kill(-child.pid, "SIGTERM"));
    };
    const timer = timeoutMs ? setTimeout(stop, timeoutMs) : undefined;
    signal?.addEventListener("abort", stop);
    const done = new Promise<Omit<GitOutput, "stdout">>((resolve) => {
      child.on("error", (error) =>
        resolve({ ok: false, stderr: `It could not start in ${cwd}: ${systemCode(error)}` }),
      );
      child.on("close", (code) => resolve({ ok: code === 0, stderr }));
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    });
    return { child, done };
  }
}

export function gitError(args: readonly string[], stderr: string): RunError {
  return new RunError(
    "git-error",
    `git ${args[0]} failed. Fix what it names, and run again:\n${lastLines(stderr, 12)}`,
  );
}
