// Moves bytes that only a run's checkpoint has into the store.
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { type Difference, isLeaf } from "../checkpoint/compare.js";
import type { Links } from "../checkpoint/links.js";
import { absent, type Entry, isKept } from "../checkpoint/manifest.js";
import { blobOf, keptBytesOf } from "../checkpoint/sources.js";
import { readObjects } from "../git/objects.js";
import type { ByteStore } from "./byte-store.js";
import type { Header, Stored } from "./format.js";
import { nameInRecord, rowOf } from "./listing.js";
import type { Records } from "./records.js";

/** The bytes that these files and links had, by their paths. Those that were not kept are missing. */
export async function putKept(
  bytes: ByteStore,
  checkpoint: Checkpoint,
  differences: readonly Difference[],
): Promise<Map<string, Stored>> {
  const stored = new Map<string, Stored>();
  const inGit: [path: string, blob: string][] = [];
  for (const { path, was } of differences) {
    const [blob, kept] = isLeaf(was) ? [blobOf(checkpoint, path, was), keptBytesOf(checkpoint, was)] : [];
    if (blob) inGit.push([path, blob]);
    else if (kept) stored.set(path, bytes.put(kept));
  }
  await readObjects(
    checkpoint.git,
    inGit.map(([, blob]) => blob),
    (at) => {
      const { write, end } = bytes.sink();
      return { write, end: () => void stored.set(inGit[at]?.[0] ?? "", end()) };
    },
  );
  return stored;
}

/** Records these paths as the checkpoint has them, as something that was discarded. With `links`, a file that a file step has
 * replaced is taken as it was by then, with all that was written to it since it was copied. */
export async function recordAsFound(
  records: Records,
  checkpoint: Checkpoint,
  title: string,
  differences: readonly Difference[],
  links?: Links,
): Promise<Header | undefined> {
  const { scope } = checkpoint;
  const known = differences.filter(({ was }) => !isLeaf(was) || isKept(was));
  const stored = await putKept(records.bytes, checkpoint, known);
  const contentOf = (path: string, was: Entry): Stored | string | undefined => {
    const link = links?.find(was);
    if (link?.stats.isFile()) return records.bytes.putFile(link.file, link.stats.size);
    return typeof was.content === "string" ? was.content : stored.get(path);
  };
  const rows = known.map(({ path, was = absent() }) =>
    rowOf(nameInRecord(scope, path), was, isLeaf(was) ? contentOf(path, was) : undefined),
  );
  const files = known.filter(({ was, now }) => isLeaf(was) || isLeaf(now)).length;
  return rows.length > 0
    ? records.add({ kind: "discarded", title, files, rows: records.bytes.putJson(rows) })
    : undefined;
}
