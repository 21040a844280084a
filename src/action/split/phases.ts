// Which inputs go with which phase.
import { RunError } from "../../core/errors.js";
import type { Settings } from "../../core/options.js";

const RULES: readonly (readonly [isBroken: (settings: Settings) => unknown, message: string])[] = [
  [
    ({ phase, allowForks }) => phase === "all" && allowForks,
    "allow-forks needs three jobs, so that a fork's code never runs beside a write token. agent-run init --split writes them.",
  ],
  [
    ({ phase, ticket }) => ticket && (phase === "all" || phase === "open"),
    "The input ticket is for the phases run and publish. Set phase to one of them.",
  ],
  [
    ({ phase, artifactDir }) => phase === "publish" && !artifactDir,
    "The phase publish needs artifact-dir. Set it to a copy of the result-dir of the phase run.",
  ],
  [
    ({ phase, pushTags, rerunAttempts }) => phase !== "all" && (pushTags || rerunAttempts > 0),
    "push-tags and rerun-attempts work only in one job. Leave them out, or leave out phase.",
  ],
];

export function checkPhase(settings: Settings): void {
  const broken = RULES.flatMap(([isBroken, message]) => (isBroken(settings) ? message : []));
  if (broken.length > 0) throw new RunError("invalid-input", broken.join("\n"));
}
