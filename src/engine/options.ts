// What the three ways in hand to the engine.
import type { Environment } from "../command/environment.js";
import type { Listener } from "../core/events.js";
import type { Person, Settings } from "../core/options.js";
import type { Commit, ModelReport, StepResult } from "../core/result.js";
import type { Secrets } from "../core/secrets.js";
import type { Brief } from "../plan/plan.js";
import type { Git } from "../workspace/git/git.js";
import type { CommitObject } from "../workspace/git/objects.js";
import type { Repository } from "../workspace/git/repository.js";
import type { User } from "../workspace/user.js";

export interface Publication {
  /** Git with the settings from before the first step. */
  readonly git: Git;
  /** Oldest first. */
  readonly commits: readonly CommitObject[];
  /** Every path that one of them changes. */
  readonly paths: readonly string[];
}

export interface Publisher {
  /** Ends the last commit's message. */
  readonly trailer: string;
  /**
   * The tips of the remote's branches. A plan may merge them, and what they hold is then neither checked nor changed.
   */
  readonly published: readonly string[];
  /** The last thing that can fail, and it is rolled back like a step. Returns the commits as they were published. */
  publish(publication: Publication): Promise<readonly Commit[]>;
}

export interface ModelTask {
  readonly title?: string;
  readonly details: string;
  readonly brief: Brief;
  /** The steps before this one. */
  readonly history: readonly StepResult[];
  /** The repository's AGENTS.md. */
  readonly guidance?: string;
  /** Filled in as the work goes on, so that it is whole after a failure too. */
  readonly report: ModelReport;
  readonly signal: AbortSignal;
  /** A tool that fails is an answer. Only the end of the run is thrown. */
  callTool(name: string, input: unknown): Promise<{ text: string; isError: boolean }>;
}

export type Model = (task: ModelTask) => Promise<void>;

export interface RunOptions {
  readonly repo: Repository;
  readonly settings: Settings;
  /** What commands start from. */
  readonly env: Environment;
  readonly secrets: Secrets;
  readonly signal: AbortSignal;
  readonly onEvent?: Listener;
  readonly model?: Model;
  /** Whether to commit the change. With a publisher, it is committed in any case. */
  readonly commits?: boolean;
  /** Whether a file that a file step names is a part of the change even if it is ignored, as in an undo. */
  readonly takesIgnored?: boolean;
  /** Set for a run on a machine of its own, with nobody else at work in the workspace. */
  readonly job?: JobOptions;
}

export interface JobOptions {
  readonly publisher: Publisher;
  /** Where the checkpoint goes, out of the plan's reach. */
  readonly storeDir: string;
  /** Who commits. */
  readonly identity: Person;
  /** Who commands and file steps act as, if not ourselves. */
  readonly user?: User;
  /** What to add to the error of a command that failed. */
  advise(command: string, output: string): string[];
}
