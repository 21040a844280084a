// Puts differences back. It needs nothing that a step can break: not the index, the config or a lock file.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { onDisk } from "../../core/bytes.js";
import { ifPossible } from "../../core/errors.js";
import { chunksOf, kindOf, look, targetOf, writeAll } from "../disk.js";
import type { Git } from "../git.js";
import type { IndexEntry } from "../index-file.js";
import { readObjects } from "../objects.js";
import { type Difference, isFolder } from "./compare.js";
import { type Entry, IN_INDEX, isKept, objectOf, offsetOf } from "./manifest.js";
import { parkMoved } from "./moved.js";
import type { Scope } from "./scope.js";
import { linkOrCopy, type Vault } from "./vault.js";

export interface Sources {
  readonly scope: Scope;
  readonly vault: Vault;
  readonly git: Git;
  readonly tracked: ReadonlyMap<string, IndexEntry>;
}

const blobOf = ({ tracked }: Sources, path: string, was: Entry): string | undefined =>
  was.content === IN_INDEX ? tracked.get(path)?.oid : undefined;

/** Whether a file has the bytes that were kept. Of one that was not kept, nobody can tell. */
function hasBytes(sources: Sources, path: string, was: Entry): boolean {
  const [blob, offset] = [blobOf(sources, path, was), offsetOf(was)];
  const digest = (chunks: Iterable<Buffer>): string => {
    const hash = createHash(blob?.length === 64 ? "sha256" : "sha1").update(`blob ${was.size}\0`);
    for (const chunk of chunks) hash.update(chunk);
    return hash.digest("hex");
  };
  const wanted = offset === undefined ? blob : digest(sources.vault.read(offset, was.size));
  return wanted !== undefined && ifPossible(() => digest(chunksOf(sources.scope.absolute(path), was.size))) === wanted;
}

/** The check after the restore: it reads the disk anew. */
function isBack(sources: Sources, { path, was }: Difference, isMovedBack: boolean): boolean {
  const file = sources.scope.absolute(path);
  const now = look(file);
  if (!was || !now) return !was && !now;
  const kind = kindOf(was.mode);
  if (objectOf(was) !== undefined) return now.isFile(); // Its name says what it holds.
  if (isMovedBack) return now.ino === was.ino && now.mode === was.mode;
  if (kind === "link") return kindOf(now.mode) === kind && targetOf(file) === was.content;
  return now.mode === was.mode && (kind !== "file" || (now.size === was.size && hasBytes(sources, path, was)));
}

function setDetails(file: string, was: Entry): void {
  const kind = kindOf(was.mode);
  ifPossible(() => fs.lchownSync(onDisk(file), was.uid, was.gid));
  if (kind !== "link") fs.chmodSync(onDisk(file), was.mode);
  if (kind === "file") fs.utimesSync(onDisk(file), new Date(), was.mtimeMs / 1000);
}

/** Creates a path from its entry and the vault. A file whose bytes are a blob is left to `writeBlobs`. */
export function recreate(vault: Vault, file: string, was: Entry): void {
  const [offset, object] = [offsetOf(was), objectOf(was)];
  if (isFolder(was)) fs.mkdirSync(onDisk(file));
  else if (typeof was.content === "string") fs.symlinkSync(onDisk(was.content), onDisk(file));
  else if (object !== undefined) linkOrCopy(vault.objectFile(object), file);
  else if (offset !== undefined) {
    const fd = fs.openSync(onDisk(file), "wx", was.mode);
    try {
      for (const chunk of vault.read(offset, was.size)) writeAll(fd, chunk);
    } finally {
      fs.closeSync(fd);
    }
  }
}

/** From the raw blob, since a checkout would convert it. What is there goes only once its replacement is at hand. */
async function writeBlobs({ git }: Sources, files: readonly (readonly [file: string, blob: string])[]): Promise<void> {
  const blobs = files.map(([, blob]) => blob);
  await readObjects(git, blobs, (at) => {
    const file = onDisk(files[at]?.[0] ?? "");
    ifPossible(() => fs.unlinkSync(file));
    const fd = ifPossible(() => fs.openSync(file, "wx", 0o600));
    return {
      write: (chunk) => fd !== undefined && ifPossible(() => writeAll(fd, chunk)),
      end: () => fd !== undefined && fs.closeSync(fd),
    };
  }).catch(() => {}); // What is missing is named by the check.
}

/** Opens the folders that must be written although they were, and are, read-only. Returns how to close them. */
function openParents({ scope }: Sources, differences: readonly Difference[], isLost: Set<string>): () => void {
  const closed = [...new Set(differences.map(({ path }) => dirname(path)))].flatMap((path) => {
    const now = isLost.has(path) ? undefined : ifPossible(() => look(scope.absolute(path)));
    return now && isFolder(now) && !(now.mode & 0o200) ? [[onDisk(scope.absolute(path)), now.mode] as const] : [];
  });
  for (const [folder, mode] of closed) ifPossible(() => fs.chmodSync(folder, mode | 0o200));
  return () => {
    for (const [folder, mode] of closed) ifPossible(() => fs.chmodSync(folder, mode));
  };
}

export interface Restored {
  /** Files whose bytes had changed. */
  readonly rewritten: string[];
  /** Paths that are still not as they were. */
  readonly left: string[];
}

export async function restore(sources: Sources, differences: readonly Difference[]): Promise<Restored> {
  const { scope, vault } = sources;
  // Folders that are gone or are something else. Until one is made anew, a path under it could lead through a link.
  const lost = new Set(differences.filter(({ was, now }) => isFolder(was) && !isFolder(now)).map(({ path }) => path));
  const isReachable = (path: string): boolean => path === "." || !lost.has(dirname(path));
  const closeParents = openParents(sources, differences, lost);

  const parked = parkMoved(scope, differences);
  const staying = new Set<Difference>();
  for (const difference of differences.toReversed()) {
    const { path, was, now } = difference;
    const file = scope.absolute(path);
    if (!now) continue;
    if (was && kindOf(was.mode) === kindOf(now.mode)) {
      // Any other file is unlinked, never written: it may now be a hard link to one outside.
      const isIntact = now.isFile() && now.ino === was.ino && now.size === was.size && hasBytes(sources, path, was);
      if (isFolder(was) || isIntact || (!isKept(was) && now.ino === was.ino)) staying.add(difference);
      if (staying.has(difference) || !isKept(was) || was.content === IN_INDEX) continue;
    }
    ifPossible(() => (isFolder(now) ? fs.rmdirSync : fs.unlinkSync)(onDisk(file)));
  }

  const fromBlobs: [string, string][] = [];
  for (const difference of differences) {
    const { path, was } = difference;
    if (!was || staying.has(difference) || !isReachable(path)) continue;
    const blob = blobOf(sources, path, was);
    if (blob) fromBlobs.push([scope.absolute(path), blob]);
    const moved = parked.get(path);
    ifPossible(() =>
      moved ? fs.renameSync(moved, onDisk(scope.absolute(path))) : recreate(vault, scope.absolute(path), was),
    );
    // Our own git may have made a folder of objects again, since the comparison.
    if (isFolder(was) && isFolder(ifPossible(() => look(scope.absolute(path))))) lost.delete(path);
  }
  await writeBlobs(sources, fromBlobs); // Last, because it needs the objects back.

  for (const difference of differences.toReversed()) {
    const { path, was } = difference;
    const now = was && isReachable(path) ? ifPossible(() => look(scope.absolute(path))) : undefined;
    if (!was || !now || kindOf(now.mode) !== kindOf(was.mode)) continue;
    const isOurs = isFolder(was) || staying.has(difference) || now.nlink === 1;
    // A file whose bytes are lost keeps its new time, so that no build takes it for the old one.
    if (isOurs && (isFolder(was) || isKept(was) || parked.has(path)))
      ifPossible(() => setDetails(scope.absolute(path), was));
  }
  closeParents();

  // What was in a new folder has gone if that folder has. Looking for it could lead through a link that is back.
  const newFolders = new Set(
    differences.filter(({ was, now }) => isFolder(now) && !isFolder(was)).map(({ path }) => path),
  );
  const isLeft = (difference: Difference): boolean =>
    !newFolders.has(dirname(difference.path)) &&
    !(isReachable(difference.path) && ifPossible(() => isBack(sources, difference, parked.has(difference.path))));
  const isRewritten = (difference: Difference): boolean =>
    !!difference.was && !isFolder(difference.was) && !staying.has(difference);
  const pathsOf = (some: readonly Difference[]): string[] => some.map(({ path }) => path);
  return { rewritten: pathsOf(differences.filter(isRewritten)), left: pathsOf(differences.filter(isLeft)) };
}
