// What `run` leaves for `publish` in its result-dir: result.json, change.bundle, and the objects of Git LFS.
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Commit, RunResult } from "../../core/result.js";
import { BUNDLE_FILE, vacate } from "../../engine/result-folder.js";
import type { Change } from "../../workspace/git/commits.js";
import { pointersAmong } from "../../workspace/git/lfs-pointers.js";
import { ownChangesIn } from "../../workspace/git/own-changes.js";
import type { ObjectStore } from "../publish/publisher.js";
import type { Session } from "../session.js";
import { refuseOthersCommits } from "./remake.js";

export const ARTIFACT_VERSION = 1;
/** Ends the name of an empty file that stands for an LFS object which the run never had, as the server has it. */
export const ELSEWHERE = ".elsewhere";
const TIP = "refs/heads/agent-run";

/** In place of the push. */
export async function writeArtifact(
  { journal }: Session,
  change: Change,
  place: ObjectStore,
): Promise<readonly Commit[]> {
  const { git, commonDir } = place;
  const { base, tip, commits } = change;
  refuseOthersCommits(change);
  const folder = journal.entries.resultDir ?? "";
  const own = new Set(commits.map(({ sha }) => sha));
  const known = [base, ...commits.flatMap(({ parents }) => parents)].filter((sha) => sha && !own.has(sha));
  await git.bytes(["update-ref", TIP, tip]);
  const input = [TIP, ...known.map((sha) => `^${sha}`), ""].join("\n");
  await git.bytes(["bundle", "create", "--quiet", vacate(join(folder, BUNDLE_FILE)), "--stdin"], { input });
  for (const { object } of await pointersAmong(git, await ownChangesIn(git, commits))) {
    if (existsSync(join(commonDir, object))) copyFileSync(join(commonDir, object), vacate(join(folder, object)));
    else writeFileSync(vacate(join(folder, object + ELSEWHERE)), "");
  }
  return commits;
}

/** The result of `run`. It says which run it is of, so that `publish` takes no other's. */
export function asPrepared({ id }: Session, result: RunResult): RunResult {
  const status = result.status === "applied" ? "prepared" : result.status;
  return { ...result, status, artifact: { version: ARTIFACT_VERSION, run: id } };
}
