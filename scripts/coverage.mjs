// Runs the tests, or the files that the arguments name, and tells which lines of src/ they reached in any process.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildInto } from "../__tests__/support/build.js";

const folder = mkdtempSync(join(tmpdir(), "agent-run-coverage-"));
const [build, counts] = [join(folder, "build"), join(folder, "counts")];
const npx = (args, env) => spawnSync("npx", args, { stdio: "inherit", env: { ...process.env, ...env } }).status;
try {
  mkdirSync(counts);
  chmodSync(folder, 0o755);
  chmodSync(counts, 0o777); // Some tests run as another user.
  await buildInto(build, true);
  const filters = process.argv.slice(2);
  const projects = filters.length > 0 ? ["--project=main"] : ["--project=main", "--project=long"];
  const tested = npx(["vitest", "run", ...projects, ...filters], { TEST_BUILD: build, NODE_V8_COVERAGE: counts });
  const files = ["--allowExternal", "--exclude-after-remap", `--include=${join(process.cwd(), "src/**")}`];
  const reports = ["--reporter=text", "--reporter=html", "--skip-full"];
  const reported = npx(["c8", "report", `--temp-directory=${counts}`, "--merge-async", ...files, ...reports]);
  process.exitCode = Number(tested !== 0 || reported !== 0);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
