import { MADE } from "../../verify/projects/index.js";
import { storeDirOf } from "../../workspace/checkpoint/checkpoint.js";
import type { RecordPlace } from "../../workspace/records/open.js";
import type { RunOptions } from "../options.js";

export const recordPlaceOf = ({
  repo,
  checkpointBudget,
}: Pick<RunOptions, "repo" | "checkpointBudget">): RecordPlace => ({
  storeDir: storeDirOf(repo),
  hashSize: repo.hashSize,
  budgetBytes: checkpointBudget * 1024 * 1024,
  made: MADE,
});
