// The records of a repository, through the engine's own entry.
import { expect } from "vitest";
import * as engine from "../../src/index.js";

/** Each function works in `repo`, and takes the engine's options last. */
export function recordsIn(t, repo) {
  const where = (options) => ({ cwd: repo.dir, env: t.env, ...options });
  const log = async (kind) =>
    (await engine.log(where())).map(({ entry }) => entry).filter((each) => !kind || each.kind === kind);
  const restore = (id, options) => engine.restore(id, where(options));
  return {
    log,
    restore,
    run: (steps, options) => engine.run(JSON.stringify(steps), where(options)),
    verify: (options) => engine.verify(where(options)),
    checkpoint: async (options) => (await engine.checkpoint(undefined, where(options))).entry,
    /** Of this entry, or else of the last one that was discarded. */
    async restores(entry) {
      const result = await restore((entry ?? (await log("discarded"))[0]).id);
      expect(result.status, result.error?.message).toBe("applied");
      return result;
    },
  };
}

/** Afterwards git has only what a ref or the index names. */
export const COLLECT = "git reflog expire --expire-unreachable=now --all; git gc -q --prune=now";
