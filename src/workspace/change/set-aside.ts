// Takes the plan's work out of the workspace for a while. It is only renamed, so no byte is copied or lost.
import { chmodSync, mkdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { asUser, type User } from "../../command/user.js";
import { onDisk } from "../../core/bytes.js";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { some } from "../../core/text.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { compare, type Difference, isFolder, isLeaf } from "../checkpoint/compare.js";
import { isKept } from "../checkpoint/manifest.js";
import type { Scope } from "../checkpoint/scope.js";
import { foldersAbove, isWithin, lstatOrNone } from "../disk.js";
import type { ChangeTracker } from "./tracker.js";

const cannotPutBack = (paths: readonly string[]): RunError =>
  new RunError("checkpoint-failed", `${some(paths)} cannot be put back as it was before the plan.`);

/** Does `work` while the owner may write these folders, as a rename needs. */
function whileWritable(folders: readonly string[], work: () => void): void {
  const closed = folders.flatMap((folder) => {
    const stats = lstatOrNone(folder);
    return stats?.isDirectory() && !(stats.mode & 0o200) ? [{ folder: onDisk(folder), mode: stats.mode }] : [];
  });
  for (const { folder, mode } of closed) chmodSync(folder, mode | 0o200);
  try {
    work();
  } finally {
    for (const { folder, mode } of closed) ignoreFsError(() => chmodSync(folder, mode));
  }
}

/** Moves paths into a folder of the git folder, and back. After a kill, a rollback finds that folder new, and removes it. */
class Shelf {
  readonly #home: string;
  readonly #paths = new Set<string>();
  /** Each takes back one change, and they run last to first. */
  readonly #undos: (() => void)[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly user: User | undefined,
  ) {
    this.#home = `${scope.gitDir}/agent-run-aside`;
    asUser(user, () => mkdirSync(onDisk(scope.absolute(this.#home)), { mode: 0o700 }));
    scope.spare(this.#home);
  }

  /** Whether `bringBack` sets this path, whatever it is by then. */
  holds(path: string): boolean {
    return [path, ...foldersAbove(path)].some((each) => this.#paths.has(each));
  }

  /** Of a path that is not there, it keeps that it is not. */
  take(path: string): void {
    const file = this.scope.absolute(path);
    const place = this.scope.absolute(`${this.#home}/${this.#undos.length}`);
    const stats = lstatOrNone(file);
    const move = (from: string, to: string): void => {
      whileWritable([from], () => renameSync(onDisk(from), onDisk(to)));
      if (stats?.isDirectory() && !(stats.mode & 0o200)) chmodSync(onDisk(to), stats.mode);
    };
    if (stats) asUser(this.user, () => whileWritable([dirname(file)], () => move(file, place)));
    this.#paths.add(path);
    this.#undos.push(() => {
      if (stats) mkdirSync(onDisk(dirname(file)), { recursive: true });
      whileWritable([dirname(file)], () => {
        if (lstatOrNone(file)) rmSync(onDisk(file), { recursive: true });
        if (stats) move(place, file);
      });
    });
  }

  /** For a folder that stays, and is to have this mode again. */
  keepMode(path: string, mode: number): void {
    this.#undos.push(() => chmodSync(onDisk(this.scope.absolute(path)), mode));
  }

  /** If it throws, what is not back stays on the shelf. */
  bringBack(): void {
    this.scope.unspare(this.#home);
    asUser(this.user, () => {
      for (const undo of this.#undos.toReversed()) undo();
      rmSync(onDisk(this.scope.absolute(this.#home)), { recursive: true, force: true });
    });
  }
}

/** Less those that stay, with the folders that hold them. New objects do no harm, and the change's own are among them. */
function differencesOf({ scope, manifest }: Checkpoint, stays: (path: string) => boolean): Difference[] {
  const isStaying = ({ path, was }: Difference): boolean =>
    stays(path) || (!was && ["objects", "lfs"].some((name) => isWithin(`${scope.commonDir}/${name}`, path)));
  const all = compare(scope, manifest, true);
  const staying = new Set(all.filter(isStaying));
  const holders = new Set([...staying].filter(({ now }) => now).flatMap(({ path }) => foldersAbove(path)));
  return all.filter((each) => !staying.has(each) && !(holders.has(each.path) && !isFolder(each.was)));
}

/** A build cache outside the workspace goes by times, and would take each side's files for the other's. */
function touch({ scope, tracked, state }: Checkpoint, differences: readonly Difference[]): void {
  const untracked = new Set(state.untracked);
  for (const { path, was } of differences) {
    if (!isLeaf(was) || !(tracked.has(path) || untracked.has(path))) continue;
    const file = scope.absolute(path);
    ignoreFsError(() => lstatOrNone(file)?.isFile() && utimesSync(onDisk(file), new Date(), new Date()));
  }
}

export interface AsideOptions {
  readonly user?: User;
  /**
   * Set for work that is no baseline. These paths stay as the plan has left them, and so does what checks leave. A file of
   * which the checkpoint has no copy is then absent, and no obstacle.
   */
  readonly stays?: (path: string) => boolean;
}

/**
 * Does `work` in the workspace as the run found it. `work` can set more paths aside, and may change the workspace in any
 * way: afterwards, that is as the plan left it. Nothing may be running there. If this throws, the run must be rolled back.
 */
export async function withPlanSetAside<T>(
  { checkpoint, checkOutput }: ChangeTracker,
  { user, stays }: AsideOptions,
  work: (setAside: (path: string) => void) => Promise<T>,
): Promise<T> {
  const { scope } = checkpoint;
  const isUnkept = ({ was }: Difference): boolean => isLeaf(was) && !isKept(was);
  const isStaying = stays ?? (() => false);
  const planned = differencesOf(checkpoint, isStaying);
  if (!stays && planned.some(isUnkept)) throw cannotPutBack(planned.filter(isUnkept).map(({ path }) => path));

  const stamps = new Map(checkOutput);
  const shelf = new Shelf(scope, user);
  let isBare = false;
  try {
    for (const { path, was, now } of planned) {
      if (shelf.holds(path) || isWithin(`${scope.commonDir}/objects`, path)) continue;
      if (now && isFolder(was) && isFolder(now)) shelf.keepMode(path, now.mode);
      else shelf.take(path);
    }
    isBare = true;
    const { left } = await checkpoint.putBack(differencesOf(checkpoint, isStaying).filter((each) => !isUnkept(each)));
    if (left.length > 0) throw cannotPutBack(left);
    asUser(user, () => touch(checkpoint, planned));
    checkOutput.clear();
    return await work((path) => shelf.take(path));
  } finally {
    const isOutput = (path: string): boolean => !!stays && (stays(path) || checkOutput.has(path));
    try {
      if (isBare)
        await checkpoint.putBack(differencesOf(checkpoint, isOutput).filter(({ path }) => !shelf.holds(path)));
    } finally {
      shelf.bringBack();
    }
    asUser(user, () => touch(checkpoint, planned));
    if (!stays) checkOutput.clear();
    for (const [path, stamp] of stamps) if (!checkOutput.has(path) || shelf.holds(path)) checkOutput.set(path, stamp);
    // A rename gives a file a new ctime.
    for (const { path, now } of planned) {
      if (now && stamps.get(path) === now.ctimeMs)
        checkOutput.set(path, lstatOrNone(scope.absolute(path))?.ctimeMs ?? 0);
    }
  }
}
