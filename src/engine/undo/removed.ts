// What an undo removes or replaces is kept for a while. It can be the only copy, as of an ignored file that the run
// had copied, and that has been deleted since.
import { constants, copyFileSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { onDisk } from "../../core/bytes.js";
import type { Checkpoint } from "../../workspace/checkpoint/checkpoint.js";
import { lstatOrNone, namesIfAny, targetOf } from "../../workspace/disk.js";
import { outdated } from "./records.js";

export const REMOVED_FOLDER = "undo/removed";

/** Each undo has a folder, whose name ends in its size. */
export function keepRemoved({ scope, runDir }: Checkpoint, paths: readonly string[]): void {
  if (paths.length === 0) return;
  const home = join(runDir.home, REMOVED_FOLDER);
  const files = paths.map((path) => ({ path, stats: lstatOrNone(scope.absolute(path)) }));
  const size = files.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
  for (const { path, stats } of files) {
    const [file, copy] = [scope.absolute(path), join(home, `${runDir.record.id}-${size}`, path)];
    mkdirSync(onDisk(dirname(copy)), { recursive: true });
    if (stats?.isSymbolicLink()) symlinkSync(onDisk(targetOf(file)), onDisk(copy));
    else copyFileSync(onDisk(file), onDisk(copy), constants.COPYFILE_FICLONE);
  }
  const isOurs = (name: string): boolean => name.startsWith(runDir.record.id);
  for (const name of outdated(namesIfAny(home).sort(), (each) => Number(each.split("-").at(-1))))
    if (!isOurs(name)) rmSync(join(home, name), { recursive: true, force: true });
}
