// Some runners fail when they find no test. That is forgiven only if nothing else can have failed.
import type { CommandText } from "../command/invocation.js";

/** The script that npm, pnpm or Yarn shows before it runs it. */
const SCRIPT = /^[>$] (.*)/gm;

/** What they say, by their exit code. */
const NO_TEST: Readonly<Record<number, RegExp>> = {
  1: /^(No test(s| files) found, exiting with code 1|Error: No test files found|no packages to test|No tests found!|No test projects were found)/gm,
  5: /^NO TESTS RAN|no tests ran in|\d+ deselected in/gm,
};

/** What the runners and the package managers say after that. Any other line may be another program's failure. */
const EPILOGUE = new RegExp(
  String.raw`^\s*($|=+$|Run with .--passWithNoTests|In /|No files found in |Make sure Jest|Jest Documentation|` +
    String.raw`\d+ files? checked|(testMatch|testPathIgnorePatterns|testRegex|roots|Pattern|filter|include|exclude|` +
    `projects|watch exclude):|npm (error|ERR!|notice)|ELIFECYCLE|error Command failed with|info Visit http|` +
    `Tests need "|Learn more about bun|error: script ")`,
);

const IN_MEMBER = /^npm (error|ERR!) +(in )?workspace|ERR_PNPM_RECURSIVE/m;

/** What has passed if the runner was reached: a `cd`, or a chain of `&&` that ends in the runner itself. */
const BEFORE_RUNNER =
  /^([^;|&\n]+&&)+ *(?=(npx )?(jest|vitest|mocha)\b|(go|bun|npm|pnpm|yarn)( run)? test\b)|^cd \S+ *&&/;

/** Of several programs, one could have failed for another reason, or never have run. */
const runsSeveral = (script: string): boolean =>
  /[;|&\n]/.test(
    script
      .replace(/\d?>&\d/g, "")
      .trim()
      .replace(BEFORE_RUNNER, ""),
  );

export function foundNoTest(command: CommandText, exitCode: number | undefined, output: string): boolean {
  const pattern = NO_TEST[exitCode ?? 0];
  const at = pattern && [...output.matchAll(pattern)].at(-1)?.index;
  if (at === undefined || IN_MEMBER.test(output)) return false;
  const [, ...after] = output.slice(at).split("\n");
  if (!after.every((line) => EPILOGUE.test(line))) return false;
  // Only Python's runners have an exit code of their own for it. Any program fails with 1.
  const scripts = [command, ...[...output.matchAll(SCRIPT)].map(([, script = ""]) => script)].flat();
  return exitCode === 5 || !scripts.some(runsSeveral);
}
