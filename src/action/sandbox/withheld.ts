// The variables that commands do not get: their values stay secret, and a failure tells their names.
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { ignoreFsError } from "../../core/errors.js";
import type { RunResult } from "../../core/result.js";
import { SHORTEST_SECRET } from "../../core/secrets.js";
import { some } from "../../core/text.js";
import { lstatOrNone, namesIfAny } from "../../workspace/disk.js";
import { urlOf } from "../runner/job.js";
import type { Session } from "../session.js";
import { passwordsIn, type Sorted } from "./environment.js";

const LARGEST_FILE = 4 * 1024 * 1024;
const MAX_NAMES = 20;

/** What is there for all to read, or is meant to be published: the event, the inputs, the plan file and the workflows. */
function publishedTexts({ job, settings: { token, privateKey, modelApiKey, ...inputs } }: Session): string[] {
  const workflows = join(job.workspace, ".github/workflows");
  const files = [
    resolve(job.workspace, inputs.planFile),
    ...namesIfAny(workflows).map((name) => join(workflows, name)),
  ];
  const textOf = (file: string): string => {
    const stats = lstatOrNone(file);
    return (stats?.isFile() && stats.size <= LARGEST_FILE && ignoreFsError(() => readFileSync(file, "utf8"))) || "";
  };
  return [urlOf(job, job.repo), inputs.plan, JSON.stringify([job.payload, inputs]), ...files.map(textOf)];
}

/** An earlier step may have written such a value to a file. So it counts as a secret, unless it is a path or published. */
export function maskWithheld(session: Session, { env, withheld }: Sorted): void {
  const values = Object.values(withheld)
    .flatMap((value = "") => [value.trim(), ...passwordsIn(value)])
    .filter((value) => value.length >= SHORTEST_SECRET && !(isAbsolute(value) && existsSync(value)));
  const texts = values.length > 0 ? [...publishedTexts(session), ...Object.values(env)] : [];
  // The runner knows the job's real secrets already, and would mask these for the rest of the job.
  for (const value of values) if (!texts.some((text) => text?.includes(value))) session.masks.secrets.add(value);
}

/** A command or a test may have failed for want of one. Those that the run has spoken of come first. */
export function withWithheldNames(result: RunResult, { withheld }: Sorted, isFork = false): RunResult {
  const { error, steps, verification } = result;
  const names = Object.keys(withheld).sort();
  if (!error || !["command-failed", "verification-failed"].includes(error.code) || names.length === 0) return result;
  const words = new Set(JSON.stringify([steps, verification]).replaceAll("\\n", " ").match(/\w+/g));
  const listed = some(new Set([...names.filter((name) => words.has(name)), ...names]), MAX_NAMES);
  const remedy = isFork
    ? "A fork gets only those that the input public-env lists."
    : "If one is needed, list it in the input pass-env if it is secret, and otherwise in public-env.";
  const advice = `Commands did not get these variables of the job: ${listed}. ${remedy}`;
  return { ...result, warnings: [advice, ...result.warnings] };
}
