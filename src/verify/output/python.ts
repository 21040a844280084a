import { failuresIn, type OutputReader, summaries, total } from "./reader.js";

export const pytest: OutputReader = (output) =>
  summaries(
    output,
    /^(=+ )?(\d+ (passed|failed|skipped|errors?|xfailed|xpassed|deselected|warnings?)\b.*|no tests ran) in [\d.]+s.*/gm,
    { passed: "passed|xpassed", failed: "failed|errors?", skipped: "skipped|xfailed" },
    // A parameter in brackets may have " - " in it too.
    () =>
      failuresIn(
        output,
        /^(?:FAILED|ERROR|SUBFAILED\S.*?) (\S+\.py(?:[^[\s]*\[(?:(?:[^[\]\n]|\[[^[\]\n]*\])*|.*?)\](?= - |$)|.*?))(?: - (.*))?$/gm,
      ),
  );

export const unittest: OutputReader = (output) => {
  const verdicts = output.match(/^Ran \d+ tests? in .*\n\n.*/gm)?.join("\n");
  if (!verdicts) return undefined;
  const failed = total(verdicts, /(?:\(|, )(?:failures|errors|unexpected successes)=(\d+)/g);
  const skipped = total(verdicts, /(?:skipped|expected failures)=(\d+)/g);
  // A traceback's own lines are indented. The first one that is not is the error.
  const failures = failuresIn(output, /^(?:FAIL|ERROR): (.*)\n(?:.*\n)??-{20,}\n(?:(?:Traceback| ).*\n){0,200}(.*)/gm);
  // Each failed subtest is among the failures, but its test has run only once.
  const repeats = failures.length - new Set(failures.map(({ name }) => name.replace(/(?<=\)) [([].*/, ""))).size;
  const passed = Math.max(0, total(verdicts, /Ran (\d+)/g) - (failed - repeats) - skipped);
  return { passed, failed: failed - repeats, skipped, failures };
};
