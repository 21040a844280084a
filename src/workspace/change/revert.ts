// The diff that takes a run back. It is merged onto today's head beforehand, so that no hunk has to look for its place.
import { fromBytes } from "../../core/bytes.js";
import { RunError } from "../../core/errors.js";
import { convertedPaths } from "../git/attributes.js";
import { mergeOnto } from "../git/merge.js";
import { diffTrees, type FileChange, isRegular, listTree, modeOf, oidOf } from "../git/objects.js";
import type { GitPlace } from "../git/scratch-index.js";
import { DIFF, treesOf } from "./patch.js";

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
  for (const change of await diffTrees(place.git, span.tip, span.base)) {
    const { path } = change;
    const merged = await mergeOnto(place, change, head.get(path));
    if (!merged) throw byHand(`What the run did to ${path} has been changed since`, span);
    if (merged.version !== head.get(path)) changes.push({ path, before: head.get(path), after: merged.version });
  }
  return changes;
}

/** Gives a blob as a checkout would write it at this path. For a file in Git LFS, that is a download. */
type ReadConverted = (path: string, oid: string) => Promise<Buffer>;

/** The diff is applied to the workspace, where a file that git converts has other bytes than in a commit. */
async function asOnDisk({ git }: GitPlace, change: FileChange, read: ReadConverted): Promise<FileChange> {
  const { path, before, after } = change;
  const stored = (): Promise<string> => git.text([...STORE_AS_IS, "--", path]);
  const wanted = async (oid: string): Promise<string> =>
    git.text([...STORE_AS_IS, "--stdin"], { input: await read(path, oid) });
  return {
    path,
    before: isRegular(before) ? `${modeOf(before)} ${await stored()}` : before,
    after: isRegular(after) ? `${modeOf(after)} ${await wanted(oidOf(after))}` : after,
  };
}

/** Its paths start at `folder`: the `preferred` one, from the root, unless the run changed something outside that. */
export async function revertPatch(
  place: GitPlace,
  span: Span,
  preferred: string,
  readConverted: ReadConverted,
): Promise<{ diff: string; folder: string }> {
  await refuseNewConversions(place, span);
  const changes = await revertedOnHead(place, span);
  const paths = changes.map(({ path }) => path);
  const converted = await convertedPaths(place.git, paths);
  for (const [at, change] of changes.entries()) {
    if (converted.has(change.path)) changes[at] = await asOnDisk(place, change, readConverted);
  }
  const folder = preferred && paths.every((path) => path.startsWith(`${preferred}/`)) ? preferred : "";
  const diff = await place.git.bytes([...DIFF, `--relative=${folder}`, ...(await treesOf(place, changes))]);
  return { diff: fromBytes(diff), folder: folder || "." };
}
