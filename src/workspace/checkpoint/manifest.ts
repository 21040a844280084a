// What each path was. A path is given from the work tree's root, which is "."; a git folder outside it is absolute.
import { appendFileSync, readFileSync, renameSync, type Stats, writeFileSync } from "node:fs";
import { kindOf, targetOf } from "../disk.js";

export interface Entry {
  /** 0 for a path that did not exist. */
  readonly mode: number;
  size: number;
  readonly mtimeMs: number;
  /** It cannot be set back, so a later one shows every write. */
  ctimeMs: number;
  readonly ino: number;
  uid: number;
  gid: number;
  /**
   * For a folder: true if all its names are in the manifest, so that any other is new.
   * For a link: its target. For a file: where its bytes are, unless they were not kept.
   */
  content?: true | string | { readonly offset: number } | { readonly blob: string } | { readonly object: number };
}

/** Parents come before their children. */
export type Manifest = Map<string, Entry>;

export const absent = (): Entry => ({ mode: 0, size: 0, mtimeMs: 0, ctimeMs: 0, ino: 0, uid: 0, gid: 0 });

export function entryOf({ mode, size, mtimeMs, ctimeMs, ino, uid, gid }: Stats, file: string): Entry {
  return { mode, size, mtimeMs, ctimeMs, ino, uid, gid, content: kindOf(mode) === "link" ? targetOf(file) : undefined };
}

const field = <Key extends string, Value>(key: Key, { content }: Entry): Value | undefined =>
  typeof content === "object" ? (content as Partial<Record<Key, Value>>)[key] : undefined;

export const blobOf = (entry: Entry): string | undefined => field("blob", entry);
export const offsetOf = (entry: Entry): number | undefined => field("offset", entry);
export const objectOf = (entry: Entry): number | undefined => field("object", entry);

export const childOf = (folder: string, name: string): string => (folder === "." ? name : `${folder}/${name}`);

type Row = [string, number, number, number, number, number, number, number, Entry["content"] | null];

const ROWS_A_LINE = 2000;

function lines(entries: Iterable<readonly [string, Entry]>): string {
  const rows = Array.from(entries, ([path, { mode, size, mtimeMs, ctimeMs, ino, uid, gid, content }]): Row => {
    return [path, mode, size, mtimeMs, ctimeMs, ino, uid, gid, content];
  });
  let text = "";
  for (let at = 0; at < rows.length; at += ROWS_A_LINE) text += `${JSON.stringify(rows.slice(at, at + ROWS_A_LINE))}\n`;
  return text;
}

/** The file appears whole or not at all. */
export function saveManifest(file: string, manifest: Manifest): void {
  writeFileSync(`${file}.new`, lines(manifest));
  renameSync(`${file}.new`, file);
}

export function extendManifest(file: string, added: Manifest): void {
  appendFileSync(file, lines(added));
}

export function loadManifest(file: string): Manifest {
  const manifest: Manifest = new Map();
  // A last line without its end was being written when the run died, so nothing that it names had been touched.
  for (const line of readFileSync(file, "utf8").split("\n").slice(0, -1)) {
    for (const [path, mode, size, mtimeMs, ctimeMs, ino, uid, gid, content] of JSON.parse(line) as Row[]) {
      manifest.set(path, { mode, size, mtimeMs, ctimeMs, ino, uid, gid, content: content ?? undefined });
    }
  }
  return manifest;
}
