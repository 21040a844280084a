import { failuresIn, type OutputReader, summaries } from "./reader.js";

export const dotnet: OutputReader = (output) =>
  summaries(
    output,
    /^(Passed|Failed|Skipped)! +- Failed:.*/gm,
    { passed: "Passed", failed: "Failed", skipped: "Skipped" },
    () => failuresIn(output, /^ {2}Failed (.*) \[.*\]\n(?: +Error Message:\n(.*))?/gm),
  );
