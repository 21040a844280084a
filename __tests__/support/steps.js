// Plan steps, and the kinds of case that the commands, files, edits and policy tests fill from their tables.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { expectStatus, Repo, waitFor } from "./sandbox.js";
import { expectUnchanged, snapshot } from "./snapshot.js";

export const create = (path, content = "new\n", keys = {}) => ({ action: "create", path, content, ...keys });
export const edit = (path, find, replace, keys) => ({ action: "edit", path, find, replace, ...keys });
export const remove = (path, keys) => ({ action: "delete", path, ...keys });
export const move = (from, to, keys) => ({ action: "move", from, to, ...keys });
export const copy = (from, to, keys) => ({ action: "copy", from, to, ...keys });
export const mkdir = (path) => ({ action: "mkdir", path });
export const exists = (path, keys) => ({ action: "exists", path, ...keys });
export const list = (path, keys) => ({ action: "list", path, ...keys });
export const read = (path, keys) => ({ action: "read", path, ...keys });
export const search = (pattern, keys) => ({ action: "search", pattern, ...keys });
export const execute = (command, keys) => ({ action: "execute", command, ...keys });

const planOf = (steps) => ({ title: "chore: try a plan", steps: [steps].flat() });

export async function passes(t, repo, steps, flags, options) {
  const result = await t.run(repo, planOf(steps), flags, options);
  expectStatus(result, ["applied", "no-changes"]);
  return result;
}

/** A fault may be found before the first step or on the way; either way the workspace must be as it was. */
export async function fails(t, repo, steps, code, flags, options) {
  const before = snapshot(repo);
  const result = await t.run(repo, planOf(steps), flags, options);
  expectStatus(result, ["refused", "rolled-back"], code);
  expectUnchanged(repo, before);
  assert.doesNotMatch(result.error.message, /^\s+at .*:\d+:\d+/m, "the message holds a stack trace");
  return result;
}

// Files. A layout is `{ "file": "text", "link": "-> target", "empty-folder/": "" }`.

const isLink = (content) => typeof content === "string" && content.startsWith("-> ");
const OUTSIDE = { "private.txt": "private\n" };

function repoWith(t, layout) {
  const isFile = ([name, content]) => !name.endsWith("/") && !isLink(content);
  const repo = t.repo(Object.fromEntries(Object.entries(layout).filter(isFile)));
  const special = Object.entries(layout).filter((entry) => !isFile(entry));
  for (const [name, content] of special) {
    mkdirSync(isLink(content) ? dirname(repo.path(name)) : repo.path(name), { recursive: true });
    if (isLink(content)) symlinkSync(content.slice(3), repo.path(name));
  }
  if (special.length > 0) repo.sh("git add -A && git commit -q --amend --no-edit");
  return repo;
}

function layoutOf(dir, prefix = "") {
  const entries = readdirSync(dir, { withFileTypes: true }).filter(({ name }) => name !== ".git");
  const layout = entries.length === 0 && prefix ? { [prefix]: "" } : {};
  for (const entry of entries) {
    const path = join(dir, entry.name);
    if (entry.isDirectory()) Object.assign(layout, layoutOf(path, `${prefix}${entry.name}/`));
    else layout[prefix + entry.name] = entry.isSymbolicLink() ? `-> ${readlinkSync(path)}` : readFileSync(path, "utf8");
  }
  return layout;
}

export const modeOf = (repo, name) => statSync(repo.path(name)).mode & 0o777;

/** Cases on a repository with this layout. Beside it lies `../outside/private.txt`, which no case may alter. */
export function fileCases(layout) {
  const inRepo = (name, run) => ({
    name,
    run: async (t) => {
      const outside = new Repo(join(t.root, "outside"), t.env);
      outside.write(OUTSIDE);
      await run(t, repoWith(t, layout));
      assert.deepEqual(layoutOf(outside.dir), OUTSIDE, "the folder beside the workspace was altered");
    },
  });
  return {
    inRepo,
    /** `changed` is the whole difference from the layout; `null` stands for what is gone. */
    leaves: (name, steps, changed) =>
      inRepo(name, async (t, repo) => {
        await passes(t, repo, steps);
        const expected = Object.entries({ ...layout, ...changed }).filter(([, content]) => content !== null);
        assert.deepEqual(layoutOf(repo.dir), Object.fromEntries(expected));
      }),
    /** The step may pass, fail or be refused. Its failure is allowed, so that no rollback can hide a loss. */
    keeps: (name, step) =>
      inRepo(name, async (t, repo) => {
        expectStatus(await t.run(repo, planOf({ ...step, "allow-failure": true })), ["no-changes", "refused"]);
        assert.deepEqual(layoutOf(repo.dir), layout);
      }),
    /** Each step's output, compared line by line. */
    outputs: (name, steps, ...expected) =>
      inRepo(name, async (t, repo) => {
        const result = await passes(t, repo, steps);
        const text = (output) => [output].flat().join("\n").trimEnd();
        assert.deepEqual(
          result.steps.map(({ output }) => text(output)),
          expected.map(text),
        );
        assert.equal(result.status, "no-changes");
      }),
    /** Each of `plans` is run by itself. */
    refuses: (name, code, ...plans) =>
      inRepo(name, async (t, repo) => {
        for (const steps of plans) await fails(t, repo, steps, code);
      }),
    /** The last step of the plan passes, so that no rollback can hide what a failed one left. */
    leavesNoTrace: (name, ...failing) =>
      inRepo(name, async (t, repo) => {
        const result = await passes(t, repo, [
          ...failing.map((step) => ({ ...step, "allow-failure": true })),
          create("last"),
        ]);
        assert.deepEqual(
          result.steps.map(({ status }) => status),
          [...failing.map(() => "allowed-failure"), "passed"],
        );
        assert.deepEqual(layoutOf(repo.dir), { ...layout, last: "new\n" });
      }),
  };
}

// Commands.

/** Puts `{ name: bash script }` on the PATH. */
export function stub(t, scripts) {
  const bin = new Repo(t.folder("bin"), t.env);
  for (const [name, script] of Object.entries(scripts)) bin.write({ [name]: `#!/usr/bin/env bash\n${script}\n` });
  t.env.PATH = bin.dir + delimiter + t.env.PATH;
}

/** A repository to run commands in. There, `args` and `gh` print each of their arguments in brackets. */
function commandRepo(t, files) {
  stub(t, { args: `printf '[%s]' "$@"`, gh: `printf '[%s]' "$@"` });
  return t.repo({ "README.md": "# Demo\n", "sub/a.txt": "a\n", "sub/b.txt": "b\n", ...files });
}

export const prints = (name, command, expected, { files, ...keys } = {}) => ({
  name,
  run: async (t) => {
    const result = await passes(t, commandRepo(t, files), execute(command, keys));
    assert.equal(result.steps[0].stdout.trimEnd(), expected);
  },
});

/** Runs the command with a change staged, then asks git for the message: by default, that of the last commit. */
export const records = (name, command, expected, { ask = "git log -1 --format=%B", flags, ...keys } = {}) => ({
  name,
  run: async (t) => {
    const repo = commandRepo(t);
    await passes(
      t,
      repo,
      [edit("README.md", "Demo", "Sample"), execute(["git", "add", "-A"]), execute(command, keys)],
      flags,
    );
    assert.equal(repo.sh(ask), expected);
  },
});

/**
 * Puts three programs on the PATH. `linger [text]` never ends by itself, and runs the text over and over;
 * `await-linger` returns once one runs, `await-end` once none is left. Each `linger` holds a connection to this
 * process, which tells whether it lives (a process id would also count zombies) and ends it when the case is over.
 */
async function lingering(t) {
  const signs = new Repo(t.folder("signs"), t.env);
  const living = new Set();
  const server = createServer((socket) => {
    living.add(socket.on("error", () => {}).resume());
    signs.write({ started: "" });
    socket.on("close", () => {
      if (living.delete(socket) && living.size === 0) signs.write({ ended: "" });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  t.onClose(() => {
    server.close();
    for (const socket of living) socket.destroy();
    living.clear();
  });
  const awaits = (sign) => `for _ in {1..200}; do [ -e "${signs.path(sign)}" ] && exit; sleep 0.05; done; exit 1`;
  stub(t, {
    linger: `exec 3<>/dev/tcp/127.0.0.1/${port} || exit\nwhile eval "$1"; read -rt 0.02 -u 3; [ $? -gt 128 ]; do :; done`,
    "await-linger": awaits("started"),
    "await-end": awaits("ended"),
  });
  return {
    port,
    async expectEnded() {
      await waitFor(() => signs.has("started"), "the command to have started", 5000);
      await waitFor(() => living.size === 0, "the plan's processes to end", 5000);
    },
  };
}

/** A case in which a plan starts `linger`, and none may be left at its end. */
export const outlivedByNothing = (name, run) => ({
  name,
  run: async (t) => {
    const processes = await lingering(t);
    await run(t, t.repo(), processes);
    await processes.expectEnded();
  },
});

// Policy.

/** Repeats a flag for each value, as the command line takes lists. */
export const flagged = (flag, ...values) => values.flatMap((value) => [flag, value]);

/** The command calls `unlisted`, a program that leaves a mark where no rollback can remove it. */
export const neverRuns = (name, flags, command, keys) => ({
  name,
  run: async (t) => {
    const mark = join(t.folder(), "ran");
    stub(t, { unlisted: `: > "${mark}"` });
    await fails(t, commandRepo(t), [create("first.txt"), execute(command, keys)], "command-not-allowed", flags);
    assert.ok(!existsSync(mark), "the command ran");
  },
});
