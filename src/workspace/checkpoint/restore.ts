// Puts differences back. It needs nothing that a step can break: not the index, the config or a lock file.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { onDisk } from "../../core/bytes.js";
import { ignoreFsError } from "../../core/errors.js";
import { kindOf, lstatOrNone, targetOf } from "../disk.js";
import { type Difference, isFolder } from "./compare.js";
import { IN_INDEX, isKept, objectOf } from "./manifest.js";
import { parkMoved } from "./moved.js";
import { blobOf, hasBytes, recreate, type Sources, writeBlobs } from "./sources.js";

export interface Restored {
  /** Files whose bytes had changed. */
  readonly rewritten: string[];
  /** Paths that are still not as they were. */
  readonly left: string[];
}

/** What the phases of one restore share. */
interface Work {
  readonly sources: Sources;
  /** Parents first. */
  readonly differences: readonly Difference[];
  /** Folders that are gone or are something else. Until one is made anew, a path under it could lead through a link. */
  readonly lost: Set<string>;
  /** Where each file waits that had only been moved. */
  readonly parked: ReadonlyMap<string, string>;
  /** What is neither removed nor made anew. */
  readonly staying: Set<Difference>;
}

const isReachable = ({ lost }: Work, path: string): boolean => path === "." || !lost.has(dirname(path));

/** Opens the folders that must be written although they were, and are, read-only. Returns how to close them. */
function openParents({ scope }: Sources, differences: readonly Difference[], isLost: Set<string>): () => void {
  const closed = [...new Set(differences.map(({ path }) => dirname(path)))].flatMap((path) => {
    const now = isLost.has(path) ? undefined : ignoreFsError(() => lstatOrNone(scope.absolute(path)));
    return now && isFolder(now) && !(now.mode & 0o200) ? [[onDisk(scope.absolute(path)), now.mode] as const] : [];
  });
  for (const [folder, mode] of closed) ignoreFsError(() => fs.chmodSync(folder, mode | 0o200));
  return () => {
    for (const [folder, mode] of closed) ignoreFsError(() => fs.chmodSync(folder, mode));
  };
}

function removeWhatIsInTheWay({ sources, differences, staying }: Work): void {
  for (const difference of differences.toReversed()) {
    const { path, was, now } = difference;
    if (!now) continue;
    if (was && kindOf(was.mode) === kindOf(now.mode)) {
      // Any other file is unlinked, never written: it may now be a hard link to one outside.
      const isIntact = now.isFile() && now.ino === was.ino && now.size === was.size && hasBytes(sources, path, was);
      if (isFolder(was) || isIntact || (!isKept(was) && now.ino === was.ino)) staying.add(difference);
      if (staying.has(difference) || !isKept(was) || was.content === IN_INDEX) continue;
    }
    ignoreFsError(() => (isFolder(now) ? fs.rmdirSync : fs.unlinkSync)(onDisk(sources.scope.absolute(path))));
  }
}

async function makeWhatIsMissing(work: Work): Promise<void> {
  const { sources, differences, lost, parked, staying } = work;
  const fromBlobs: [string, string][] = [];
  for (const difference of differences) {
    const { path, was } = difference;
    if (!was || staying.has(difference) || !isReachable(work, path)) continue;
    const [file, blob, moved] = [sources.scope.absolute(path), blobOf(sources, path, was), parked.get(path)];
    if (blob) fromBlobs.push([file, blob]);
    ignoreFsError(() => (moved ? fs.renameSync(moved, onDisk(file)) : recreate(sources.contents, file, was)));
    // Our own git may have made a folder of objects again, since the comparison.
    if (isFolder(was) && isFolder(ignoreFsError(() => lstatOrNone(file)))) lost.delete(path);
  }
  await writeBlobs(sources, fromBlobs); // Last, because it needs the objects back.
}

/** Children first, since a folder's mode may close it. */
function setOwnersModesAndTimes(work: Work): void {
  for (const difference of work.differences.toReversed()) {
    const { path, was } = difference;
    const file = work.sources.scope.absolute(path);
    const now = was && isReachable(work, path) ? ignoreFsError(() => lstatOrNone(file)) : undefined;
    if (!was || !now || kindOf(now.mode) !== kindOf(was.mode)) continue;
    const isOurs = work.staying.has(difference) || now.nlink === 1;
    // A file whose bytes are lost keeps its new time, so that no build takes it for the old one.
    if (!isFolder(was) && !(isOurs && (isKept(was) || work.parked.has(path)))) continue;
    ignoreFsError(() => fs.lchownSync(onDisk(file), was.uid, was.gid));
    ignoreFsError(() => {
      if (!now.isSymbolicLink()) fs.chmodSync(onDisk(file), was.mode);
      if (now.isFile()) fs.utimesSync(onDisk(file), new Date(), was.mtimeMs / 1000);
    });
  }
}

function isBack({ sources, parked }: Work, { path, was }: Difference): boolean {
  const file = sources.scope.absolute(path);
  const now = lstatOrNone(file);
  if (!was || !now) return !was && !now;
  const kind = kindOf(was.mode);
  if (objectOf(was) !== undefined) return now.isFile(); // Its name says what it holds.
  if (parked.has(path)) return now.ino === was.ino && now.mode === was.mode;
  if (kind === "link") return kindOf(now.mode) === kind && targetOf(file) === was.content;
  return now.mode === was.mode && (kind !== "file" || (now.size === was.size && hasBytes(sources, path, was)));
}

/** The check after the restore: it reads the disk anew. */
function whatIsLeft(work: Work): Difference[] {
  // What was in a new folder has gone if that folder has. Looking for it could lead through a link that is back.
  const newFolders = new Set(
    work.differences.filter(({ was, now }) => isFolder(now) && !isFolder(was)).map(({ path }) => path),
  );
  return work.differences
    .filter(({ path }) => !newFolders.has(dirname(path)))
    .filter((difference) => !isReachable(work, difference.path) || !ignoreFsError(() => isBack(work, difference)));
}

export async function restore(sources: Sources, differences: readonly Difference[]): Promise<Restored> {
  const pathsOf = (some: readonly Difference[]): string[] => some.map(({ path }) => path);
  const lost = new Set(pathsOf(differences.filter(({ was, now }) => isFolder(was) && !isFolder(now))));
  const closeParents = openParents(sources, differences, lost);
  const work: Work = { sources, differences, lost, parked: parkMoved(sources.scope, differences), staying: new Set() };
  removeWhatIsInTheWay(work);
  await makeWhatIsMissing(work);
  setOwnersModesAndTimes(work);
  closeParents();
  const rewritten = differences.filter((each) => each.was && !isFolder(each.was) && !work.staying.has(each));
  return { rewritten: pathsOf(rewritten), left: pathsOf(whatIsLeft(work)) };
}
