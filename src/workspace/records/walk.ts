// Records whole folders, as a listing for each. One in which nothing has changed since an earlier record keeps its listing,
// and a file whose lstat has not changed is not read.
import type { Stats } from "node:fs";
import { ignoreFsError, systemCode } from "../../core/errors.js";
import { childOf, tickOf } from "../checkpoint/manifest.js";
import { holdsObjects, ownOutputTest } from "../checkpoint/scan.js";
import type { Scope } from "../checkpoint/scope.js";
import { kindOf, lstatOrNone, namesIn, targetOf } from "../disk.js";
import type { ByteStore } from "./byte-store.js";
import type { Role, Row } from "./format.js";
import { rowOf, storedOf } from "./listing.js";

/** Loose objects, packs, and the files of Git LFS. The rest of an object store is caches, but for the alternates. */
const OBJECT = /^([0-9a-f]{38,64}|pack-[0-9a-f]+\.(pack|idx|promisor))$/;

/** A file whose bytes are not stored yet. */
export interface Unread {
  readonly path: string;
  readonly row: Row;
}

interface Folder {
  readonly path: string;
  readonly row: Row;
  readonly rows: Row[];
  readonly role?: Role;
  readonly parent?: Folder;
  hasChanged: boolean;
}

const describes = (row: Row, { mode, size, mtimeMs, ctimeMs, ino }: Stats): boolean =>
  row[5] === ctimeMs && row[4] === mtimeMs && row[2] === size && row[6] === ino && row[1] === mode;

export class Walk {
  readonly unread: Unread[] = [];
  readonly unreadable: string[] = [];
  /** Of the files and links, less git's objects. */
  count = 0;
  size = 0;
  /** Parents first. */
  readonly #folders: Folder[] = [];
  readonly #isOwnOutput = ownOutputTest();
  readonly #began = Date.now();

  constructor(
    private readonly bytes: ByteStore,
    private readonly scope: Scope,
    private readonly isMade: (folder: string) => boolean = () => false,
  ) {}

  /** The row of a path, which is whole only after `finish`. Undefined for what no record holds. */
  add(path: string, name: string, earlier?: Row, role?: Role, parent?: Folder): Row | undefined {
    const inObjects = parent?.role === "objects";
    if (inObjects && earlier && OBJECT.test(name)) return earlier;
    const file = this.scope.absolute(path);
    const stats = ignoreFsError(() => lstatOrNone(file));
    if (!stats) return undefined;
    if (stats.isDirectory())
      return this.#addFolder(path, rowOf(name, { ...stats, size: 0 }, undefined, role), earlier, parent);
    if (inObjects && name !== "alternates") {
      const stored =
        OBJECT.test(name) &&
        ignoreFsError(() => this.bytes.putObject(file, path.replace(/.*objects\//, ""), stats.size));
      return stored ? rowOf(name, stats, stored) : undefined;
    }
    if (stats.isSymbolicLink()) {
      const target = ignoreFsError(() => targetOf(file));
      return earlier?.[3] === target && earlier?.[1] === stats.mode ? earlier : rowOf(name, stats, target);
    }
    if (!stats.isFile() || this.#isOwnOutput(stats) || (name.endsWith(".lock") && this.scope.isGits(path)))
      return undefined;
    this.count += 1;
    this.size += stats.size;
    const stored = earlier && describes(earlier, stats) && storedOf(earlier);
    if (stored && this.bytes.has(stored)) return earlier;
    const row = rowOf(name, stats);
    // A write in the same tick of the clock would leave no trace, so the next record reads this file again.
    if (stats.ctimeMs + tickOf(stats.ctimeMs) >= this.#began) row[5] = 0;
    this.unread.push({ path, row });
    return row;
  }

  #addFolder(path: string, row: Row, earlierRow: Row | undefined, parent: Folder | undefined): Row {
    const names = ignoreFsError(() => namesIn(this.scope.absolute(path)));
    if (!names) {
      this.unreadable.push(`${path}/`);
      return row;
    }
    const wasFolder = earlierRow && kindOf(earlierRow[1]) === "folder";
    const earlier = (wasFolder && this.bytes.readJson<Row[]>(storedOf(earlierRow))) || [];
    if (!row[9] && !parent?.role && path !== "." && this.isMade(path)) row[9] = "made";
    const hasChanged = earlier.length === 0 || earlierRow?.[1] !== row[1] || earlierRow[9] !== row[9];
    const folder: Folder = { path, row, rows: [], role: row[9] ?? parent?.role, parent, hasChanged };
    if (earlierRow) [row[2], row[3]] = [earlierRow[2], earlierRow[3]];
    this.#folders.push(folder);
    const isRepository = this.scope.isGits(path) && holdsObjects(path, names);
    let byName: Map<string, Row> | undefined;
    for (const child of this.scope.childrenOf(path, names)) {
      const name = child.slice(child.lastIndexOf("/") + 1);
      // Nearly always, the names come in the same order.
      const next = earlier[folder.rows.length];
      if (next?.[0] !== name) byName ??= new Map(earlier.map((each) => [each[0], each]));
      const known = next?.[0] === name ? next : byName?.get(name);
      const found = this.add(child, name, known, isRepository && name === "objects" ? "objects" : undefined, folder);
      if (found) folder.rows.push(found);
      // A folder with a listing tells of its own change, in `finish`.
      if (found && found !== known && !(kindOf(found[1]) === "folder" && found[3])) folder.hasChanged = true;
    }
    if (folder.rows.length !== earlier.length) folder.hasChanged = true;
    return row;
  }

  /** Every file that was found outside git's objects, and whether it is a package's or an artifact's. */
  files(): (Unread & { readonly isMade: boolean })[] {
    return this.#folders.flatMap(({ path, rows, role }) =>
      rows
        .filter((row) => role !== "objects" && kindOf(row[1]) === "file")
        .map((row) => ({ path: childOf(path, row[0]), row, isMade: role === "made" })),
    );
  }

  /** Stores the files, but for the rows that are `leftOut`, and then the listings. */
  finish(leftOut: ReadonlySet<Row> = new Set()): void {
    for (const { path, row } of this.unread.filter((each) => !leftOut.has(each.row))) {
      const stored = unlessUnreadable(() => this.bytes.putFile(this.scope.absolute(path), row[2]));
      if (stored) [row[2], row[3]] = [stored.size, stored.oid];
      else if (lstatOrNone(this.scope.absolute(path))) this.unreadable.push(path);
      else row[1] = 0;
    }
    for (const { row, rows, parent, hasChanged } of this.#folders.toReversed()) {
      const stored = hasChanged ? this.bytes.putJson(rows) : undefined;
      if (stored) [row[2], row[3]] = [stored.size, stored.oid];
      if (stored && parent) parent.hasChanged = true;
    }
  }
}

/** A full disk is thrown. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR", "ELOOP", "EACCES", "EPERM"].includes(systemCode(error) ?? "")) return undefined;
    throw error;
  }
}
