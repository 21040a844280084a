// A command sees only the disk. Where that lacks what the repository has, the command has done half its work.
import { escapeRegExp } from "../../core/text.js";
import { chunksOf, foldersAbove } from "../disk.js";
import { isSparse, notCheckedOut } from "../files/sparse.js";
import { lfsObjectOf, notDownloaded } from "../git/lfs.js";
import { isRegular, oidOf } from "../git/objects.js";
import type { Snapshot } from "./snapshot.js";
import type { ChangeTracker } from "./tracker.js";

/** In bytes. Git LFS takes nothing larger for a pointer, and its three lines are no shorter. */
const POINTER_SIZE = { least: 120, most: 1024 };
const WHOLE_POINTER = /^version \S+\n(?:ext-.*\n)*oid \S+\nsize \d+\n$/;

/** Throws for a file that was a pointer of Git LFS, and now is that pointer with other text. */
export async function refuseChangedPointers({ checkpoint }: ChangeTracker, { files }: Snapshot): Promise<void> {
  const { manifest, scope, git } = checkpoint;
  const suspects = files.flatMap(({ path, before, after, size }) => {
    const was = manifest.get(path)?.size ?? 0;
    if (!isRegular(before) || !isRegular(after) || was < POINTER_SIZE.least || was > POINTER_SIZE.most) return [];
    let text = "";
    for (const chunk of chunksOf(scope.absolute(path), size)) {
      text = text.slice(-POINTER_SIZE.most) + chunk.toString("latin1");
      const oid = /oid sha256:([0-9a-f]{64})/.exec(text)?.[1];
      if (oid) return WHOLE_POINTER.test(text) ? [] : [{ path, blob: oidOf(before), oid }];
    }
    return [];
  });
  for (const { path, blob, oid } of suspects) {
    if (lfsObjectOf(await git.text(["cat-file", "blob", blob]))?.endsWith(oid)) throw notDownloaded(path);
  }
}

/** Throws for a file outside a sparse checkout that a command has written blindly, or left behind with half a folder. */
export function refuseHalfOfSparse({ checkpoint, written, commands }: ChangeTracker, snapshot: Snapshot): void {
  const { repo, tracked } = checkpoint;
  const { files, visibility } = snapshot;
  if (commands.length === 0 || !isSparse(repo)) return;
  const hasWidened = commands.some((text) => /\bsparse-checkout +(add|set|disable)\b/.test(text));
  const isAbsent = (path: string): boolean => !!tracked.get(path)?.isSkipped && !checkpoint.existed(path);
  const isStillAbsent = (path: string): boolean => isAbsent(path) && (visibility.index?.skipped.has(path) ?? true);
  // Git takes a file that has appeared for checked out, as soon as it looks.
  const blind = files.find(
    ({ path, after }) => after && (hasWidened ? isStillAbsent : isAbsent)(path) && !written.has(path),
  );
  if (blind) throw notCheckedOut(blind.path);

  const transfers = commands.flatMap((text) => text.match(/\b(mv|cp|rm|rsync) [^;&|\n]*/g) ?? []);
  const named = new Map<string, boolean>();
  const isNamed = (folder: string): boolean => {
    const word = new RegExp(` ["']?(\\./)?${escapeRegExp(folder)}(/[*.]?)?["']?( |$)`);
    // The last word of a move or a copy is where it goes.
    return transfers.some((text) => word.test(text.startsWith("rm") ? text : text.trimEnd().replace(/\S+$/, "")));
  };
  for (const path of transfers.length > 0 ? tracked.keys() : []) {
    if (!isStillAbsent(path)) continue;
    for (const folder of foldersAbove(path)) if (!named.has(folder)) named.set(folder, isNamed(folder));
    if (foldersAbove(path).some((folder) => named.get(folder))) throw notCheckedOut(path);
  }
}
