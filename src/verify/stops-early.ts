// A failure can keep the rest of a check from running. What the rest would have found is then not known.
import { type CommandText, showCommand } from "../command/invocation.js";

/** The script that npm, pnpm or Yarn shows before it runs it. */
export const SCRIPT = /^[>$] (.*)/gm;

const RUNNER = String.raw`(?:jest|vitest|mocha|ava|tap|pytest|unittest|node\b[^;&|]* --test|(?:npm|pnpm|yarn|bun|go|cargo|dotnet|make)(?: run)? test\S*)`;
/** The next program is skipped, or gives the exit code. */
const RUNS_MORE = new RegExp(String.raw`(?:^|[\s;&/])${RUNNER}(?: [^;&|\n]*)?(?:&&|\|\||;|\n)\s*[^\s})]`);
const BAILS =
  /\s(--bail|--exitfirst|--maxfail|--?failfast|--fail-fast)\b|\b(mocha\b.* -b|pytest\b.* -x|unittest\b.* -f)\b/;
const HAS_STOPPED = new RegExp(
  "^!+ (stopping after|Interrupted)|^Bail out!|⎯ Unhandled Errors|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|" +
    String.raw`^\[INFO\] .* SKIPPED$|COMPILATION ERROR|^error: could not compile|\(signal: \d+|Test Run Aborted|` +
    String.raw`Execution failed for task '\S*:(?!\w*[tT]est')`,
  "m",
);

export function mayHaveStoppedEarly(command: CommandText, output: string): boolean {
  const shown = [...output.slice(0, 20_000).matchAll(SCRIPT)].map(([, script = ""]) => script);
  const scripts = [showCommand(command), ...shown].map((script) => script.slice(0, 2000).replace(/\d?>&\d/g, ""));
  const cargoStops = /^error: test failed, to rerun/m.test(output) && !/^error: \d+ targets? failed/m.test(output);
  return (
    cargoStops || HAS_STOPPED.test(output) || scripts.some((script) => RUNS_MORE.test(script) || BAILS.test(script))
  );
}
