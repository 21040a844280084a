// What a loose fence is settled against.
import type { PlanFormat } from "../../core/result.js";
import type { Block } from "../block.js";
import type { Draft, DraftStep } from "../draft.js";
import { barePath } from "../names.js";
import type { Candidate } from "./candidate.js";
import type { Project } from "./project.js";
import type { Survey } from "./survey.js";

export interface Setting {
  /** The plan's lines, less what is hidden. */
  readonly lines: readonly string[];
  readonly forced: PlanFormat | undefined;
  /** Whether a fence may replace this file. It may not if it would undo a step, or stand beside a whole plan. */
  mayReplace(path: string): boolean;
}

/** `files` follows what the fences so far have changed, and `before` stays as it was found. */
export interface Context extends Setting, Survey {
  readonly before: Survey["files"];
  readonly project: Project;
  /** The words of the text that may be paths. */
  mentions(): ReadonlySet<string>;
}

/** The files that a fence may be for. */
export const pathsFor = ({ loose: { name } }: Candidate, { files, named }: Context): string[] =>
  name ? named(name.path).filter((path) => files.has(path)) : [...files.keys()];

/** Whether a word is a file's path or its end, from the working directory or from the repository's root. */
export const isNameOf = (word: string, path: string, { project }: Context): boolean =>
  `/${project.prefix}${path}`.endsWith(`/${barePath(word)}`);

/** The edit that a fence has turned out to be. */
export function editOf(
  { line, fence }: Block,
  format: PlanFormat,
  step: DraftStep,
  assumed: (string | false)[],
): Block {
  const draft: Draft = { format, steps: [step], assumptions: assumed.filter((each) => each !== false) };
  return { kind: format === "diff" ? "patch" : "file", line, fence, holdsCommandsBack: true, read: () => draft };
}
