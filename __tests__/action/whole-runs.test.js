// Whole jobs, at random. The checks see the files of a fresh clone, and three jobs push the same tree as one.
import fc from "fast-check";
import { expect } from "vitest";
import { Job } from "../support/action.js";
import { ask, outside } from "../support/action-cases.js";
import { comment } from "../support/action-events.js";
import { test } from "../support/cases.js";
import { hostedRepo } from "../support/forge.js";
import { IN_LFS, inLfs, LFS_CONFIG } from "../support/forge-lfs.js";
import { differing, filesIn } from "../support/judge.js";
import { FILES, randomJob, tolerant } from "../support/random-runs.js";
import { Repo } from "../support/sandbox.js";
import { ThreeJobs } from "../support/split.js";

const [RUNS, SEED] = [Number(process.env.RUNS ?? 10), Number(process.env.SEED ?? 3)];
const listing = (name) => `[submodule "${name}"]\npath = ${name}\nurl = ../${name}\n`;

/** A pull request whose base has moved on, with a file in Git LFS and a submodule that has one of its own. */
async function project(t) {
  const repo = await hostedRepo(t, FILES, { isPublic: true });
  const [inner, vendor] = ["inner", "vendor"].map((name) =>
    repo.forge.addRepo(`acme/${name}`, { "lib.txt": "one\n" }, { isPublic: true }),
  );
  const pin = (to, from, name, files) =>
    to.commit("main", { ".gitmodules": listing(name), [name]: { submodule: from.tip("main") }, ...files });
  pin(vendor, inner, "inner");
  pin(repo, vendor, "vendor", { ".gitattributes": IN_LFS, "logo.bin": inLfs(repo, "logo 1\n") });
  repo.commit("feature", { "feature.txt": "one\n" });
  inner.commit("main", { "lib.txt": "two\n" });
  pin(vendor, inner, "inner");
  pin(repo, vendor, "vendor", { "logo.bin": inLfs(repo, "logo 2\n"), "docs/guide.md": "theirs\n" });
  return repo.openPull("feature");
}

/** As anybody gets it. Git gives up on a submodule that .gitmodules does not list, and leaves its folder empty. */
function freshClone(t, { repo }) {
  const home = new Repo(t.folder("home"));
  home.write({ ".gitconfig": LFS_CONFIG });
  const dir = t.folder("clone");
  const script = `git clone -q -b feature ${repo.url} . && { git submodule -q update --init --recursive || true; }`;
  return t.start("sh", ["-c", script], { cwd: dir, env: { HOME: home.dir } }).done.then(({ code, stderr }) => {
    expect(code, stderr).toBe(0);
    return filesIn(dir);
  });
}

async function tryJob(t, { steps, earlierWork, container }) {
  const seen = outside(t).path("files");
  // New attributes can make a .txt file look changed, as in any clone.
  const verify = `! git status --porcelain | grep -v '[.]txt$' && mkdir -p ${seen} && tar -c --exclude=.git . | tar -xp -C ${seen}`;
  const options = { lfs: true, container: container && process.getuid() === 0 };
  const inputs = { verify, history: "full" };
  const pull = await project(t);
  const event = comment(pull, ask(steps));
  const job = new Job(t, { ...event, ref: "refs/heads/feature", sha: pull.sha }, options);
  const pullLfs = ["-c", `http.${pull.forge.url}/storage/.extraheader=`, "lfs", "pull"];
  const pulled = await t.start("git", pullLfs, { cwd: job.workspace.dir, env: { HOME: job.home } }).done;
  expect(job.workspace.read("logo.bin"), pulled.stderr + pulled.stdout).toBe("logo 1\n");
  job.workspace.sh(tolerant(earlierWork));
  const before = filesIn(job.workspace.dir);
  const { result, updates } = await job.run(inputs);
  if (result.status !== "applied") {
    expect([updates, result.error?.code ?? ""]).toEqual([[], expect.not.stringMatching(/-error$|^verification/)]);
    return result.error?.code ?? result.status;
  }

  expect(result.verification).toMatchObject({ status: "passed", tree: pull.repo.resolve("feature^{tree}") });
  const [tested, cloned] = [filesIn(seen), await freshClone(t, pull)];
  const isIgnored = (path) => job.workspace.sh(`git check-ignore --no-index ${path} || true`) !== "";
  const mayStay = (path) => before.has(path) && !cloned.has(path) && isIgnored(path);
  const unlike = differing(tested, cloned).filter((path) => !mayStay(path));
  expect(unlike.map((path) => [path, tested.get(path), cloned.get(path)])).toEqual([]);
  if (earlierWork.length > 0) return "applied";

  const other = await project(t);
  const published = await new ThreeJobs(t, comment(other, ask(steps)), { ...inputs, verify: "true" }, options).all();
  // The submodule's commits have other ids there.
  const treeOf = ({ repo }) => repo.git("ls-tree", "-r", "feature").replace(/commit \w+/g, "commit");
  expect([published.result.status, treeOf(other)]).toEqual(["applied", treeOf(pull)]);
  expect(differing(await freshClone(t, other), cloned)).toEqual([]);
  return "applied twice";
}

test("what a job pushes is what its checks saw", { timeout: 60_000 + RUNS * 15_000 }, async ({ t }) => {
  t.needs("git-lfs");
  const outcomes = new Set();
  const property = fc.asyncProperty(randomJob, async (given) => void outcomes.add(await tryJob(t, given)));
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: !process.env.SHRINK });
  expect([...outcomes]).toEqual(expect.arrayContaining(["applied", "applied twice"]));
});
