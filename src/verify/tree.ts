import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { asUser, type User } from "../command/user.js";
import { withoutBom } from "../core/bytes.js";
import { ignoreFsError } from "../core/errors.js";
import { namesIfAny } from "../workspace/disk.js";
import type { Tree } from "./project.js";

const LARGEST_MANIFEST = 64 * 1024 * 1024;

/** The work tree as it is now, with the rights of the plan's user. */
export function treeAt(root: string, user?: User): Tree {
  const listings = new Map<string, string[]>();
  const read = (file: string): string | undefined => {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= LARGEST_MANIFEST ? withoutBom(readFileSync(file, "utf8")) : undefined;
  };
  return {
    names(folder) {
      const names = listings.get(folder) ?? asUser(user, () => namesIfAny(join(root, folder)).sort());
      listings.set(folder, names);
      return names;
    },
    writtenAt: (file) => ignoreFsError(() => statSync(join(root, file)).ctimeMs) ?? 0,
    text: (file) => asUser(user, () => ignoreFsError(() => read(join(root, file)))),
  };
}
