// Warns of what the plan did or the tests saw, but no commit will hold.
import { some } from "../../core/text.js";
import { earlierWork } from "../../workspace/change/earlier-work.js";
import { litterTest } from "../../workspace/change/litter.js";
import { changedIndex } from "../../workspace/change/visibility.js";
import { listTree } from "../../workspace/git/objects.js";
import type { Moment, Run } from "../run.js";

/** As by `git add --renormalize`, `git rm --cached` or `git update-index --chmod`. */
async function onlyStaged({ checkpoint, named }: Run, { differences, files, head }: Moment): Promise<string[]> {
  const { git, state, repo } = checkpoint;
  const index = await changedIndex(checkpoint, differences);
  if (!index) return [];
  const others = await Promise.all([listTree(git, state.trees.index), listTree(git, head)]);
  const isNews = (path: string): boolean => others.every((tree) => tree.get(path) !== index.versions.get(path));
  const changed = new Set(files.map(({ path }) => path));
  const paths = new Set([...index.versions.keys(), ...others[0].keys()]);
  const [earlier, isLitter] = [await earlierWork(checkpoint), litterTest(repo.root, named)];
  return [...paths].filter((path) => isNews(path) && !changed.has(path) && !earlier.paths.has(path) && !isLitter(path));
}

export async function warnOfWhatIsLeftOut(run: Run, moment: Moment): Promise<void> {
  const { checkpoint, options, result, warn } = run;
  const { ignored, nested, files } = moment;
  const wasTested = result.verification.status !== "skipped";
  const isCommitted = options.commits || options.job !== undefined;
  if (nested.length > 0) {
    warn(`The files changed inside ${some(nested)} belong to another repository, and are no part of this change.`);
  }
  if (ignored.length > 0 && (wasTested || isCommitted || files.length === 0)) {
    const seen = wasTested ? ", although the tests could see it" : "";
    warn(`The plan wrote ${some(ignored)}, which git ignores, so that is no part of the change${seen}.`);
  }
  const staged = isCommitted ? await onlyStaged(run, moment) : [];
  if (staged.length > 0) {
    warn(`The plan changed ${some(staged)} only in git's index, so that is not committed. Add git commit to the plan.`);
  }
  const earlier = wasTested ? [...(await earlierWork(checkpoint)).paths] : [];
  if (earlier.length > 0) {
    warn(`The tests ran with earlier uncommitted work, which is no part of the change: ${some(earlier)}.`);
  }
}
