// Where the last runs are kept for undo: a folder for each, under agent-run/undo in the git folder. They hold the
// files' own bytes and no git objects, so no gc can take them, and an ignored file's never reach a push.
import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { lstatOrNone, namesIfAny } from "../../workspace/disk.js";

/** Raise it when a record changes its meaning, and keep reading the earlier ones. */
export const FORMAT_VERSION = 1;
const KEPT_RUNS = 10;
export const LARGEST_RECORD = 128 * 1024 * 1024;
const LARGEST_IN_ALL = 2 * LARGEST_RECORD;

export const RECORD_FILE = "record.json";
export const CONTENTS_FILE = "contents";

/** A file or a link, as it was on the disk. */
export interface Side {
  readonly mode: number;
  readonly size: number;
  /** The name that git would give to its very bytes. */
  readonly oid: string;
  /** Where they are in the file of contents, if they are. */
  readonly offset?: number;
}

export interface RecordedFile {
  readonly path: string;
  readonly before?: Side;
  readonly after?: Side;
  /** It was in no commit, so an undo's commit does not get it. */
  readonly wasUntracked?: boolean;
}

/** All paths are from the root. */
export interface UndoRecord {
  readonly version: number;
  readonly title?: string;
  readonly files: readonly RecordedFile[];
  /** Parents first. */
  readonly madeFolders: readonly string[];
  readonly removedFolders: readonly { readonly path: string; readonly mode: number }[];
  /** What was checked out when the run ended: the full name of the branch, and the commit. */
  readonly branch?: string;
  readonly head?: string;
  /** The paths that the run changed in the index or a commit, and not on the disk. */
  readonly onlyInGit?: readonly string[];
  /** Whether git had a file as executable, where the run changed that. With core.fileMode off, the disk cannot tell it. */
  readonly executables?: readonly (readonly [path: string, wasExecutable: boolean])[];
  /** The files that get uncommitted work back. */
  readonly replacedWork?: readonly string[];
  /** What an undo leaves as the run left it. */
  readonly warnings: readonly string[];
  /** Why it cannot be undone. The record stands all the same, so that no older run is taken for the last. */
  readonly obstacle?: string;
}

/** Those that are past the limits in number or in size. `names` come oldest first. */
export function outdated(names: readonly string[], sizeOf: (name: string) => number): string[] {
  let size = 0;
  return names.toReversed().filter((name, age) => {
    size += sizeOf(name);
    return age >= KEPT_RUNS || size > LARGEST_IN_ALL;
  });
}

export class UndoRecords {
  readonly #home: string;

  constructor(storeDir: string) {
    this.#home = join(storeDir, "undo");
  }

  /** Oldest first. A name starts with a number that counts up, since a clock can go back. */
  #names(): string[] {
    return namesIfAny(this.#home)
      .filter((name) => /^\d+-/.test(name))
      .sort();
  }

  /** The folder of the last run's record. */
  get newest(): string | undefined {
    const name = this.#names().at(-1);
    return name && join(this.#home, name);
  }

  /** Takes over a folder that holds a whole record. The oldest make room. */
  add(draft: string, runId: string): void {
    const number = Number.parseInt(this.#names().at(-1) ?? "0", 10) + 1;
    mkdirSync(this.#home, { recursive: true, mode: 0o700 });
    renameSync(draft, join(this.#home, `${String(number).padStart(9, "0")}-${runId}`));
    const sizeOf = (name: string): number => lstatOrNone(join(this.#home, name, CONTENTS_FILE))?.size ?? 0;
    for (const name of outdated(this.#names(), sizeOf)) this.drop(join(this.#home, name));
  }

  drop(folder: string): void {
    rmSync(folder, { recursive: true, force: true });
  }

  dropAll(): void {
    for (const name of this.#names()) this.drop(join(this.#home, name));
  }

  /** For a run that was killed after it had written its record, and has been put back. */
  dropRun(runId: string): void {
    for (const name of this.#names()) if (name.endsWith(`-${runId}`)) this.drop(join(this.#home, name));
  }
}

export const cannotUndo = (cause: string, folder: string): RunError =>
  new RunError(
    "patch-failed",
    `The last run cannot be undone: ${cause}. To go on with the run before it, remove ${folder}`,
  );

export function readRecord(folder: string): UndoRecord {
  let record: UndoRecord | undefined;
  try {
    record = JSON.parse(ignoreFsError(() => readFileSync(join(folder, RECORD_FILE), "utf8")) ?? "");
  } catch {} // Told below.
  if (record && record.version > FORMAT_VERSION) {
    throw new RunError("patch-failed", "The last run was recorded by a newer agent-run. Upgrade, then undo it.");
  }
  if (!Array.isArray(record?.files)) throw cannotUndo("its record is damaged", folder);
  if (record.obstacle) throw cannotUndo(record.obstacle, folder);
  return record;
}
