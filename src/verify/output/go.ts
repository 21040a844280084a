import { foldersAbove } from "../../workspace/disk.js";
import { addCounts, failure } from "../findings.js";
import type { OutputReader } from "./reader.js";

/** A test that has subtests counts through those. */
const ofPackage: OutputReader = (output) => {
  const results = [...output.matchAll(/--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/gm)].map(([, outcome, name = ""]) => ({
    outcome,
    name,
  }));
  if (results.length === 0) return undefined;
  const parentsOf = (tests: typeof results): Set<string> => new Set(tests.flatMap(({ name }) => foldersAbove(name)));
  const parents = parentsOf(results);
  const failedParents = parentsOf(results.filter(({ outcome }) => outcome === "FAIL"));
  const having = (wanted: string, without: Set<string>): typeof results =>
    results.filter(({ outcome, name }) => outcome === wanted && !without.has(name));
  const logs = new Map(
    [...output.matchAll(/^=== (?:RUN|CONT|NAME) +(\S+)\n((?: {4}(?! *--- ).*\n){1,20})/gm)].map(([, name, log]) => [
      name,
      log,
    ]),
  );
  const failures = having("FAIL", failedParents).map(({ name }) => failure(name, logs.get(name)));
  return {
    passed: having("PASS", parents).length,
    failed: failures.length,
    skipped: having("SKIP", parents).length,
    failures,
  };
};

/** The output of `go test -v`. Two packages may have tests of one name. */
export const goTest: OutputReader = (output) => addCounts(output.split(/^(?:ok {2}|FAIL)\t.*/m).map(ofPackage));
