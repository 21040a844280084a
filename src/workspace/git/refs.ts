import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ignoreFsError } from "../../core/errors.js";
import type { Git } from "./git.js";
import type { Repository } from "./repository.js";

/** Every ref and stash entry, as "name commit". Empty if a plan has broken git. */
export async function listRefs({ git, commonDir }: Repository): Promise<string[]> {
  const refs = await git.lookUp(["for-each-ref", "--format=%(refname:short) %(objectname)", "refs/heads", "refs/tags"]);
  const stashes = ignoreFsError(() => readFileSync(join(commonDir, "logs/refs/stash"), "latin1")) ?? "";
  return [
    ...(refs?.split("\n") ?? []),
    ...[...stashes.matchAll(/^\w+ (\w+)/gm)].map(([, sha]) => `stash ${sha}`),
  ].filter(Boolean);
}

/** The object of each ref, by its full name. */
export async function readRefs(git: Git): Promise<Map<string, string>> {
  const listing = await git.text(["for-each-ref", "--format=%(objectname) %(refname)"]);
  return new Map([...listing.matchAll(/^(\w+) (.+)$/gm)].map(([, oid = "", ref = ""]) => [ref, oid]));
}
