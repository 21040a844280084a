// Commits the plan's change, and leaves earlier work staged or unstaged as it was.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { RunError } from "../../core/errors.js";
import type { Person } from "../../core/options.js";
import type { Checkpoint } from "../checkpoint/checkpoint.js";
import { type Git, terminated } from "../git/git.js";
import { carryOver } from "../git/merge.js";
import { type FileChange, isFileOrLink, listTree, oidOf, type Version } from "../git/objects.js";
import { setEntries, writeTree } from "../git/scratch-index.js";
import type { EarlierWork } from "./earlier-work.js";
import { type IndexListing, listIndex, onRealIndex } from "./visibility.js";

const IN_PROGRESS = {
  MERGE_HEAD: "merge",
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
};

/** The change since the checkpoint at one moment of the run, which is to become one commit. */
export interface Milestone {
  readonly files: readonly FileChange[];
  readonly message: (paths: readonly string[]) => string;
}

export interface Committing {
  /** HEAD as the plan left it. */
  readonly head: string | undefined;
  readonly earlier: EarlierWork;
  /** The paths that the plan has written on the disk, even if to the same bytes. */
  readonly touched: ReadonlySet<string>;
  readonly author: Person;
  readonly committer: Person;
}

/** Commits that exist, but that nothing points to yet. */
export interface Draft {
  readonly tip: string | undefined;
  /** What the user's index needs, so that it shows the same earlier work on top of `tip`. */
  readonly staged: ReadonlyMap<string, Version | undefined>;
  /** That index, before. */
  readonly index: IndexListing;
}

function refuseUnfinished({ repo }: Checkpoint): void {
  for (const [name, what] of Object.entries(IN_PROGRESS)) {
    if (!existsSync(join(repo.gitDir, name))) continue;
    throw new RunError(
      "uncommitted-changes",
      `A ${what} is in progress, and a commit would become a part of it. Finish or abort the ${what} first.`,
    );
  }
}

export function withIdentity(git: Git, author: Person, committer: Person): Git {
  return git.with({
    GIT_AUTHOR_NAME: author.name,
    GIT_AUTHOR_EMAIL: author.email,
    GIT_COMMITTER_NAME: committer.name,
    GIT_COMMITTER_EMAIL: committer.email,
  });
}

/** Whether HEAD's version has all the earlier work on a file: there was none, or the plan has committed it itself. */
async function holdsEarlierWork(
  checkpoint: Checkpoint,
  work: FileChange,
  inHead: Version | undefined,
): Promise<boolean> {
  if (work.before === work.after) return true;
  if (inHead === work.before) return false;
  return !work.before || (await carryOver(checkpoint, work, inHead).catch(() => "")) === inHead;
}

type Versions = Map<string, Version | undefined>;

/** The plan may have committed a file and then changed it back. The work tree is what was tested, so that counts. */
function changedBack(inHead: Map<string, Version>, index: IndexListing, { earlier, touched }: Committing): Versions {
  const versions: Versions = new Map();
  for (const path of new Set([...inHead.keys(), ...earlier.committed.keys()])) {
    const [was, is] = [earlier.committed.get(path), inHead.get(path)];
    const isOnlyInGit = index.skipped.has(path) || (is && !isFileOrLink(is)) || (was && is && oidOf(was) === oidOf(is));
    const isUntracked = !is && !touched.has(path); // By `git rm --cached`.
    if (was !== is && !isUntracked && !isOnlyInGit && !earlier.has(path)) versions.set(path, was);
  }
  return versions;
}

/** What each file is to be on top of HEAD: with the plan's change, and without the earlier work that HEAD lacks. */
async function withoutEarlierWork(
  checkpoint: Checkpoint,
  changes: readonly FileChange[],
  inHead: Map<string, Version>,
  { committed }: EarlierWork,
): Promise<Versions> {
  const versions: Versions = new Map();
  for (const change of changes) {
    const { path, before, after } = change;
    const work = { path, before: committed.get(path), after: before };
    const isWhole = await holdsEarlierWork(checkpoint, work, inHead.get(path));
    versions.set(path, isWhole ? after : await carryOver(checkpoint, change, inHead.get(path)));
  }
  return versions;
}

export async function draftCommits(
  checkpoint: Checkpoint,
  milestones: readonly Milestone[],
  committing: Committing,
): Promise<Draft> {
  const { head, earlier, author, committer } = committing;
  const git = withIdentity(checkpoint.git, author, committer);
  const isMoved = head !== checkpoint.state.head;
  const [inHead, index] = await Promise.all([
    isMoved ? listTree(git, head) : earlier.committed,
    listIndex(onRealIndex(checkpoint)),
  ]);
  const reverted = isMoved ? changedBack(inHead, index, committing) : [];
  const versionIn = (versions: Versions, path: string): Version | undefined =>
    (versions.has(path) ? versions : inHead).get(path);

  let tip = head;
  let applied: Versions = new Map();
  for (const { files, message } of milestones) {
    const wanted = new Map([...reverted, ...(await withoutEarlierWork(checkpoint, files, inHead, earlier))]);
    const paths = [...new Set([...wanted.keys(), ...applied.keys()])].filter(
      (path) => versionIn(wanted, path) !== versionIn(applied, path),
    );
    if (paths.length === 0) continue;
    refuseUnfinished(checkpoint);
    const tree = await writeTree(checkpoint, wanted, head);
    const parent = tip ? ["-p", tip] : [];
    tip = await git.text(["commit-tree", "--no-gpg-sign", ...parent, tree], { input: `${message(paths).trim()}\n` });
    applied = wanted;
  }

  const staged = new Map([...applied].filter(([path]) => !earlier.has(path)));
  for (const change of tip === head ? [] : (milestones.at(-1)?.files ?? [])) {
    if (earlier.has(change.path)) {
      staged.set(change.path, await carryOver(checkpoint, change, index.versions.get(change.path)));
    }
  }
  return { tip, staged, index };
}

/** The same commit with a trailer in its message. A signature would no longer hold, so it goes. */
export async function addTrailer(git: Git, commit: string, trailer: string): Promise<string> {
  const text = await git.text(["cat-file", "commit", commit]);
  const end = `${text}\n`.indexOf("\n\n");
  const header = text.slice(0, end).replace(/\ngpgsig.*(\n .*)*/g, "");
  const message = text.slice(end + 2).trimEnd();
  const endsInTrailers = /\n\n([\w-]+: .*\n)+$/.test(`${message}\n`);
  const input = `${header}\n\n${message}${endsInTrailers ? "\n" : "\n\n"}${trailer}\n`;
  return git.text(["hash-object", "-w", "-t", "commit", "--stdin"], { input });
}

/** Moves HEAD, with its branch, and the index to a draft. */
export async function adopt(
  checkpoint: Checkpoint,
  head: string | undefined,
  { tip, staged, index }: Draft,
): Promise<void> {
  const { repo, hashSize, manifest } = checkpoint;
  if (!tip || tip === head) return;
  const branch = (await repo.git.lookUp(["symbolic-ref", "--quiet", "HEAD"])) ?? "HEAD";
  const written = [
    ...["HEAD", "index", "logs/HEAD"].map((name) => join(repo.gitDir, name)),
    ...(branch === "HEAD" ? [] : [branch, `logs/${branch}`]).map((name) => join(repo.commonDir, name)),
  ];
  // A lock that is there already is somebody else's.
  checkpoint.cover([...written, ...written.map((file) => `${file}.lock`).filter((file) => !existsSync(file))]);
  const git = onRealIndex(checkpoint);
  await setEntries({ git, hashSize }, staged);
  // A new entry has lost the flag that hid earlier work on its file.
  const wasThere = [...staged].flatMap(([path, version]) => (version && manifest.get(path)?.mode ? path : []));
  for (const [flag, paths] of [
    ["--skip-worktree", index.skipped],
    ["--assume-unchanged", index.assumed],
  ] as const) {
    const flagged = wasThere.filter((path) => paths.has(path));
    if (flagged.length > 0) await git.bytes(["update-index", flag, "-z", "--stdin"], { input: terminated(flagged) });
  }
  await git.attempt(["update-index", "-q", "--ignore-submodules", "--refresh"]);
  await repo.git.bytes(["update-ref", "-m", "agent-run: commit", "HEAD", tip, head ?? ""]);
}
