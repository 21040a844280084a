// Some runners fail when they find no test. That is forgiven only if nothing else can have failed.
import type { CommandText } from "../command/invocation.js";

/** What they say, by their exit code. */
const NO_TEST: Readonly<Record<number, RegExp>> = {
  1: /^(No test(s| files) found, exiting with code 1|Error: No test files found|no packages to test)/gm,
  5: /^NO TESTS RAN|no tests ran in|\d+ deselected in/gm,
};

const IN_MEMBER = /^npm (error|ERR!) +(in )?workspace|ERR_PNPM_RECURSIVE/m;

export function foundNoTest(command: CommandText, exitCode: number | undefined, output: string): boolean {
  const pattern = NO_TEST[exitCode ?? 0];
  const at = pattern && [...output.matchAll(pattern)].at(-1)?.index;
  if (at === undefined || IN_MEMBER.test(output)) return false;
  const after = output.slice(at).match(/(?<=\n).*\S.*/g) ?? [];
  if (after.length > 10 || /Error\b|FAIL/.test(after.join())) return false;
  // Any program fails with 1, so in a script that goes on after a failure, it could be another.
  return exitCode === 5 || !/\|\||\bset \+e/.test(String(command));
}
