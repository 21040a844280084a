import type { PlanFormat } from "../../core/result.js";
import type { Draft } from "../draft.js";
import { DATA_FORMATS } from "../formats/index.js";
import type { Passage } from "../passage.js";
import type { Region } from "./region.js";

/** The parsers load only when they are needed. */
export async function readData(passage: Passage, syntax: Region["syntax"], forced?: PlanFormat): Promise<Draft> {
  const { root, problems, warnings } =
    syntax === "json"
      ? { root: (await import("./json.js")).readJson(passage), problems: [], warnings: [] }
      : (await import("./yaml.js")).readYaml(passage);
  const format = root && DATA_FORMATS.find(({ name, claims }) => (forced ? name === forced : claims(root)));
  if (!root || !format) return { format: forced ?? "native", steps: [], problems };
  const draft = format.read(root);
  const mayBeCutOff = syntax === "yaml" && !passage.isFenced;
  const last = draft.steps.length - 1;
  return {
    ...draft,
    steps: draft.steps.map((step, at) => (at === last ? { ...step, dialect: { ...step.dialect, mayBeCutOff } } : step)),
    warnings: [...warnings, ...(draft.warnings ?? [])],
  };
}
