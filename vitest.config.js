import { defineConfig } from "vitest/config";

/** Each of these tests runs whole jobs, a compiler or an installer, or many runs in a row. */
const LONG = [
  "__tests__/action/{conversation,events,faults,undo}.test.js",
  "__tests__/cli/install.test.js",
  "__tests__/github/push.test.js",
  "__tests__/verify/{managers,toolchains}.test.js",
  "__tests__/workspace/properties.test.js",
];

const shared = {
  testTimeout: 120_000,
  isolate: false,
  // Its modules import each other without file extensions, which Node cannot follow.
  server: { deps: { inline: ["jsonc-parser"] } },
};

export default defineConfig({
  test: {
    // The tests mostly wait for other processes.
    maxWorkers: 4,
    globalSetup: "__tests__/support/build.js",
    projects: [
      {
        test: { ...shared, name: "main", include: ["__tests__/**/*.test.js"], exclude: ["__tests__/e2e/**", ...LONG] },
      },
      { test: { ...shared, name: "long", include: LONG } },
      { test: { name: "e2e", include: ["__tests__/e2e/*.test.js"], testTimeout: 180_000, hookTimeout: 120_000 } },
    ],
  },
});
