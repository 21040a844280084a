// Has git show the plan's change to a check, as it would before a commit: `git ls-files` has a new file, and `git diff`
// lacks the plan's edits. Earlier work stays staged or unstaged as it was.
import { mergeOnto } from "../git/merge.js";
import { storeFiles } from "../git/scratch-index.js";
import { stage } from "./real-index.js";
import type { Snapshot } from "./snapshot.js";
import type { ChangeTracker } from "./tracker.js";

/** The caller must put the index back. */
export async function stageChange(tracker: ChangeTracker, { files, visibility }: Snapshot): Promise<void> {
  const { checkpoint, claimed } = tracker;
  if (files.length + claimed.size === 0) return;
  const earlier = await tracker.earlierWork();
  const index = visibility.index?.versions ?? earlier.staged;
  const wereUntracked = [...claimed].filter((path) => earlier.paths.has(path) && !index.has(path));
  const entries = await storeFiles(checkpoint, checkpoint.repo.root, wereUntracked, []);
  for (const change of files) {
    const { path, after } = change;
    const staged = index.get(path);
    // The plan's own `git rm --cached` stands, and so does a person's choice not to track a file.
    if (!staged && change.before && !claimed.has(path)) continue;
    const { version } = (earlier.has(path) && (await mergeOnto(checkpoint, change, staged))) || { version: after };
    if (version !== staged) entries.set(path, version);
  }
  if (entries.size > 0) await stage(checkpoint, entries);
}
