import type { Git } from "./git.js";

/** The object of each ref, by its full name. */
export async function readRefs(git: Git): Promise<Map<string, string>> {
  const listing = await git.text(["for-each-ref", "--format=%(objectname) %(refname)"]);
  return new Map([...listing.matchAll(/^(\w+) (.+)$/gm)].map(([, oid = "", ref = ""]) => [ref, oid]));
}
