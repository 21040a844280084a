// Between the disk, the rows of a listing, and a manifest to compare the workspace with.

import { childOf, type Entry } from "../checkpoint/manifest.js";
import type { Scope } from "../checkpoint/scope.js";
import { isWithin, kindOf } from "../disk.js";
import type { ByteStore } from "./byte-store.js";
import type { Role, Row, Stored } from "./format.js";

type Facts = Pick<Entry, "mode" | "size" | "mtimeMs" | "ctimeMs" | "ino" | "uid" | "gid">;

/** `content` is a link's target, or the bytes of a file or of a folder's listing. */
export function rowOf(name: string, facts: Facts, content?: Stored | string, role?: Role): Row {
  const { oid, size } = typeof content === "object" ? content : { oid: content ?? null, size: facts.size };
  const { mtimeMs, ctimeMs, ino } = facts;
  const row: Row = [name, facts.mode, size, oid, mtimeMs, ctimeMs, ino, facts.uid, facts.gid];
  if (role) row.push(role);
  return row;
}

/** The bytes of a file, or of a folder's listing. */
export const storedOf = ([, mode, size, oid]: Row): Stored | undefined =>
  oid && kindOf(mode) !== "link" ? { oid, size } : undefined;

/** No path in a record is absolute, since the repository may be moved. */
const aliases = ({ gitDir, commonDir }: Scope): [alias: string, folder: string][] => [
  ["/git", gitDir],
  ["/common", commonDir],
];

export function nameInRecord(scope: Scope, path: string): string {
  const found = aliases(scope).find(([, folder]) => isWithin(folder, path));
  return found ? found[0] + path.slice(found[1].length) : path;
}

export function pathInWorkspace(scope: Scope, name: string): string {
  const found = aliases(scope).find(([alias]) => isWithin(alias, name));
  return found ? found[1] + name.slice(found[0].length) : name;
}

export interface Listed {
  readonly name: string;
  readonly row: Row;
  readonly role?: Role;
}

/** Parents first. `visit` returns whether to enter a folder. Returns false if a listing is missing or damaged. */
export function eachRow(
  bytes: ByteStore,
  listing: Stored | undefined,
  visit: (listed: Listed) => boolean,
  parent?: Listed,
): boolean {
  const rows = listing ? bytes.readJson<Row[]>(listing) : [];
  let isWhole = !!rows;
  for (const row of rows ?? []) {
    const listed = { name: childOf(parent?.name ?? ".", row[0]), row, role: row[9] ?? parent?.role };
    if (visit(listed) && kindOf(row[1]) === "folder" && !eachRow(bytes, storedOf(row), visit, listed)) isWhole = false;
  }
  return isWhole;
}

/** A file whose bytes the store lacks gets no content. */
export function entryIn(bytes: ByteStore, { row, role }: Listed): Entry {
  const [, mode, size, target, mtimeMs, ctimeMs, ino, uid, gid] = row;
  const entry: Entry = { mode, size, mtimeMs, ctimeMs, ino, uid, gid };
  const stored = storedOf(row);
  if (kindOf(mode) === "link") entry.content = target ?? undefined;
  else if (stored && kindOf(mode) === "file") entry.content = bytes.has(stored) ? { oid: stored.oid } : undefined;
  else if (stored && role !== "objects") entry.content = true;
  return entry;
}
