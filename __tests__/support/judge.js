// An independent judge of a run that says it has landed. It reads files from the disk, and asks git only for a clone.
import assert from "node:assert/strict";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { Repo } from "./sandbox.js";

/** Each file and link under a folder, as git would tell them apart. */
export function filesIn(dir, prefix = "", files = new Map()) {
  for (const name of readdirSync(dir).filter((each) => each !== ".git")) {
    const [path, stats] = [join(dir, name), lstatSync(join(dir, name))];
    if (stats.isDirectory()) filesIn(path, `${prefix}${name}/`, files);
    else if (stats.isSymbolicLink()) files.set(prefix + name, `link to ${readlinkSync(path)}`);
    else files.set(prefix + name, `${stats.mode & 0o100 ? "program" : "file"} ${readFileSync(path, "utf8")}`);
  }
  return files;
}

export const differing = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));

export function cloneOf(t, from, commit) {
  const clone = new Repo(t.folder("clone"), t.env);
  clone.sh(`git clone -q --no-checkout "${from}" . && git checkout -q ${commit} && git submodule -q update --init`);
  return clone;
}

/**
 * `before` and `after` are the workspace's files, `published` those of a clone before the run, and `tested` those that
 * the last check saw. `clone` has the commit that the run ended on, and `base` is the one that it began on.
 */
export function expectPromiseKept(result, { clone, base, published, before, after, tested }) {
  const landed = filesIn(clone.dir);
  const earlier = new Set(differing(published, before));
  const words = new Set(result.warnings.flatMap((warning) => warning.split(/[\s,:]+|\.(?: |$)/)));
  const isNamed = (path) =>
    path.split("/").some((_, at, names) => ["", "/"].some((end) => words.has(names.slice(0, at + 1).join("/") + end)));
  const expectNone = (paths, what) => assert.deepEqual(paths, [], what);

  const listing = clone.git("diff", "--name-status", "--no-renames", base, "HEAD").split("\n").filter(Boolean);
  const kinds = { A: "added", D: "deleted", M: "modified", T: "modified" };
  const committed = new Map(listing.map((line) => [line.slice(2), kinds[line[0]]]));
  const reported = new Map(result.changes.map(({ path, kind }) => [path, kind]));
  // A change to earlier work, such as the deletion of an untracked file, is reported although no commit can hold it.
  const isOnlyHere = (path) => !committed.has(path) && (earlier.has(path) || isNamed(path));
  expectNone(
    differing(committed, reported).filter((path) => !isOnlyHere(path)),
    "the commits do not have the reported changes",
  );

  const withoutLineEnds = (files, path) => files.get(path)?.replaceAll("\r\n", "\n");
  const isIgnored = (path) => clone.sh(`git check-ignore --no-index ${path} || true`) !== "";
  const isDropped = (path) => withoutLineEnds(after, path) !== withoutLineEnds(landed, path) && !earlier.has(path);
  expectNone(
    differing(before, after).filter((path) => isDropped(path) && !isNamed(path) && !isIgnored(path)),
    "a part of the plan has not landed",
  );

  if (result.verification.status !== "passed") return;
  assert.equal(result.verification.tree, clone.git("rev-parse", "HEAD^{tree}"), "the verdict is about another tree");
  const lay = (path) => before.get(path) === tested.get(path) && !published.has(path) && !landed.has(path);
  expectNone(
    differing(tested, landed).filter((path) => !isNamed(path) && !(lay(path) && isIgnored(path))),
    "the checks saw other files than a clone has, and no warning says so",
  );
}
