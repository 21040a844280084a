// The rules by themselves. policy.test.js shows that a run is held to them.
import { expect, test } from "vitest";
import { readCommand } from "../../src/command/invocation.js";
import { checkAllowedCommands } from "../../src/policy/commands.js";
import { pathPolicy } from "../../src/policy/paths.js";
import { checkSize } from "../../src/policy/size.js";

const PATTERNS = [".github/workflows/**", "**/CODEOWNERS", "/secrets/", "!secrets/README.md"];

test.for([".github/workflows/ci.yml", ".GitHub/Workflows/ci.yml", ".github/codeowners", "secrets/a/b", "secrets/a\nb"])(
  "%j is protected",
  async (path) => {
    const check = await pathPolicy(PATTERNS);
    expect(() => check(["README.md", path])).toThrow(`changes ${path},`);
  },
);

test.for([".github/workflows.md", "src/secrets/a", "secrets/README.md"])("%j is not protected", async (path) => {
  const check = await pathPolicy(PATTERNS);
  expect(() => check([path])).not.toThrow();
});

test.for([
  [["unlisted", "git"]],
  ["./git status"],
  ["echo a | unlisted | cat"],
  ['git commit -m "by $(unlisted)"'],
  ["bash -c unlisted"],
  ["$cat"],
])("allowed-commands stops %j", async ([command]) => {
  const { programs } = await readCommand(command);
  expect(() => checkAllowedCommands(["git", "echo", "cat"], programs)).toThrow(/allowed-commands lists only/);
});

test("a limit can be reached, and not passed", () => {
  const files = [2, 3].map((size) => ({ path: `has-${size}`, size }));
  expect(() => checkSize({ maxFiles: 2, maxBytes: 5 }, files)).not.toThrow();
  expect(() => checkSize({ maxFiles: 1, maxBytes: 5 }, files)).toThrow(/2 files, and max-files is 1/);
  expect(() => checkSize({ maxFiles: 2, maxBytes: 4 }, files)).toThrow(/5 bytes.*largest is has-3/);
});
