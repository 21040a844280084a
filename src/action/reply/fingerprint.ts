// Tells whether a change is the one that a reply has shown. It goes by the patch, since that is what a person has read.
import { createHash } from "node:crypto";
import { RunError } from "../../core/errors.js";
import type { Confirmed, Fingerprint } from "./marker.js";

/** Context lines, line numbers and what only git reads count for nothing among the `lines`. */
export async function fingerprintOf(patch: AsyncIterable<string>): Promise<Fingerprint> {
  const hashes = { lines: createHash("sha256"), blobs: createHash("sha256") };
  let blobAfter = "";
  let isInBinary = false;
  const take = (line: string): void => {
    if (line.startsWith("diff --git ")) isInBinary = false;
    if (isInBinary || line.startsWith(" ") || line.startsWith("@@")) return;
    isInBinary = line === "GIT binary patch";
    const blob = /^index \w+\.\.(\w+)/.exec(line)?.[1];
    blobAfter = blob ?? blobAfter;
    hashes[blob ? "blobs" : "lines"].update(`${isInBinary ? blobAfter : line}\n`, "latin1");
  };
  let rest = "";
  for await (const text of patch) {
    const [first = "", ...more] = text.split("\n");
    const lines = [rest + first, ...more];
    rest = lines.pop() ?? "";
    lines.forEach(take);
  }
  if (rest) take(rest);
  return { lines: hashes.lines.digest("hex").slice(0, 32), blobs: hashes.blobs.digest("hex").slice(0, 32) };
}

/** `base` is the commit that the change is made on. */
export function isConfirmed(confirmed: Confirmed, base: string, { lines, blobs }: Fingerprint): boolean {
  const isSameHead = confirmed.base === base;
  if (!confirmed.lines) return isSameHead;
  return confirmed.lines === lines && (!isSameHead || confirmed.blobs === blobs);
}

export const notAsShown = (): RunError =>
  new RunError(
    "needs-confirmation",
    "The plan has now made another change than the one that was shown, so nothing was pushed. Read the new diff. If " +
      "that is right, confirm it.",
  );
