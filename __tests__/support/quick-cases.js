import { describeCases } from "./cases.js";
import { runInProcess } from "./in-process.js";

/** Like `describeCases`, but `t.run` calls the engine in this process. */
export function describeQuickCases(groups) {
  describeCases(groups, (t) => Object.assign(t, { run: (...given) => runInProcess(t, ...given) }));
}
