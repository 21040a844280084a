import type { Settings } from "../core/options.js";
import type { Job } from "./runner/job.js";
import type { Journal } from "./runner/journal.js";
import type { Log } from "./runner/log.js";
import type { Masks } from "./runner/masks.js";

/** What the main step and the post step each start from. */
export interface Setup {
  readonly job: Job;
  readonly settings: Settings;
  readonly log: Log;
  readonly masks: Masks;
  readonly journal: Journal;
  readonly signal: AbortSignal;
}
