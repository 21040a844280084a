import type { TestFailure } from "../../core/result.js";
import { failure } from "../findings.js";
import { failuresIn, type OutputReader, summaries } from "./reader.js";

/** The list at the end names them all. With --nocapture, only a panic tells why. */
function failures(output: string): TestFailure[] {
  const told = [
    ...failuresIn(output, /thread '([^']+)'.* panicked at (.*\n(?:(?!note: |stack backtrace|test ).+\n){0,10})/g),
    ...failuresIn(output, /^---- (.*) stdout ----\n+((?:(?!note: |----).+\n){0,10})/gm),
  ];
  const messages = new Map(told.map(({ name, message }) => [name, message]));
  // Cargo names each binary on one stream, and the binary reports on the other, so only their order is sure.
  const binaries = [...output.matchAll(/^ +(?:Running (.*) \(|(Doc-tests .*))/gm)].map(
    ([, file, docs]) => file ?? docs,
  );
  const [before = "", ...reports] = output.split(/^running \d+ tests?$/m);
  return [before, ...reports].flatMap((report, at) => {
    const lists = report.match(/^failures:\n(?: {4}.+\n)+(?=\ntest result)/gm) ?? [];
    const names = lists.flatMap((list) => list.split("\n").slice(1, -1)).map((line) => line.trim());
    return names.map((name) => failure(name, messages.get(name), { where: binaries[at - 1] }));
  });
}

export const cargo: OutputReader = (output) =>
  summaries(output, /^test result: .*/gm, { passed: "passed", failed: "failed", skipped: "ignored" }, () =>
    failures(output),
  );
