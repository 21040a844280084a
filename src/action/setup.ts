import type { Settings } from "../core/options.js";
import type { Job } from "./job.js";
import type { Journal } from "./journal.js";
import type { Log } from "./log.js";
import type { Masks } from "./masks.js";

/** What the main step and the post step each start from. */
export interface Setup {
  readonly job: Job;
  readonly settings: Settings;
  readonly log: Log;
  readonly masks: Masks;
  readonly journal: Journal;
  readonly signal: AbortSignal;
}
