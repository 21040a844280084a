import { existsSync } from "node:fs";
import { join } from "node:path";
import { isShown, type RunResult } from "../../core/result.js";
import { PATCH_FILE } from "../../engine/result-folder.js";
import { masked } from "../../workspace/change/patch.js";
import { chunksOf } from "../../workspace/disk.js";
import { bringsPlan } from "../request/repeat.js";
import type { Request } from "../request/request.js";
import type { Session } from "../session.js";
import { fingerprintOf } from "./fingerprint.js";
import type { Reply } from "./reply.js";

/** Notes what `retry` and `apply` need to know of a run that has pushed nothing. */
export async function noteEnding(
  { journal, masks }: Session,
  { command }: Request,
  result: RunResult,
  reply: Reply,
): Promise<void> {
  if (result.status === "refused" && !reply.marker.tip) {
    // A refused retry leaves the request that it stood for as the last one.
    reply.note(bringsPlan(command) ? { wasRefused: true } : { source: undefined });
  }
  if (!isShown(result) || reply.marker.shown) return;
  const patch = join(journal.entries.resultDir ?? "", PATCH_FILE);
  const chunks = existsSync(patch) ? chunksOf(patch, Number.POSITIVE_INFINITY) : [];
  reply.note({ shown: await fingerprintOf(masked(chunks, masks.secrets)) });
}
