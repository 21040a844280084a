// A file whose bytes were not kept may only have been moved. Then it is the only copy, and must not go as a new one.
import { renameSync } from "node:fs";
import { onDisk } from "../../core/bytes.js";
import { ifPossible } from "../../core/errors.js";
import { kindOf } from "../disk.js";
import type { Difference } from "./compare.js";
import { isKept } from "./manifest.js";
import type { Scope } from "./scope.js";

const identityOf = ({ ino, size, mtimeMs }: { ino: number; size: number; mtimeMs: number }): string =>
  `${ino} ${size} ${mtimeMs}`;

/**
 * Sets such files aside at the root, where no folder's removal takes them along. Returns their places, by the paths
 * that they belong at. If the restore is killed, the next one finds them there in the same way.
 */
export function parkMoved(scope: Scope, differences: readonly Difference[]): Map<string, string> {
  const unkept = differences.flatMap(({ path, was, now }) =>
    was && kindOf(was.mode) === "file" && !isKept(was) && now?.ino !== was.ino
      ? [[identityOf(was), path] as const]
      : [],
  );
  const homes = new Map(unkept);
  const parked = new Map<string, string>();
  for (const { path, now } of homes.size > 0 ? differences : []) {
    const home = now?.isFile() && homes.get(identityOf(now));
    if (!home || parked.has(home)) continue;
    const place = scope.absolute(`.agent-run-moved-${process.pid}-${parked.size}`);
    ifPossible(() => {
      renameSync(onDisk(scope.absolute(path)), place);
      parked.set(home, place);
    });
  }
  return parked;
}
