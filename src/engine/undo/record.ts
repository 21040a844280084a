// Writes down what a run that is kept has changed, while its checkpoint still has the bytes from before.
import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toBytes } from "../../core/bytes.js";
import { messageOf } from "../../core/errors.js";
import { some } from "../../core/text.js";
import type { Checkpoint } from "../../workspace/checkpoint/checkpoint.js";
import { type Difference, isFolder, isLeaf, outermostNew } from "../../workspace/checkpoint/compare.js";
import { isKept, offsetOf } from "../../workspace/checkpoint/manifest.js";
import { blobName, blobOf, isIntact, keptBlobOf } from "../../workspace/checkpoint/sources.js";
import { chunksOf, foldersAbove, lstatOrNone, targetOf, writeAll } from "../../workspace/disk.js";
import { isSubmodule, readObjects } from "../../workspace/git/objects.js";
import type { WorkspaceState } from "../commit/settle.js";
import type { Run } from "../run.js";
import {
  CONTENTS_FILE,
  FORMAT_VERSION,
  LARGEST_RECORD,
  RECORD_FILE,
  type RecordedFile,
  type Side,
  type UndoRecord,
  UndoRecords,
} from "./records.js";

/** The bytes that a run has left are needed only to merge with later edits. */
const LARGEST_MERGED = 8 * 1024 * 1024;

/** A file or a link as it is now, with its bytes. */
export function onTheDisk(file: string, hashSize: number): { side: Side; bytes(): Iterable<Buffer> } | undefined {
  const stats = lstatOrNone(file);
  if (!isLeaf(stats)) return undefined;
  const { mode, size } = stats;
  const bytes = (): Iterable<Buffer> => (stats.isFile() ? chunksOf(file, size) : [toBytes(targetOf(file))]);
  return { side: { mode, size, oid: blobName(hashSize, size, bytes()) }, bytes };
}

const keepsAfter = ({ was, now }: Difference): boolean => isLeaf(was) && !!now?.isFile() && now.size <= LARGEST_MERGED;
const roomFor = (each: Difference): number =>
  (isLeaf(each.was) ? each.was.size : 0) + (keepsAfter(each) ? (each.now?.size ?? 0) : 0);

/** The files that git sees must all fit. Ignored ones that a file step named are taken as far as they do. */
function choose(
  { tracker }: Run,
  { snapshot, leftOut }: WorkspaceState,
): { files: Difference[]; left: string[]; room: number } {
  const { checkpoint, named } = tracker;
  const { scope, tracked, state } = checkpoint;
  const listed = [...snapshot.files, ...[...leftOut.nested.values()].flat()].map(({ path }) => path);
  const seen = new Set([...listed, ...state.untracked]);
  const changed = snapshot.differences.filter(
    (each) => snapshot.touched.has(each.path) && !scope.isGits(each.path) && (isLeaf(each.was) || isLeaf(each.now)),
  );
  const isSeen = ({ path }: Difference): boolean => seen.has(path) || tracked.has(path);
  const files = changed.filter((each) => isSeen(each) && !isIntact(checkpoint, each));
  let room = files.reduce((rest, each) => rest - roomFor(each), LARGEST_RECORD);
  const [left, ignored] = [[] as string[], new Set(leftOut.ignored.map(({ path }) => path))];
  for (const each of changed.filter((difference) => !isSeen(difference))) {
    const fits = named.has(each.path) && roomFor(each) <= room && (!isLeaf(each.was) || isKept(each.was));
    if (fits) files.push(each);
    else if (named.has(each.path) || ignored.has(each.path)) left.push(each.path);
    if (fits) room -= roomFor(each);
  }
  return { files, left, room };
}

async function writeContents(
  checkpoint: Checkpoint,
  changes: readonly Difference[],
  file: string,
): Promise<RecordedFile[]> {
  const { scope, contents, tracked, hashSize, git } = checkpoint;
  const fd = openSync(file, "w", 0o600);
  try {
    let end = 0;
    const append = (chunks: Iterable<Buffer>): number => {
      const offset = end;
      for (const chunk of chunks) {
        writeAll(fd, chunk);
        end += chunk.length;
      }
      return offset;
    };
    const inGit = changes.flatMap(({ path, was }) => (isLeaf(was) && blobOf(checkpoint, path, was)) || []);
    const offsets = new Map<string | undefined, number>();
    await readObjects(git, inGit, (at) => {
      offsets.set(inGit[at], end);
      return { write: (chunk) => void append([chunk]), end() {} };
    });
    return changes.map((change): RecordedFile => {
      const { path, was } = change;
      const now = change.now && onTheDisk(scope.absolute(path), hashSize);
      const after = now && { ...now.side, offset: keepsAfter(change) ? append(now.bytes()) : undefined };
      if (!isLeaf(was)) return { path, after };
      const [oid = "", packed] = [keptBlobOf(checkpoint, path, was), offsetOf(was)];
      const bytes =
        typeof was.content === "string"
          ? [toBytes(was.content)]
          : packed !== undefined && contents.read(packed, was.size);
      const before = { mode: was.mode, size: was.size, oid, offset: bytes ? append(bytes) : offsets.get(oid) };
      return { path, before, after, wasUntracked: !tracked.has(path) || undefined };
    });
  } finally {
    closeSync(fd);
  }
}

function foldersOf(
  { scope }: Checkpoint,
  { snapshot }: WorkspaceState,
  files: readonly Difference[],
): Pick<UndoRecord, "madeFolders" | "removedFolders"> {
  const [recorded, all] = [new Set(files), snapshot.differences.filter(({ path }) => !scope.isGits(path))];
  const above = (those: readonly Difference[]): Set<string> => new Set(those.flatMap(({ path }) => foldersAbove(path)));
  const [needed, mixed] = [
    above(files),
    above(all.filter((each) => !recorded.has(each) && (isLeaf(each.was) || isLeaf(each.now)))),
  ];
  const folders = all.filter(({ path }) => snapshot.touched.has(path) && (needed.has(path) || !mixed.has(path)));
  return {
    madeFolders: folders.flatMap(({ path, was, now }) => (isFolder(now) && !isFolder(was) ? path : [])),
    removedFolders: folders.flatMap(({ path, was, now }) =>
      was && isFolder(was) && !isFolder(now) ? { path, mode: was.mode } : [],
    ),
  };
}

async function recordOf(run: Run, state: WorkspaceState, draft: string): Promise<Omit<UndoRecord, "version">> {
  const { checkpoint } = run.tracker;
  const { snapshot } = state;
  const { files, left, room } = choose(run, state);
  const submodule = snapshot.files.find(({ before, after }) => isSubmodule(before) || isSubmodule(after));
  if (submodule) return noRecord(`it changed the submodule ${submodule.path}`);
  if (room < 0) return noRecord("the files that it changed were over 128 MiB");
  const inGitFolders = snapshot.differences.some(({ path }) => /(^|\/)\.git\/(index|HEAD|refs\/.*)$/.test(path));
  const warnings = [
    left.length > 0 &&
      `The run also changed these ignored files, which stay as they are: ${some(outermostNew(left, snapshot.differences, files))}.`,
    inGitFolders && "What the run's commands did to commits, branches and the index stays. An undo changes only files.",
  ].filter((warning) => warning !== false);
  const recorded = await writeContents(checkpoint, files, join(draft, CONTENTS_FILE));
  return { files: recorded, ...foldersOf(checkpoint, state, files), warnings };
}

const noRecord = (obstacle: string): Omit<UndoRecord, "version"> => ({
  files: [],
  madeFolders: [],
  removedFolders: [],
  warnings: [],
  obstacle,
});

/** It never throws, since the change stands by now. */
export async function recordForUndo(run: Run, state: WorkspaceState, title: string | undefined): Promise<void> {
  const { runDir } = run.tracker.checkpoint;
  const [records, draft] = [new UndoRecords(runDir.home), runDir.path("undo")];
  try {
    mkdirSync(draft, { mode: 0o700 });
    const record = await recordOf(run, state, draft).catch((error) => {
      rmSync(join(draft, CONTENTS_FILE), { force: true });
      return noRecord(`its record could not be written (${messageOf(error)})`);
    });
    writeFileSync(join(draft, RECORD_FILE), JSON.stringify({ version: FORMAT_VERSION, title, ...record }));
    records.add(draft, runDir.record.id);
    if (record.obstacle) run.warn(`Undo cannot take this run back: ${record.obstacle}.`);
  } catch (error) {
    run.warn(`Undo can take back neither this run nor an earlier one: ${messageOf(error)}`);
    await Promise.resolve()
      .then(() => records.drop())
      .catch(() => {}); // It would take an older run for the last.
  }
}
