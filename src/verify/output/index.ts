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

const MAX_LINES = 150_000;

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

/** Each line costs far more than its bytes. Summaries are at the end, and most failures at one end or the other. */
function linesAtEnds(text: string): string[] {
  const head = text.split("\n", MAX_LINES);
  if (head.length < MAX_LINES) return head;
  const headEnd = head.reduce((length, line) => length + line.length + 1, -1);
  let from = text.length;
  for (let left = MAX_LINES; left > 0 && from > headEnd; left--) from = text.lastIndexOf("\n", from - 1);
  return from < text.length ? [...head, ...text.slice(from + 1).split("\n")] : head;
}

export function readOutput(printed: string): Findings {
  // No summary is long, and a pattern can be slow on a line that is.
  const lines = linesAtEnds(printed).map((line) => stripVTControlCharacters(line.slice(0, 1000)).trimEnd());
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
