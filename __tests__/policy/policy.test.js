// What a plan may change, what it may run, and how much.

import assert from "node:assert/strict";
import { describeQuickCases } from "../support/quick-cases.js";
import {
  create,
  edit,
  execute,
  fails,
  fileCases,
  flagged,
  move,
  neverRuns,
  passes,
  read,
  records,
  remove,
} from "../support/steps.js";

const WORKFLOW = ".github/workflows/ci.yml";
const { inRepo } = fileCases({ ".gitignore": "out/\n", "README.md": "# Demo\n", [WORKFLOW]: "on: push\n" });

const stopped = (name, flags, steps, code, mention) =>
  inRepo(name, async (t, repo) => {
    const { error } = await fails(t, repo, [create("first.txt"), steps].flat(), code, flags);
    if (mention) assert.ok(error.message.includes(mention), `the message does not name ${mention}`);
  });
const applied = (name, flags, steps) =>
  inRepo(name, async (t, repo) => assert.equal((await passes(t, repo, steps, flags)).status, "applied"));

const PROTECT = flagged("--protected-paths", ".github/workflows/**", "**/CODEOWNERS");

const paths = [
  ...[
    ["by a file step", edit(WORKFLOW, "push", "fork"), WORKFLOW],
    ["by a new file in a hidden folder", create(".github/CODEOWNERS"), "CODEOWNERS"],
    ["by a command", execute(`echo "# more" >> ${WORKFLOW}`), WORKFLOW],
    ["by moving it away", move(WORKFLOW, "ci.yml"), WORKFLOW],
    ["by the plan's own commit", execute("echo @all > CODEOWNERS && git add -A && git commit -m owners"), "CODEOWNERS"],
  ].map(([how, step, path]) =>
    stopped(`a protected path cannot be changed ${how}`, PROTECT, step, "protected-path", path),
  ),
  applied("a protected path can be read, and its neighbours changed", PROTECT, [
    read(WORKFLOW),
    create(".github/workflows.md"),
  ]),
  applied("the command line protects no path by default", [], edit(WORKFLOW, "push", "fork")),
  inRepo("the user's own change to a protected path is not held against the plan", async (t, repo) => {
    repo.write({ [WORKFLOW]: "on: fork\n" });
    await passes(t, repo, create("a.txt"), PROTECT);
    assert.deepEqual([repo.read(WORKFLOW), repo.has("a.txt")], ["on: fork\n", true]);
  }),
];

const ALLOW = flagged("--allowed-commands", "git", "echo", "cat");

const commands = [
  neverRuns("a program that is not allowed does not run", ALLOW, "echo a | unlisted | cat"),
  records(
    "allowed programs run, whatever their arguments mention",
    'echo unlisted | cat && git commit -m "docs: say `unlisted`; rm"',
    "docs: say `unlisted`; rm",
    { flags: ALLOW },
  ),
];

const limits = [
  stopped(
    "max-files counts deletions and what commands made",
    ["--max-files", "2"],
    [remove("README.md"), execute("touch a")],
    "limit-exceeded",
  ),
  applied(
    "max-files can be reached, and counts neither ignored nor removed files",
    ["--max-files", "2"],
    [execute("mkdir out && touch out/1 out/2 a b c d"), execute("rm c d")],
  ),
  stopped(
    "max-bytes holds for all files together",
    ["--max-bytes", "5000"],
    ["a", "b", "c"].map((name) => create(name, name.repeat(2000))),
    "limit-exceeded",
  ),
];

describeQuickCases({ paths, commands, limits });
