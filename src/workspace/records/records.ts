// The records of one worktree: a numbered file for each, beside the bytes that they share. They hold the files' own bytes,
// and add no ref: no gc can take them, and an ignored file's never reach a push.
import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ignoreFsError, RunError } from "../../core/errors.js";
import { lstatOrNone, namesIfAny, syncToDisk, writeWhole } from "../disk.js";
import type { ByteStore } from "./byte-store.js";
import { FORMAT_VERSION, type Header } from "./format.js";

const LIFETIME_MS = 14 * 24 * 3_600_000;

export const recordsFolderIn = (storeDir: string): string => join(storeDir, "records", String(FORMAT_VERSION));

export const patchOf = (folder: string, id: string): string => join(folder, "patches", `${id}.patch`);

/** Newest first. A name starts with a number that counts up, since a clock can go back. */
const namesOfRecords = (folder: string): string[] =>
  namesIfAny(folder)
    .filter((name) => /^\d+-[a-z]+-\w+\.json$/.test(name))
    .sort()
    .reverse();

function readHeader(folder: string, name: string): Header {
  const [, kind, id = ""] = name.split(/[-.]/);
  try {
    return { ...JSON.parse(ignoreFsError(() => readFileSync(join(folder, name), "utf8")) ?? ""), id, kind };
  } catch {
    const time = lstatOrNone(join(folder, name))?.mtime ?? new Date();
    const unknown = {
      time: time.toISOString(),
      title: "(damaged)",
      files: 0,
      until: Number(time) + LIFETIME_MS,
      budget: 0,
    };
    return { ...unknown, id, kind: kind as Header["kind"], obstacle: "its record is damaged" };
  }
}

/** Newest first. It needs no lock, since a record appears whole. */
export const listRecords = (folder: string): Header[] => namesOfRecords(folder).map((name) => readHeader(folder, name));

const nextName = (names: readonly string[], kind: Header["kind"], id: string): string =>
  `${String(Number.parseInt(names[0] ?? "0", 10) + 1).padStart(9, "0")}-${kind}-${id}.json`;

const newId = (): string => randomBytes(4).toString("hex");

/** For a run that could leave no record, so that no older one is taken for the last. An empty file needs no room. */
export function markUnrecorded(folder: string): void {
  writeFileSync(join(folder, nextName(namesOfRecords(folder), "run", newId())), "");
}

export const damaged = ({ id }: Pick<Header, "id">): RunError =>
  new RunError("patch-failed", `The record ${id} is damaged. Restore another one that "agent-run log" lists.`);

export type NewRecord = Omit<Header, "id" | "time" | "until" | "budget"> & Partial<Pick<Header, "time">>;

/** To be used under the lock. */
export class Records {
  /** Whether there is a new record, for which older ones may have to make room. */
  hasGrown = false;
  readonly #names: string[];

  constructor(
    readonly folder: string,
    readonly bytes: ByteStore,
    readonly budget: number,
  ) {
    this.#names = namesOfRecords(folder);
  }

  newest(kind: Header["kind"]): Header | undefined {
    return this.#read(this.#names.find((name) => name.includes(`-${kind}-`)));
  }

  get oldest(): Header | undefined {
    return this.#read(this.#names.at(-1));
  }

  find(id: string): Header | undefined {
    return this.#read(this.#nameOf(id));
  }

  #read(name: string | undefined): Header | undefined {
    return name ? readHeader(this.folder, name) : undefined;
  }

  #nameOf(id: string): string | undefined {
    return this.#names.find((name) => name.split(/[-.]/)[2] === id);
  }

  fileOf({ id }: Pick<Header, "id">): string {
    return join(this.folder, this.#nameOf(id) ?? id);
  }

  /** Once it has returned, the record outlasts a loss of power. */
  add(record: NewRecord): Header {
    const id = newId();
    const header = {
      id,
      time: new Date().toISOString(),
      until: Date.now() + LIFETIME_MS,
      budget: this.budget,
      ...record,
    };
    const name = nextName(this.#names, record.kind, id);
    this.#write(join(this.folder, name), header);
    this.#names.unshift(name);
    this.hasGrown = true;
    return header;
  }

  replace(header: Header): void {
    this.#write(this.fileOf(header), header);
  }

  #write(file: string, header: Header): void {
    this.bytes.sync();
    writeWhole(file, JSON.stringify(header));
    syncToDisk(file, this.folder);
  }

  drop({ id }: Pick<Header, "id">): void {
    const name = this.#nameOf(id);
    if (!name) return;
    for (const file of [join(this.folder, name), patchOf(this.folder, id)]) rmSync(file, { force: true });
    this.#names.splice(this.#names.indexOf(name), 1);
  }
}
