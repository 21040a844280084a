// Adds up vitest's JSON reports into one closing line.
import { readFileSync } from "node:fs";

const reports = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, "utf8")));
const sum = (key) => reports.reduce((total, report) => total + report[key], 0);
// A file that fails before its first test has no failed test to count.
const brokenFiles = reports
  .flatMap(({ testResults }) => testResults)
  .filter(
    ({ status, assertionResults }) => status === "failed" && !assertionResults.some((test) => test.status === "failed"),
  );
const skipped = sum("numPendingTests") > 0 ? `, ${sum("numPendingTests")} skipped` : "";
console.log(`${sum("numPassedTests")} passed, ${sum("numFailedTests") + brokenFiles.length} failed${skipped}`);
