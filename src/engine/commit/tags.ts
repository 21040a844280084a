// The tags that a plan has made: which of them go with its commits, and which stay behind.
import { some } from "../../core/text.js";
import { refuseSecretText } from "../../policy/audit.js";
import type { Snapshot } from "../../workspace/change/snapshot.js";
import { gitError } from "../../workspace/git/git.js";
import { updateRef } from "../../workspace/git/repository.js";
import { listTags, readTag, type Tag, writeTag } from "../../workspace/git/tags.js";
import type { Run } from "../run.js";

/** Each of the plan's own commits, with the name that it has in the end. */
type Names = ReadonlyMap<string, string>;

export interface NewTags {
  /** Those that are to be published. */
  readonly tags: readonly Tag[];
  /** Has the workspace's tags follow their commits. */
  moveTags(): Promise<void>;
}

export async function newTagsOf(run: Run, { differences }: Snapshot, names: Names): Promise<NewTags> {
  const { options, tracker, policy, warn } = run;
  const { git, repo } = tracker.checkpoint;
  const { before, arePublished } = options.tags ?? {};
  const mayHaveNew = before && differences.some(({ path }) => /\/(refs\/tags|reftable|packed-refs)\b/.test(path));
  const made: Tag[] = [];
  for (const [name, oid] of mayHaveNew ? await listTags(repo.git) : []) {
    if (before?.get(name) !== oid) made.push(await readTag(git, name, oid));
  }
  const own = made.flatMap((tag) => (names.has(tag.commit) ? { ...tag, commit: names.get(tag.commit) ?? "" } : []));
  const leave = (tags: readonly Tag[], remedy: string): void => {
    if (tags.length > 0) warn(`These new tags were not pushed: ${some(tags.map(({ name }) => name))}. ${remedy}`);
  };
  leave(
    made.filter(({ commit }) => !names.has(commit)),
    "Only a tag on a commit of the plan's own can be, with push-tags: let the plan commit first, and tag then.",
  );
  if (arePublished) for (const { name, annotation } of own) refuseSecretText(`${name}\n${annotation}`, "a tag", policy);
  else leave(own, "To push them with the commits, set push-tags: true.");

  async function moveTags(): Promise<void> {
    for (const tag of own) {
      const { ok, stderr } = await updateRef(repo, `refs/tags/${tag.name}`, await writeTag(git, tag));
      if (!ok) throw gitError(["update-ref"], stderr);
    }
  }
  return { tags: arePublished ? own : [], moveTags };
}
