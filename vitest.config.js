import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The tests mostly wait for other processes.
    maxWorkers: 4,
    projects: [
      {
        test: {
          name: "main",
          include: ["__tests__/**/*.test.js"],
          exclude: ["__tests__/e2e/**"],
          testTimeout: 120_000,
          isolate: false,
          // Its modules import each other without file extensions, which Node cannot follow.
          server: { deps: { inline: ["jsonc-parser"] } },
        },
      },
      { test: { name: "e2e", include: ["__tests__/e2e/*.test.js"], testTimeout: 180_000, hookTimeout: 120_000 } },
    ],
  },
});
