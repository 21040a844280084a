import { failuresIn, type OutputReader, summaries } from "./reader.js";

export const cargo: OutputReader = (output) =>
  summaries(output, /^test result: .*/gm, { passed: "passed", failed: "failed", skipped: "ignored" }, () =>
    failuresIn(output, /^---- (.*) stdout ----\n+((?:(?!note: |----).+\n){0,10})/gm),
  );
