// One search of the tracked files, for all of a text's loose fences.
import { posix } from "node:path";
import { RunError } from "../../core/errors.js";
import type { Candidate } from "./candidate.js";
import { linesOf, placesOf, trimmed } from "./compare.js";
import type { Project } from "./project.js";

const MAX_UNNAMED = 500;
/** Git's search costs time for each text, so many fences get fewer each. */
const SAMPLES = { inAll: 64, each: 8 };

export interface Survey {
  /** The lines of each tracked file that some fence fits, quotes, is a version of, or is named for. */
  readonly files: Map<string, readonly string[]>;
  /** The tracked files that a name stands for: the one at that path, or if nothing is there, those that end in it. */
  named(name: string): string[];
}

/** `plan` is the whole text. */
export async function survey(
  candidates: readonly Candidate[],
  plan: readonly string[],
  project: Project,
): Promise<Survey> {
  const unnamed = candidates.filter(({ loose }) => !loose.name);
  if (unnamed.length > MAX_UNNAMED) {
    const message = `Over ${MAX_UNNAMED} fences name no file. Leave out those that only explain, or send one diff.`;
    throw new RunError("limit-exceeded", message);
  }
  const most = Math.max(1, Math.min(SAMPLES.each, Math.floor(SAMPLES.inAll / unnamed.length)));
  const samples = new Map(unnamed.map((each) => [each, each.samples(most)]));
  const [tracked, found] = await Promise.all([
    unnamed.length < candidates.length ? project.tracked() : [],
    project.holding([...new Set([...samples.values()].flat())]),
  ]);
  const byBase = new Map<string, string[]>();
  for (const path of tracked) {
    const paths = byBase.get(posix.basename(path)) ?? [];
    if (paths.at(-1) !== path) paths.push(path); // A file in conflict is listed for each side.
    byBase.set(posix.basename(path), paths);
  }
  const named = (name: string): string[] => {
    const there = project.find(name);
    const paths = byBase.get(posix.basename(there ?? name)) ?? [];
    return paths.filter((path) => (there ? path === there : path.endsWith(`/${name}`)));
  };

  const wanted = new Set(candidates.flatMap(({ loose: { name } }) => (name ? named(name.path) : [])));
  const own = found.length > 0 ? trimmed(plan) : [];
  const files: Survey["files"] = new Map();
  for (const path of new Set([...wanted, ...found])) {
    const text = project.text(path);
    if (text === undefined) continue;
    const lines = linesOf(text);
    const matters = (each: Candidate): boolean =>
      !!samples.get(each)?.some((sample) => text.includes(sample)) &&
      (each.fits(lines) || each.quotes(lines) || each.versionOf(lines) !== undefined);
    // The plan's own file, or the log of its chat, has every fence.
    const holdsPlan = (): boolean => lines.length >= own.length && placesOf(own, lines).length > 0;
    if (wanted.has(path) || (unnamed.some(matters) && !holdsPlan())) files.set(path, lines);
  }
  return { files, named };
}
