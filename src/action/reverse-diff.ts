// The diff that takes a run back. It is applied to the workspace, so it must show the files as they are there: for
// a file in Git LFS that is its content, although the commits hold pointers.
import { fromBytes } from "../core/bytes.js";
import { checkSize } from "../policy/size.js";
import { gitError } from "../workspace/git.js";
import { lfsPaths, lfsSizeOf } from "../workspace/lfs.js";
import { changesOf, isRegular, listTree, modeOf, oidOf, type Version } from "../workspace/objects.js";
import { DIFF } from "../workspace/patch-file.js";
import { writeTree } from "../workspace/scratch-index.js";
import type { Site } from "./checkout.js";
import type { Session } from "./session.js";

const STORE_AS_IS = ["hash-object", "-w", "--no-filters"];

async function asInWorkspace({ remote }: Site, path: string, version: Version): Promise<Version> {
  return `${modeOf(version)} ${await remote.git.text([...STORE_AS_IS, "--", path])}`;
}

async function downloaded({ settings }: Session, { remote }: Site, path: string, version: Version): Promise<Version> {
  const size = lfsSizeOf(await remote.git.text(["cat-file", "blob", oidOf(version)]));
  checkSize(settings, [{ path, size }], "The undo");
  const args = ["cat-file", "--filters", `--path=${path}`, oidOf(version)];
  const { ok, stdout, stderr } = await remote.once(args);
  if (!ok) throw gitError(args, stderr);
  return `${modeOf(version)} ${await remote.git.text([...STORE_AS_IS, "--stdin"], { input: stdout })}`;
}

/** The run began on `base`, and pushed `tip`. */
export async function reverseDiff(session: Session, site: Site, base: string, tip: string): Promise<string> {
  const { git } = site.remote;
  const changes = await changesOf(git, { sha: base, parents: [tip] });
  const paths = changes.map(({ path }) => path);
  const inLfs = new Set(await lfsPaths(git, paths));
  const head = await listTree(git, inLfs.size > 0 ? "HEAD" : undefined);
  const [from, to] = [new Map<string, Version>(), new Map<string, Version>()];
  // A file that has changed since keeps its pointer, so that the diff does not fit it.
  for (const { path, before, after } of changes) {
    if (!inLfs.has(path) || head.get(path) !== before) continue;
    if (isRegular(before)) from.set(path, await asInWorkspace(site, path, before));
    if (isRegular(after)) to.set(path, await downloaded(session, site, path, after));
  }
  const place = { git, folder: session.journal.folder, hashSize: tip.length / 2 };
  const trees = await Promise.all([writeTree(place, from, tip), writeTree(place, to, base)]);
  return fromBytes(await git.bytes([...DIFF, ...trees]));
}
