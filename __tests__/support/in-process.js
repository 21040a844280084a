// The engine without the command line around it. For tables of small cases, starting Node is most of the time.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readArguments } from "../../src/cli/arguments.js";
import { run } from "../../src/index.js";

/** Takes the arguments of `Sandbox.run`. */
export function runInProcess(t, { dir }, plan, flags = [], options = {}) {
  const { settings, commit, cwd } = readArguments(["run", "-", ...flags]);
  const env = { ...t.env, ...options.env };
  return run(readFileSync(t.planFile(plan)), { ...settings, commit, env, cwd: resolve(dir, cwd) });
}
