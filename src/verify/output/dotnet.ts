import { failuresIn, type OutputReader, summaries } from "./reader.js";

export const dotnet: OutputReader = (output) =>
  summaries(
    output,
    /^(Passed|Failed|Skipped)! +- Failed:.*/gm,
    { passed: "Passed", failed: "Failed", skipped: "Skipped" },
    () => failuresIn(output, /^ {2}Failed (.*) \[.*\]\n(?: +Error Message:\n(.*))?/gm),
  );

/** Microsoft.Testing.Platform. */
export const testingPlatform: OutputReader = (output) =>
  summaries(
    output,
    /^Test run summary: .*\n(?:.*\n){0,50}? +total: \d+\n(?: +\w+: \d+\n)+/gm,
    { passed: "succeeded", failed: "failed", skipped: "skipped" },
    () => failuresIn(output, /^failed (?:\(canceled\) )?(.*) \([\dhms ]+\)\n(?: +from .*\n)?(.*)/gm),
  );
