// What one verification is about.
import type { Snapshot } from "../../workspace/change/snapshot.js";
import type { Difference } from "../../workspace/checkpoint/compare.js";
import type { Change, CommitObject } from "../../workspace/git/commits.js";
import { diffTrees } from "../../workspace/git/objects.js";
import type { Prepared } from "../commit/prepare.js";
import type { Run } from "../run.js";

export interface Subject {
  /** The workspace as it is. */
  readonly snapshot: Snapshot;
  /** The paths that decide which projects are tested, if they are not the snapshot's files. */
  readonly changed?: readonly string[];
  /** Set if the checks are to run on a checkout of its last commit, and not on the workspace as it is. */
  readonly change?: Change;
  /** The ignored files that the plan has written or deleted. */
  readonly ignored?: readonly Difference[];
}

/** The merges that have led to `head`, and not those that came with one of them. */
function mergesUpTo(head: string | undefined, commits: readonly CommitObject[]): CommitObject[] {
  const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
  const line: CommitObject[] = [];
  for (let commit = bySha.get(head ?? ""); commit; commit = bySha.get(commit.parents[0] ?? "")) line.push(commit);
  return line.filter(({ parents }) => parents.length > 1);
}

/** A merge changes each side by what the other has, so the projects of both are tested. */
export async function subjectOf({ options, tracker }: Run, { state, change, changes }: Prepared): Promise<Subject> {
  const { snapshot, own } = state;
  const changed = new Set(changes.map(({ path }) => path));
  for (const { sha, parents } of mergesUpTo(snapshot.head, own)) {
    for (const other of parents.slice(1)) {
      for (const { path } of await diffTrees(tracker.checkpoint.git, other, sha)) changed.add(path);
    }
  }
  return { snapshot, changed: [...changed], change: options.checkOut && change, ignored: state.leftOut.ignored };
}
