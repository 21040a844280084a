// Fences with commands and patches, run in the order in which they stand.
import { type Draft, draftStep, patchStep } from "../draft.js";
import type { Fence } from "../fences.js";
import { textOf } from "../source-text.js";

export interface Runnable {
  readonly fence: Fence;
  readonly kind: string;
  /** The patch that was recognised in it. */
  readonly found?: { read(): Promise<Draft> | Draft };
}

function draftOf({ fence: { body }, kind, found }: Runnable): Promise<Draft> | Draft {
  if (found) return found.read();
  const text = textOf(body.lines);
  if (kind === "command") {
    return { format: "markdown", steps: [draftStep({ action: "execute", command: text }, body.firstLine)] };
  }
  // It is tagged as a diff, and is none. Its step says what it lacks.
  return { format: "diff", steps: [patchStep(text, body.firstLine, false)] };
}

/** The result has the format, and the title, of the first fence. */
export async function readMarkdown(fences: readonly Runnable[]): Promise<Draft> {
  const drafts = await Promise.all(fences.map(draftOf));
  const steps = drafts.flatMap((draft) => draft.steps);
  return { format: "markdown", ...drafts[0], steps, warnings: drafts.flatMap(({ warnings = [] }) => warnings) };
}
