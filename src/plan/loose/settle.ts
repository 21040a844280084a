// What each loose fence is, by the project's files: a diff for one, a quotation, a version of one, or none of these.
import { posix } from "node:path";
import { RunError } from "../../core/errors.js";
import type { PlanFormat } from "../../core/result.js";
import { some } from "../../core/text.js";
import { applyDiff } from "../../edit/patch/apply-diff.js";
import { doesNotFit } from "../../edit/patch/hunk.js";
import { readDiff } from "../../edit/patch/read-diff.js";
import type { Repository } from "../../workspace/git/repository.js";
import type { Block } from "../block.js";
import { type Draft, type DraftStep, draftStep, patchStep } from "../draft.js";
import { mentionsIn } from "../names.js";
import { ASK_FOR_DIFF, invalid } from "../plan.js";
import { textOf } from "../source-text.js";
import { linesOf, trimmed } from "./compare.js";
import { fit } from "./fit.js";
import { changes, hasDotsInChange, oldLines } from "./hunks.js";
import { type Project, projectOf } from "./project.js";
import { Candidate, type Survey, survey } from "./survey.js";

export interface Setting {
  /** The plan's lines, less what is hidden. */
  readonly lines: readonly string[];
  readonly forced: PlanFormat | undefined;
  /** Whether a fence may replace this file. It may not if it would undo a step, or stand beside a whole plan. */
  mayReplace(path: string): boolean;
}

/** `files` follows what the fences so far have changed, and `before` stays as it was found. */
interface Context extends Setting, Survey {
  readonly before: Survey["files"];
  readonly project: Project;
}

const hasPath = ({ lines }: Context, path: string): boolean =>
  lines.some((line) => line.includes(path) && mentionsOf(line, path));

/** Not as the end of a longer path, or the start of a longer name. */
function mentionsOf(line: string, path: string): boolean {
  const parts = line.split(path);
  return parts.some(
    (after, at) => at > 0 && !/[\w-]$|[\w-][./]$/.test(parts[at - 1]?.slice(-2) ?? "") && !/^\.?[\w-]/.test(after),
  );
}

const pathsFor = ({ loose: { name } }: Candidate, { files, named }: Context): string[] =>
  name ? named(name.path).filter((path) => files.has(path)) : [...files.keys()];

function found({ line, fence }: Block, format: PlanFormat, step: DraftStep, assumptions: (string | false)[]): Block {
  const draft: Draft = { format, steps: [step], assumptions: assumptions.filter((each) => each !== false) };
  return { kind: format === "diff" ? "patch" : "file", line, fence, holdsCommandsBack: true, read: () => draft };
}

/** A diff that was meant for one file may fit only its twin, once the first has changed. */
function speaksOnlyOfOthers(context: Context, path: string): boolean {
  if (context.lines.some((line) => line.includes(posix.basename(path)))) return false;
  const words = new Set(context.lines.flatMap((line) => mentionsIn(line.slice(0, 500))));
  return [...words].slice(0, 500).some((word) => context.project.find(word.replace(/^@/, "")));
}

/** Undefined if it fits no file. */
function asDiff(block: Block, candidate: Candidate, context: Context): Block | undefined {
  const { hunks, loose } = candidate;
  const fitting = pathsFor(candidate, context).filter((path) => candidate.fits(context.files.get(path) ?? []));
  if (fitting.length === 0) return undefined;
  const [path, another] = fitting.length > 1 ? fitting.filter((each) => hasPath(context, each)) : fitting;
  if (!path || another) throw doesNotFit(`This diff fits ${some(fitting)}. Put one path on the line above it.`);
  const { diff, lines } = fit(hunks, context.files.get(path) ?? [], path);
  context.files.set(path, lines);
  const [old, next] = ["a", "b"].map((side) => JSON.stringify(`${side}/${path}`));
  const { node } = patchStep(textOf([`--- ${old}`, `+++ ${next}`, ...diff]), block.line, false);
  return found(block, "diff", { node }, [
    hasDotsInChange(loose.lines) && `The dots in the diff at line ${block.line} stand for lines that stay as they are.`,
    !loose.name &&
      speaksOnlyOfOthers(context, path) &&
      `The diff at line ${block.line} is for ${path}, the only file that it fits, although the text names others.`,
  ]);
}

/** Under its file's whole name, a diff that applies as it stands is a patch like any other. */
function appliesAsTyped({ loose: { name, typedDiff } }: Candidate, context: Context): boolean {
  const path = name && context.project.find(name.path);
  const lines = context.files.get(path ?? "");
  if (!typedDiff) return false;
  if (!path || !lines) return path !== undefined || context.named(name?.path ?? "").length === 0;
  try {
    let bytes: Buffer = Buffer.from(textOf(lines));
    for (const diff of readDiff(typedDiff, false)) bytes = applyDiff(bytes, diff, () => {});
    context.files.set(path, linesOf(bytes.toString()));
    return true;
  } catch (error) {
    if (error instanceof RunError) return false;
    throw error;
  }
}

function settleDiff(block: Block, candidate: Candidate, context: Context): Block {
  if (appliesAsTyped(candidate, context)) return block;
  const settled = asDiff(block, candidate, context);
  // An earlier step may make the file fit. If not, the patch's own error shows the closest lines.
  if (settled || block.read) return settled ?? block;
  const lacksContext = candidate.hunks.some((hunk) => changes(hunk) && oldLines(hunk).length === 0);
  throw doesNotFit(
    lacksContext
      ? "This diff adds lines, and shows none around them."
      : `This diff fits ${candidate.loose.name?.path ?? "no tracked file"}${candidate.loose.name ? " nowhere" : ""}.`,
  );
}

function asVersion(block: Block, candidate: Candidate, context: Context, paths: readonly string[]): Block | undefined {
  const contentFor = (path: string): string | undefined => candidate.versionOf(context.before.get(path) ?? []);
  const [path, another] = paths.filter((each) => contentFor(each) !== undefined);
  const content = path && !another && context.mayReplace(path) ? contentFor(path) : undefined;
  // After a diff for the same file, it only shows the result.
  if (!path || content === undefined || context.files.get(path) !== context.before.get(path)) return undefined;
  context.files.set(path, linesOf(content));
  const step = draftStep({ action: "create", path, content, overwrite: true }, block.line);
  return found(block, "whole-file", step, [
    context.forced !== "whole-file" && `The fence at line ${block.line} is the whole of ${path}, and replaces it.`,
  ]);
}

function settleCode(block: Block, candidate: Candidate, context: Context): Block {
  const { name, lines } = candidate.loose;
  const paths = pathsFor(candidate, context);
  const versionsOf = (path: string): (readonly string[])[] => [
    context.before.get(path) ?? [],
    context.files.get(path) ?? [],
  ];
  const quoted = paths.find((path) => versionsOf(path).some((each) => candidate.quotes(each)));
  const asIs = block.isFolded || block.kind === "prose" ? { ...block, kind: "prose" as const } : block;
  const diff = quoted ? undefined : asDiff(block, candidate, context);
  if (diff || asIs.kind === "prose") return diff ?? asIs;

  const isThere = !!name && context.project.find(name.path) !== undefined;
  const isSigned = candidate.hunks.length > 0 && lines.every((line) => /^([-+]|\s*$)/.test(line));
  if (name && isSigned) throw doesNotFit(`This fence has the signs of a diff, and does not fit ${name.path}.`);
  if (name && (isThere ? context.forced === "whole-file" || paths.length === 0 : name.isNew || paths.length === 0))
    return block;
  // All of a file under its name is no quotation: it may mend the indentation, or be there from an earlier run.
  const old = context.before.get(quoted ?? "") ?? [];
  if (isThere && textOf(old) === textOf(lines)) return block;
  const isWhole = !!name && trimmed(old).length === trimmed(lines).length;
  if (quoted && !isWhole) return { kind: "prose", line: block.line, quotes: quoted };
  const version = asVersion(block, candidate, context, paths);
  if (version || !name) return version ?? block;
  if (paths.every((path) => !context.mayReplace(path) || context.files.get(path) !== context.before.get(path)))
    return { ...block, kind: "code", read: undefined };
  if (isThere) return block; // Its step fails, unless a command before it has made room.
  const remedy = `Give the whole path, or for a new file, ./${name.path}.`;
  throw invalid(`There is no ${name.path}, but there is ${some(paths)}. ${remedy}`, block.line);
}

/** The blocks with each loose one settled, and the faults of those that could not be. */
export async function settle(
  given: readonly Block[],
  repo: Repository,
  setting: Setting,
): Promise<{ blocks: Block[]; faults: RunError[] }> {
  const candidates = new Map(given.flatMap((block) => (block.loose ? [[block, new Candidate(block.loose)]] : [])));
  const project = projectOf(repo);
  const { files, named } = await survey([...candidates.values()], setting.lines, project);
  const context = { ...setting, project, files, named, before: new Map(files) };
  const faults: RunError[] = [];
  const blocks = given.flatMap((block) => {
    const candidate = candidates.get(block);
    try {
      return candidate ? (candidate.loose.isDiff ? settleDiff : settleCode)(block, candidate, context) : block;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      const isOurs = error.code === "invalid-plan";
      faults.push(
        isOurs ? error : new RunError("patch-failed", `${error.message} ${ASK_FOR_DIFF}`, { line: block.line }),
      );
      return [];
    }
  });
  return { blocks, faults };
}
