import * as z from "zod/mini";
import type { RunError } from "../../core/errors.js";
import { checkKeys, only } from "../data/check-keys.js";
import { childOf, itemsOf } from "../data/tree.js";
import { type DataFormat, draftStep } from "../draft.js";

const text = z.optional(z.string());
const texts = z.optional(z.array(z.string()));
const PLAN = z.object({
  problemSummary: z.string(),
  steps: z.array(z.unknown()),
  constraints: texts,
  checklist: texts,
  fileTargets: texts,
});
const STEP = z.object({ id: text, title: text, details: text, done: z.optional(z.boolean()) });

export const openCopilot: DataFormat = {
  name: "opencopilot",
  claims: (root) => childOf(root, "problemSummary") !== undefined,
  read(root) {
    const problems: RunError[] = [];
    const {
      problemSummary = "",
      constraints,
      checklist,
      fileTargets,
    } = checkKeys(only(root, PLAN), PLAN, problems) ?? {};
    const steps = itemsOf(childOf(root, "steps")).flatMap((node) => {
      const step = checkKeys(only(node, STEP), STEP, problems);
      if (!step || step.done) return [];
      return draftStep(
        { action: "task", id: step.id, title: step.title, details: step.details || step.title },
        node.line,
      );
    });
    const [title, ...rest] = problemSummary.trim().split("\n");
    const description = rest.join("\n").trim() || undefined;
    return { format: "opencopilot", title, description, constraints, checklist, fileTargets, steps, problems };
  },
};
