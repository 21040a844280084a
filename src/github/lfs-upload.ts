// Git LFS uploads its objects from a hook, and our git runs none.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { RunError } from "../core/errors.js";
import { lastLines, some } from "../core/text.js";
import type { Git } from "../workspace/git.js";
import { lfsObjectOf, lfsPaths } from "../workspace/lfs.js";
import { type CommitObject, changesOf, isRegular, oidOf, readObjects } from "../workspace/objects.js";
import type { Remote } from "./remote.js";

/** A commit that points at bytes which the server lacks breaks every later checkout, so this comes before the push. */
export async function uploadLfsObjects(
  remote: Remote,
  git: Git,
  commonDir: string,
  commits: readonly CommitObject[],
  paths: readonly string[],
): Promise<void> {
  const tracked = new Set(await lfsPaths(git, paths));
  const blobs: { path: string; oid: string; start: string }[] = [];
  for (const commit of tracked.size > 0 ? commits : []) {
    for (const { path, after } of await changesOf(git, commit)) {
      if (tracked.has(path) && isRegular(after)) blobs.push({ path, oid: oidOf(after), start: "" });
    }
  }
  if (blobs.length === 0) return;
  await readObjects(
    git,
    blobs.map(({ oid }) => oid),
    (at) => ({
      write(chunk) {
        const blob = blobs[at];
        if (blob && blob.start.length < 1024) blob.start += chunk.toString("latin1", 0, 1024);
      },
      end() {},
    }),
  );
  const isInstalled = (await git.attempt(["lfs", "version"])).ok;
  const unstored = blobs.filter(({ start }) => !isInstalled || (start !== "" && !lfsObjectOf(start)));
  if (unstored.length > 0) {
    throw new RunError(
      "push-rejected",
      `${some(new Set(unstored.map(({ path }) => path)))} belongs in Git LFS, and git-lfs is not ${isInstalled ? "set up" : "installed"}. ` +
        'Install git-lfs in the image and run "git lfs install", in a step before this one.',
    );
  }
  // A pointer that was only moved or copied has its object on the server already.
  const objects = blobs
    .flatMap(({ start }) => lfsObjectOf(start) ?? [])
    .filter((object) => existsSync(join(commonDir, object)));
  if (objects.length === 0) return;
  const { ok, stderr } = await remote.once([
    "lfs",
    "push",
    "--object-id",
    remote.url,
    ...new Set(objects.map((object) => object.slice(-64))),
  ]);
  if (!ok) {
    throw new RunError(
      "push-rejected",
      `The Git LFS objects could not be uploaded. Check the token's contents: write, and the LFS quota. Git says:\n${lastLines(stderr, 8)}`,
    );
  }
}
