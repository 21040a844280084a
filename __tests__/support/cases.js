// Ties the sandbox to vitest.
import { test as base, describe } from "vitest";
import { Sandbox } from "./sandbox.js";

/** A test that is handed a sandbox of its own as `t`. When it fails, the product's last output is shown. */
export const test = base.extend({
  t: async ({ skip, onTestFailed }, use) => {
    const sandbox = new Sandbox(skip);
    onTestFailed(() => console.error(sandbox.lastRun));
    await use(sandbox);
    await sandbox.close();
  },
});

/** Registers groups of cases that were built from tables: `{ group: [{ name, run(t) }] }`. */
export function describeCases(groups, prepare = (t) => t) {
  for (const [group, cases] of Object.entries(groups)) {
    describe(
      group.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
      () => {
        for (const { name, run } of cases) test(name, ({ t }) => run(prepare(t)));
      },
    );
  }
}
