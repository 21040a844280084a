// A file's versions in git, and the changes between them, as plain data.
import { createHash } from "node:crypto";
import type { ChangedFile } from "../../core/result.js";

/** One state of one path: its mode and its object's name, as "100644 e69de29…". */
export type Version = string;

export const modeOf = (version: Version): string => version.slice(0, 6);

export const oidOf = (version: Version): string => version.slice(7);

export const isSubmodule = (version: Version | undefined): version is Version => !!version?.startsWith("160000");

export const isFileOrLink = (version: Version | undefined): version is Version => !!version && !isSubmodule(version);

export const isRegular = (version: Version | undefined): version is Version => !!version?.startsWith("100");

/** The name that git gives to an object with these bytes. */
export function objectName(
  type: "blob" | "tree" | "commit",
  hashSize: number,
  size: number,
  chunks: Iterable<Buffer>,
): string {
  const hash = createHash(hashSize === 32 ? "sha256" : "sha1").update(`${type} ${size}\0`);
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

/** Every repository has it. */
export const emptyTree = (hashSize: number): string => objectName("tree", hashSize, 0, []);

export const emptyBlob = (hashSize: number): string => objectName("blob", hashSize, 0, []);

/** A side is undefined where the path does not exist. */
export interface FileChange {
  readonly path: string;
  readonly before: Version | undefined;
  readonly after: Version | undefined;
}

export function describeChange({
  path,
  before,
  after,
}: {
  path: string;
  before: unknown;
  after: unknown;
}): ChangedFile {
  return { path, kind: !before ? "added" : after ? "modified" : "deleted" };
}

/** The paths in which two listings differ. */
export function changedPaths(a: ReadonlyMap<string, Version>, b: ReadonlyMap<string, Version>): string[] {
  return a === b ? [] : [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}
