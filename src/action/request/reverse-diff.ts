// The diff that takes a run back. It is merged onto today's head beforehand, so that no hunk has to look for its place.
import { relative, resolve } from "node:path";
import { fromBytes } from "../../core/bytes.js";
import { RunError } from "../../core/errors.js";
import { checkSize } from "../../policy/size.js";
import { convertedPaths } from "../../workspace/git/attributes.js";
import { gitError } from "../../workspace/git/git.js";
import { lfsSizeOf } from "../../workspace/git/lfs.js";
import { mergeOnto } from "../../workspace/git/merge.js";
import {
  changesOf,
  type FileChange,
  isRegular,
  listTree,
  modeOf,
  oidOf,
  type Version,
} from "../../workspace/git/objects.js";
import { DIFF, treesOf } from "../../workspace/git/patch-file.js";
import type { GitPlace } from "../../workspace/git/scratch-index.js";
import type { Checkout } from "../checkout.js";
import type { Session } from "../session.js";

const STORE_AS_IS = ["hash-object", "-w", "--no-filters"];

/** The commit that a run began on, and the one that it pushed. */
export interface Span {
  readonly base: string;
  readonly tip: string;
}

function byHand(cause: string, { base, tip }: Span): RunError {
  const remedy = `Run git revert ${base.slice(0, 12)}..${tip.slice(0, 12)} in a clone.`;
  return new RunError("patch-failed", `${cause}, so it cannot be taken back here. ${remedy}`);
}

/** The undo would write files under one set of such rules, and commit them under another. */
async function refuseNewConversions({ git }: GitPlace, span: Span): Promise<void> {
  const rules = ["-G[[:space:]](ident|working-tree-encoding)", span.base, span.tip, "--", ":(glob)**/.gitattributes"];
  const changed = await git.text(["diff-tree", "-r", "--name-only", ...rules]);
  if (changed) throw byHand("The run changed how git converts files", span);
}

async function revertedOnHead(place: GitPlace, span: Span): Promise<FileChange[]> {
  const head = await listTree(place.git, "HEAD");
  const changes: FileChange[] = [];
  for (const change of await changesOf(place.git, { sha: span.base, parents: [span.tip] })) {
    const { path } = change;
    const merged = await mergeOnto(place, change, head.get(path));
    if (!merged) throw byHand(`What the run did to ${path} has been changed since`, span);
    if (merged.version !== head.get(path)) changes.push({ path, before: head.get(path), after: merged.version });
  }
  return changes;
}

/** For a file in Git LFS, this downloads it. */
async function checkedOut(
  { settings }: Session,
  { remote }: Checkout,
  path: string,
  version: Version,
): Promise<Version> {
  const size = lfsSizeOf(await remote.git.text(["cat-file", "blob", oidOf(version)]));
  checkSize(settings, [{ path, size }], "The undo");
  const args = ["cat-file", "--filters", `--path=${path}`, oidOf(version)];
  const { ok, stdout, stderr } = await remote.once(args);
  if (!ok) throw gitError(args, stderr);
  return `${modeOf(version)} ${await remote.git.text([...STORE_AS_IS, "--stdin"], { input: stdout })}`;
}

/** The diff is applied to the workspace, where a file that git converts has other bytes than in a commit. */
async function asOnDisk(
  session: Session,
  checkout: Checkout,
  { path, before, after }: FileChange,
): Promise<FileChange> {
  const stored = (): Promise<string> => checkout.remote.git.text([...STORE_AS_IS, "--", path]);
  return {
    path,
    before: isRegular(before) ? `${modeOf(before)} ${await stored()}` : before,
    after: isRegular(after) ? await checkedOut(session, checkout, path, after) : after,
  };
}

/** `folder` is where its paths start: the working directory, unless the run changed something outside that. */
export async function reverseDiff(
  session: Session,
  checkout: Checkout,
  span: Span,
): Promise<{ diff: string; folder: string }> {
  const { git } = checkout.remote;
  const place = { git, folder: session.journal.folder, hashSize: span.tip.length / 2 };
  await refuseNewConversions(place, span);
  const changes = await revertedOnHead(place, span);
  const paths = changes.map(({ path }) => path);
  const converted = await convertedPaths(git, paths);
  for (const [at, change] of changes.entries()) {
    if (converted.has(change.path)) changes[at] = await asOnDisk(session, checkout, change);
  }
  const given = relative(checkout.root, resolve(checkout.root, session.settings.workingDirectory));
  const folder = given && paths.every((path) => path.startsWith(`${given}/`)) ? given : "";
  const trees = await treesOf(place, changes);
  return { diff: fromBytes(await git.bytes([...DIFF, `--relative=${folder}`, ...trees])), folder: folder || "." };
}
