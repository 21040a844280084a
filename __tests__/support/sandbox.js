// What every case is handed: scratch folders, repositories, and the product as a child process.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url)).replace(/\/$/, "");

const EXIT_CODES = {
  applied: 0,
  "no-changes": 0,
  "dry-run": 0,
  skipped: 0,
  "rolled-back": 1,
  refused: 2,
  "rollback-incomplete": 3,
};

/** Ends what still runs in a case's folder, such as a command in a process group of its own. Only Linux tells which. */
function endProcessesIn(root) {
  for (const pid of existsSync("/proc/self/cwd") ? readdirSync("/proc").filter(Number) : []) {
    try {
      if (`${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${root}/`)) process.kill(Number(pid), "SIGKILL");
    } catch {
      // It has ended, or it is another user's.
    }
  }
}

export class Repo {
  constructor(dir, env) {
    this.dir = dir;
    this.env = env;
  }

  path(name) {
    return join(this.dir, name);
  }

  has(name) {
    return existsSync(this.path(name));
  }

  read(name, encoding = "utf8") {
    return readFileSync(this.path(name), encoding);
  }

  /** Writes `{ name: text or Buffer }`; text that starts with `#!` becomes executable. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
      if (typeof content === "string" && content.startsWith("#!")) chmodSync(this.path(name), 0o755);
    }
  }

  git(...args) {
    return this.#run("git", args);
  }

  sh(script) {
    return this.#run("bash", ["-ec", script]);
  }

  #run(program, args) {
    const done = spawnSync(program, args, { cwd: this.dir, env: this.env, encoding: "utf8", maxBuffer: 1 << 28 });
    assert.equal(done.status, 0, `${program} ${args.join(" ")}\n${done.stderr}`);
    return done.stdout.replace(/\n+$/, "");
  }
}

export class Sandbox {
  /** The end of what the product last printed, shown when a case fails. */
  lastRun = "";
  #cleanUps = [];
  #folders = 0;

  /** `skip` ends the test as skipped, with a reason. */
  constructor(skip) {
    this.skip = skip;
    /** The package, as built from today's source. Outside the tests, it is the one with the committed dist/. */
    this.project = process.env.TEST_BUILD ?? PROJECT;
    this.root = realpathSync(mkdtempSync(join(tmpdir(), "agent-run-case-")));
    chmodSync(this.root, 0o755);
    const home = this.folder("home");
    // Git's own template has a dozen sample hooks, which every checkpoint and snapshot would read.
    new Repo(home).write({
      ".gitconfig": `[user]\nname = Test\nemail = test@example.com\n[gc]\nauto = 0\n[init]\ndefaultBranch = main\ntemplateDir = ${home}/template\n`,
      "template/hooks/pre-commit.sample": "",
      "template/info/exclude": "",
    });
    this.env = {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: this.folder("tmp"),
      LANG: "C.UTF-8",
      GIT_CONFIG_NOSYSTEM: "1",
    };
  }

  /** Skips the case unless each program is on the PATH. There, cargo may be a rustup that has no toolchain. */
  needs(...programs) {
    for (const program of programs) {
      const probe = program === "cargo" ? "cargo --version" : 'command -v "$0"';
      if (spawnSync("sh", ["-c", probe, program], { env: this.env }).status !== 0) {
        this.skip(`needs ${program}`);
      }
    }
  }

  onClose(cleanUp) {
    this.#cleanUps.unshift(cleanUp);
  }

  folder(name = "folder") {
    const dir = join(this.root, `${name}-${++this.#folders}`);
    mkdirSync(dir);
    return dir;
  }

  /** A repository with these files in its one commit. */
  repo(files = { "README.md": "# Demo\n" }) {
    const repo = new Repo(this.folder("repo"), this.env);
    repo.write(files);
    repo.sh("git init -q && git add -A && git commit -q --allow-empty -m start");
    return repo;
  }

  /** Starts a program in a process group of its own; `done` resolves to `{ code, signal, stdout, stderr, ms }`. */
  start(program, args, { cwd = this.root, env = {}, input = "", limitMs = 40_000 } = {}) {
    const began = performance.now();
    const child = spawn(program, args, { cwd, env: { ...this.env, ...env }, detached: true });
    const printed = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => (printed[stream] += text));
    }
    child.stdin.on("error", () => {});
    if (input !== null) child.stdin.end(input);
    const stop = () => {
      if (child.exitCode === null && child.signalCode === null && child.pid) process.kill(-child.pid, "SIGKILL");
      child.stdout.destroy();
      child.stderr.destroy();
    };
    this.onClose(stop);
    const ending = () => `it printed:\n${printed.stderr.slice(-500)}${printed.stdout.slice(-900)}`;
    const done = new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`no end within ${limitMs} ms; ${ending()}`));
        stop();
      }, limitMs);
      child.on("error", reject).on("close", (code, signal) => {
        clearTimeout(timer);
        this.lastRun = `exit ${code ?? signal}; ${ending()}`;
        resolve({ code, signal, ...printed, ms: performance.now() - began });
      });
    });
    done.catch(() => {}); // A case that never waits for the end must not bring the runner down.
    return { child, printed, done };
  }

  startCli(args, options) {
    return this.start(process.execPath, [join(this.project, "dist/cli.js"), ...args], options);
  }

  cli(args, options) {
    return this.startCli(args, options).done;
  }

  /** Saves a plan outside any repository: text and bytes as they are, anything else as JSON. */
  planFile(plan, name = "plan") {
    const file = join(this.folder("plan"), name);
    writeFileSync(file, typeof plan === "string" || Buffer.isBuffer(plan) ? plan : JSON.stringify(plan, null, 2));
    return file;
  }

  /** `agent-run run --json` in the repository. Returns the result, once its exit code agrees with its status. */
  async run(repo, plan, flags = [], options = {}) {
    const done = await this.cli(["run", this.planFile(plan), "--json", ...flags], { cwd: repo.dir, ...options });
    const result = parseResult(done.stdout);
    assert.equal(done.code, EXIT_CODES[result.status], `exit code for the status ${result.status}`);
    return result;
  }

  async close() {
    for (const cleanUp of this.#cleanUps) await cleanUp();
    endProcessesIn(this.root);
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function parseResult(text) {
  try {
    return JSON.parse(text);
  } catch {
    return assert.fail("standard output is not one JSON result");
  }
}

/** Asserts the result's status (one of several, if a list) and, where given, its error code. */
export function expectStatus(result, status, code) {
  const seen = `${result.status}${result.error ? ` (${result.error.code}: ${result.error.message})` : ""}`;
  assert.ok([status].flat().includes(result.status), `expected ${[status].flat().join(" or ")}, got ${seen}`);
  if (code) {
    assert.ok([code].flat().includes(result.error?.code), `expected ${[code].flat().join(" or ")}, got ${seen}`);
  }
}

export async function waitFor(condition, what, limitMs = 15_000) {
  for (const began = Date.now(); !condition(); await new Promise((wake) => setTimeout(wake, 20))) {
    assert.ok(Date.now() - began < limitMs, `gave up waiting for ${what}`);
  }
}
