// What an undo removes or replaces is kept for a while. It can be the only copy, as of an ignored file that the run
// had copied, and that has been deleted since.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { onDisk } from "../../core/bytes.js";
import type { Checkpoint } from "../../workspace/checkpoint/checkpoint.js";
import { copyLeaf, lstatOrNone, namesIfAny } from "../../workspace/disk.js";
import { outdated } from "./records.js";

export const REMOVED_FOLDER = "undo/removed";

/** Each undo has a folder, whose name ends in its size. */
export function keepRemoved({ scope, runDir }: Checkpoint, paths: readonly string[]): void {
  if (paths.length === 0) return;
  const home = join(runDir.home, REMOVED_FOLDER);
  const size = paths.reduce((sum, path) => sum + (lstatOrNone(scope.absolute(path))?.size ?? 0), 0);
  const ours = `${runDir.record.id}-${size}`;
  for (const path of paths) {
    mkdirSync(onDisk(dirname(join(home, ours, path))), { recursive: true });
    copyLeaf(scope.absolute(path), join(home, ours, path));
  }
  for (const name of outdated(namesIfAny(home).sort(), (each) => Number(each.split("-").at(-1))))
    if (name !== ours) rmSync(join(home, name), { recursive: true, force: true });
}
