// Shows one plan landing and one rolling back, through the bundle, in a scratch repository. It needs only Node and git.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const project = fileURLToPath(new URL("..", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "agent-run-demo-"));
const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null", GIT_PAGER: "cat" };

function shell(script, expected = 0, shown = script) {
  if (shown) console.log(`\n$ ${shown}`);
  const { status } = spawnSync("sh", ["-c", script], {
    cwd,
    env: { ...env, NODE: process.execPath, project },
    stdio: "inherit",
  });
  if (status !== expected) throw new Error(`The demo went wrong: "${script}" exited with ${status}.`);
}

const run = (plan, expected) =>
  shell(
    `"$NODE" "$project/dist/cli.js" run "$project/examples/${plan}" --commit`,
    expected,
    `agent-run run examples/${plan} --commit`,
  );
const look = () => shell("git log --oneline && git status --short --ignored");

try {
  writeFileSync(join(cwd, "README.md"), "# Demo\n\nNothing here yet.\n");
  shell(
    "git init -q -b main && echo .env > .gitignore && git add -A && git -c user.name=Demo -c user.email=demo@localhost commit -qm start",
    0,
    "",
  );
  console.log("A repository with work of your own in it: an untracked file and an ignored one.");
  shell("echo idea > notes.txt && echo KEY=1 > .env");

  console.log("\n1. A plan that passes. Its commit holds its change, and none of yours.");
  run("add-a-feature.yml", 0);
  look();

  console.log("\n2. A plan that deletes your files, commits, and then fails.");
  run("fail-and-roll-back.yml", 1);
  look();
  shell("cat notes.txt .env");
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
