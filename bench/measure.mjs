// Times whole processes against each other. The sides take turns, so that a change in the machine's load hits all alike.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Returns the median time of each side, in milliseconds. A side that returns a number has timed itself. */
export async function interleave(rounds, ...sides) {
  const times = sides.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, side] of sides.entries()) {
      const began = performance.now();
      const own = await side();
      if (round > 0) times[at].push(typeof own === "number" ? own : performance.now() - began); // The first warms the caches.
    }
  }
  return times.map(median);
}

/** The sandbox's environment has no NODE_* variable, which would slow the baseline. */
export async function spawned(t, cwd, argv, { exits = 0, env } = {}) {
  const [code] = await once(spawn(argv[0], argv.slice(1), { cwd, env: { ...t.env, ...env }, stdio: "ignore" }), "exit");
  if (code !== exits) throw new Error(`${argv.join(" ").slice(0, 200)} exited with ${code}`);
}

export const nodeStart = (t) => () => spawned(t, t.root, [process.execPath, "-e", "0"]);

/** `env` makes Node note the most memory that it has held. The product ends last, so `peak()` gives its own, in MB. */
export function memoryMeter(t) {
  const file = join(t.folder("peak"), "meter.cjs");
  // Not maxRSS, which starts from that of the process that started it.
  const note = `fs.writeFileSync(__filename + ".kB", /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status"))[1])`;
  writeFileSync(file, `const fs = require("node:fs"); process.on("exit", () => ${note});`);
  return {
    env: { NODE_OPTIONS: `--require ${file}` },
    peak: () => Math.round(Number(readFileSync(`${file}.kB`, "utf8")) / 1024),
  };
}

/** A side that runs the command line. Its `peak()` runs it once more, and gives the most memory that it held. */
export function cli(t, repo, args, { before = () => {}, env, exits } = {}) {
  const run = async (more) => {
    before();
    const began = performance.now();
    await spawned(t, repo.dir, [process.execPath, join(t.project, "dist/cli.js"), ...args], {
      exits,
      env: { ...env, ...more },
    });
    return performance.now() - began;
  };
  const peak = async () => {
    const meter = memoryMeter(t);
    await run(meter.env);
    return meter.peak();
  };
  return Object.assign(() => run(), { peak });
}

/** A row of the table. */
export function row(name, ms, against, baseMs, peak) {
  const time = (value) => (value < 2000 ? `${Math.round(value)} ms` : `${(value / 1000).toFixed(1)} s`);
  const ratio = (ms / baseMs).toFixed(ms / baseMs < 2 ? 2 : 1);
  return `| ${name} | ${time(ms)} | ${against} | ${time(baseMs)} | ${ratio} | ${peak ? `${peak} MB` : ""} |`;
}

/** Compares a side with a baseline. */
export async function versus(rounds, name, side, against, baseline) {
  const [ms, baseMs] = await interleave(rounds, side, baseline);
  return row(name, ms, against, baseMs, await side.peak?.());
}
