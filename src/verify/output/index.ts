import { stripVTControlCharacters } from "node:util";
import { addCounts, addCoverage, type Findings } from "../findings.js";
import { cargo } from "./cargo.js";
import { dotnet, testingPlatform } from "./dotnet.js";
import { goTest } from "./go.js";
import { bun, jest, mocha, tap, vitest } from "./javascript.js";
import { pytest, unittest } from "./python.js";
import type { OutputReader } from "./reader.js";
import { surefire } from "./surefire.js";

const OUTPUT_READERS: readonly OutputReader[] = [
  tap,
  vitest,
  jest,
  mocha,
  bun,
  pytest,
  unittest,
  goTest,
  cargo,
  dotnet,
  testingPlatform,
  surefire,
];

/** The totals of Istanbul's table, of Node's, and of coverage.py's. */
const COVERAGE_LINES = [
  /^All files *(?:\| *[\d.]+ *){3}\| *([\d.]+)/m,
  /^[#ℹ] all files *\| *([\d.]+)/m,
  /^TOTAL {2}.* ([\d.]+)%$/m,
];

/** What pnpm, and Turborepo, put before each line of a workspace member. Members run at once, so their lines mix. */
const MEMBER = /^(\S+[ :]test[\w:-]*):(?: |$)/;

function findingsIn(lines: readonly string[]): Findings {
  const output = `${lines.join("\n")}\n`;
  const percent = COVERAGE_LINES.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
  return {
    tests: addCounts(OUTPUT_READERS.map((read) => read(output))),
    coverage: percent ? { covered: Number(percent), total: 100 } : undefined,
  };
}

export function readOutput(printed: string): Findings {
  // No summary is long, and a pattern can be slow on a line that is.
  const lines = printed.split("\n").map((line) => stripVTControlCharacters(line.slice(0, 1000)).trimEnd());
  const isWorkspace = lines.some((line) => /^\S+ test\S*\$ |^• Running test/.test(line));
  const members = new Map<string, string[]>();
  for (const line of lines) {
    const [prefix = "", member = ""] = (isWorkspace && MEMBER.exec(line)) || [];
    members.set(member, members.get(member) ?? []);
    members.get(member)?.push(line.slice(prefix.length));
  }
  const all = [...members.values()].map(findingsIn);
  return {
    tests: addCounts(all.map(({ tests }) => tests)),
    coverage: addCoverage(all.map(({ coverage }) => coverage)),
  };
}
