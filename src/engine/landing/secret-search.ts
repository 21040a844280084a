import { join } from "node:path";
import { ignoreFsError } from "../../core/errors.js";
import type { Secrets } from "../../core/secrets.js";
import type { Checkpoint } from "../../workspace/checkpoint/checkpoint.js";
import { chunksOf, lstatOrNone } from "../../workspace/disk.js";
import { lfsObjectOf } from "../../workspace/git/lfs.js";
import { type FileChange, isFileOrLink, oidOf, readObjects, type Version } from "../../workspace/git/objects.js";

/** The secrets in each version: in its blob, and in the LFS object that the blob may point to. */
async function search(
  { git, repo }: Checkpoint,
  versions: readonly (Version | undefined)[],
  secrets: Secrets,
): Promise<Map<Version | undefined, Set<string>>> {
  const blobs = [...new Set(versions.filter(isFileOrLink))];
  const found = new Map<Version | undefined, Set<string>>();
  await readObjects(git, blobs.map(oidOf), (at) => {
    const forms = new Set<string>();
    const find = secrets.finder(forms);
    let start = "";
    found.set(blobs[at], forms);
    return {
      write(chunk) {
        start += chunk.toString("latin1", 0, Math.max(0, 200 - start.length));
        find(chunk);
      },
      end() {
        const object = lfsObjectOf(start);
        const file = object && join(repo.commonDir, object);
        ignoreFsError(() => {
          for (const chunk of file ? chunksOf(file, lstatOrNone(file)?.size ?? 0) : []) find(chunk);
        });
      },
    };
  });
  return found;
}

/** The changes that bring a secret into a file or its name. One that the file had before is no news. */
export async function withSecrets<T extends FileChange>(
  checkpoint: Checkpoint,
  changes: readonly T[],
  secrets: Secrets,
): Promise<T[]> {
  if (secrets.isEmpty) return [];
  const side = (some: readonly T[], name: "before" | "after"): ReturnType<typeof search> =>
    search(
      checkpoint,
      some.map((change) => change[name]),
      secrets,
    );
  const after = await side(changes, "after");
  const suspects = changes.filter((change) => after.get(change.after)?.size);
  const before = await side(suspects, "before");
  return changes.filter(
    (change) =>
      (!change.before && secrets.holds(change.path)) ||
      [...(after.get(change.after) ?? [])].some((form) => !before.get(change.before)?.has(form)),
  );
}
