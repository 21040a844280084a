// An independent judge of "exactly as it was": every file's bytes and mode, and git's view of each repository.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join, resolve } from "node:path";

const GIT_VIEWS = {
  head: "rev-parse HEAD --symbolic-full-name HEAD",
  branch: "symbolic-ref -q HEAD",
  refs: "for-each-ref",
  stash: "stash list '--format=%H %gs'",
  index: "ls-files --stage -v",
  status: "status --porcelain=v2 --untracked-files=all",
  config: "config --local --list",
};
const GIT_FILES = [
  "MERGE_HEAD",
  "MERGE_MSG",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "rebase-merge",
  "rebase-apply",
  "hooks",
  "info/exclude",
  "info/sparse-checkout",
  "shallow",
  "index.lock",
];

function recordFile(path, name, facts, env) {
  const stat = lstatSync(path);
  const mode = (stat.mode & 0o7777).toString(8);
  if (stat.isSymbolicLink()) {
    facts.set(name, `link to ${readlinkSync(path)}`);
  } else if (stat.isFile()) {
    facts.set(name, `file ${mode} ${createHash("sha1").update(readFileSync(path)).digest("hex")}`);
  } else if (!stat.isDirectory()) {
    facts.set(name, "special file");
  } else {
    facts.set(name, `folder ${mode}`);
    for (const entry of readdirSync(path)) {
      if (entry === ".git") recordRepository(path, name, facts, env);
      else recordFile(join(path, entry), `${name}/${entry}`, facts, env);
    }
  }
}

function recordRepository(dir, name, facts, env) {
  // One shell for all, since it starts a program much faster than a test's worker does.
  const questions = [
    ...Object.values(GIT_VIEWS),
    `rev-parse ${GIT_FILES.map((file) => `--git-path ${file}`).join(" ")}`,
  ];
  const script = questions.map((args) => `git --no-optional-locks ${args}`).join(String.raw`; printf '\0'; `);
  const answers = spawnSync("sh", ["-c", script], { cwd: dir, env, encoding: "utf8", maxBuffer: 1 << 28 }).stdout.split(
    "\0",
  );
  assert.equal(answers.length, questions.length);
  for (const [at, view] of Object.keys(GIT_VIEWS).entries()) facts.set(`${name} (git ${view})`, answers[at]);
  const paths = answers.at(-1).split("\n");
  GIT_FILES.forEach((file, at) => {
    const path = paths[at] && resolve(dir, paths[at]);
    if (path && existsSync(path)) recordFile(path, `${name}/.git/${file}`, facts, env);
  });
}

export function snapshot(repo) {
  const facts = new Map();
  recordFile(repo.dir, ".", facts, repo.env);
  return facts;
}

export function differences(repo, before) {
  const after = snapshot(repo);
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map(
      (name) =>
        `${name}: was ${JSON.stringify(before.get(name)) ?? "absent"}, is ${JSON.stringify(after.get(name)) ?? "absent"}`,
    );
}

export function expectUnchanged(repo, before) {
  const found = differences(repo, before);
  assert.ok(found.length === 0, `the workspace differs:\n${found.slice(0, 6).join("\n")}`);
}
