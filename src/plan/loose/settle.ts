// What each loose fence is, by the project's files.
import { RunError } from "../../core/errors.js";
import type { Repository } from "../../workspace/git/repository.js";
import type { Block } from "../block.js";
import { mentionsIn } from "../names.js";
import { ASK_FOR_DIFF } from "../plan.js";
import { Candidate } from "./candidate.js";
import type { Context, Setting } from "./context.js";
import { projectOf } from "./project.js";
import { settleCode } from "./settle-code.js";
import { settleDiff } from "./settle-diff.js";
import { survey } from "./survey.js";

/** The blocks with each loose one settled, and the faults of those that could not be. */
export async function settle(
  given: readonly Block[],
  repo: Repository,
  setting: Setting,
): Promise<{ blocks: Block[]; faults: RunError[] }> {
  const candidates = new Map(given.flatMap((block) => (block.loose ? [[block, new Candidate(block.loose)]] : [])));
  const project = await projectOf(repo);
  const { files, named } = await survey([...candidates.values()], setting.lines, project);
  let words: Set<string> | undefined;
  const mentions = (): Set<string> => {
    words ??= new Set(setting.lines.flatMap((line) => mentionsIn(line.slice(0, 500))));
    return words;
  };
  const context: Context = { ...setting, project, files, named, mentions, before: new Map(files) };
  const faults: RunError[] = [];
  const blocks = given.flatMap((block) => {
    const candidate = candidates.get(block);
    try {
      return candidate ? (candidate.loose.isDiff ? settleDiff : settleCode)(block, candidate, context) : block;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      const misfit = new RunError("patch-failed", `${error.message} ${ASK_FOR_DIFF}`, { line: block.line });
      faults.push(error.code === "invalid-plan" ? error : misfit);
      return [];
    }
  });
  return { blocks, faults };
}
