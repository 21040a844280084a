// One transaction under way: what its phases share.
import { relative } from "node:path";
import type { RunEvent } from "../core/events.js";
import type { RunResult } from "../core/result.js";
import type { Plan } from "../plan/plan.js";
import type { PathPolicy } from "../policy/paths.js";
import { type ChangeSet, takeChanges } from "../workspace/change/changes.js";
import type { Checkpoint } from "../workspace/checkpoint/checkpoint.js";
import type { Difference } from "../workspace/checkpoint/compare.js";
import { headOf } from "../workspace/git/repository.js";
import type { RunOptions } from "./options.js";
import type { RunFiles } from "./result-folder.js";
import type { Commands } from "./stepping/commands.js";
import type { Surroundings } from "./stepping/surroundings.js";

export interface Run {
  readonly plan: Plan;
  readonly options: RunOptions;
  readonly result: RunResult;
  readonly checkpoint: Checkpoint;
  readonly surroundings: Surroundings;
  readonly commands: Commands;
  readonly files?: RunFiles;
  readonly checkPaths: PathPolicy;
  /** The paths that file steps have named in writing, from the root. */
  readonly named: Set<string>;
  /** The files that they have made executable, or not. */
  readonly executables: Map<string, boolean>;
  /**
   * Ignored files that checks have left, with their times. They are no change, even if a later step stops ignoring
   * them.
   */
  readonly checkOutput: Map<string, number>;
  /** Aborts when the run is cancelled or out of time. */
  readonly signal: AbortSignal;
  warn(warning: string): void;
  emit(event: RunEvent): void;
}

/** The workspace at one moment. */
export interface Moment extends ChangeSet {
  readonly head: string | undefined;
  readonly differences: readonly Difference[];
}

/** As much of a run as it takes to tell its change. A run that is being recovered has no more than this. */
export interface Watching
  extends Pick<Run, "checkpoint" | "named" | "signal">,
    Partial<Pick<Run, "checkOutput" | "executables">> {
  readonly options: Pick<RunOptions, "secrets" | "takesIgnored">;
}

export async function momentOf(
  { checkpoint, named, signal, options, checkOutput, executables }: Watching,
  largestFile?: number,
): Promise<Moment> {
  const { state, repo, scope } = checkpoint;
  const differences = checkpoint.differences();
  const head = differences.some(({ path }) => scope.isGits(path)) ? await headOf(repo.git) : state.head;
  const moved = head === state.head ? undefined : head;
  const { takesIgnored } = options;
  const plans = differences.filter(({ path, now }) => !now || checkOutput?.get(path) !== now.ctimeMs);
  return {
    ...(await takeChanges(checkpoint, plans, { named, executables, head: moved, largestFile, takesIgnored, signal })),
    head,
    differences,
  };
}

/** The paths whose change is not the same at two moments. */
export function changedBetween(before: ChangeSet | undefined, after: ChangeSet): string[] {
  const [was, is] = [before?.files ?? [], after.files].map(
    (files) => new Map(files.map(({ path, after }) => [path, after ?? ""])),
  );
  return [...new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])].filter(
    (path) => was?.get(path) !== is?.get(path),
  );
}

/** The working directory, from the root. */
export const workingFolder = ({ options: { repo } }: Run): string => relative(repo.root, repo.cwd) || ".";
