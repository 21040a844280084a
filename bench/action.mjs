// The Action, against the tests' GitHub on loopback.
import { Job } from "../__tests__/support/action.js";
import { ask, create, execute } from "../__tests__/support/action-cases.js";
import { comment, dispatch } from "../__tests__/support/action-events.js";
import { hostedPull } from "../__tests__/support/forge.js";
import { spoilGit } from "../__tests__/support/spoilers.js";
import { cli, interleave, row, spawned, versus } from "./measure.mjs";
import { workspace } from "./workspaces.mjs";

let files = 0;

/** The time of the main step. The checkout before it is not counted. */
async function timed(job, inputs) {
  const began = performance.now();
  const { code } = await job.start(inputs).main.ended;
  if (code !== 0) throw new Error(job.t.lastRun);
  return performance.now() - began;
}

const newJob = (t, pull) => new Job(t, comment(pull, ask([create(`${++files}.txt`)])));

const SCRIPT = `api() { route=$1; shift; curl -fsS -H "Authorization: token $TOKEN" "$API/$route" "$@"; }
api collaborators/maintainer/permission; api pulls/1
git fetch -q --depth 1 origin "$SHA"; git checkout -q "$SHA"
echo new > "$FILE"; git add -A; git commit -qm plan
git push -q --force-with-lease="feature:$SHA" origin HEAD:refs/heads/feature
api issues/1/comments -d '{"body": "Done."}'`;

async function withHistory(t, commits) {
  const pull = await hostedPull(t);
  const commit = (at) =>
    `commit refs/heads/feature\ncommitter A <a@example.test> ${at} +0000\ndata 1\nx\n${at ? "" : `from ${pull.sha}\n`}M 100644 inline log\ndata ${String(at).length}\n${at}\n`;
  pull.repo.text(["fast-import", "--quiet"], Array.from({ length: commits }, (_, at) => commit(at)).join(""));
  pull.repo.setBranch("feature", pull.repo.tip("feature"));
  return pull;
}

export async function* action(t) {
  const [pull, long] = [await withHistory(t, 1000), await withHistory(t, 10_000)];
  const script = async () => {
    const { workspace, token } = newJob(t, pull);
    const began = performance.now();
    await spawned(t, workspace.dir, ["sh", "-ec", SCRIPT], {
      env: { TOKEN: token, API: pull.repo.apiUrl, SHA: pull.sha, FILE: `${files}.txt` },
    });
    return performance.now() - began;
  };
  const run = (on) => () => timed(newJob(t, on));
  const { requests } = await newJob(t, pull).run();
  const calls = requests.filter(({ line }) => !line.includes(".git/")).length;
  yield await versus(7, `The Action, one file (${calls} API calls)`, run(pull), "`git` and `curl` in a script", script);
  yield await versus(7, "The same on 10,000 commits", run(long), "1,000 commits", run(pull));
}

/** Counts what agent-run starts, in both its steps, and not what git starts in turn. */
export async function* starts(t) {
  const pull = await hostedPull(t);
  const cases = [
    ["from one new file to a pull request", () => dispatch(pull.repo), { plan: [create("new.txt")] }],
    ["from a comment, with a switch of branch", () => comment(pull, ask([create("new.txt")])), {}],
  ];
  for (const [name, event, inputs] of cases) {
    const { env, starts } = spoilGit(t);
    if ((await new Job(t, event(), { env }).run(inputs)).outputs.status !== "applied") throw new Error(t.lastRun);
    yield `| The Action ${name} | ${starts().length} starts of git | | | | |`;
  }
}

export async function* privileges(t) {
  if (process.getuid() !== 0) return;
  const pull = await hostedPull(t);
  const [small, large] = [await workspace(t, 0), await workspace(t, 50_000)];
  large.git("push", "-q", "--force", pull.repo.dir, "HEAD:refs/heads/feature");
  pull.repo.setBranch("feature", large.git("rev-parse", "HEAD"));
  const plan = [execute("true")];
  const run = (user) => () => {
    const job = new Job(t, comment(pull, ask(plan)), { container: true, checkout: "none" });
    large.sh("git update-index -q --refresh || true"); // A change of owner leaves the index behind.
    Object.assign(job.workspace, { dir: large.dir });
    return timed(job, { "run-as": user });
  };
  const checkpoint = (repo) =>
    cli(t, repo, ["run", t.planFile(plan)], { before: () => repo.sh("git update-index -q --refresh || true") });
  const [dropped, current, whole, empty] = await interleave(
    3,
    run("auto"),
    run("current"),
    checkpoint(large),
    checkpoint(small),
  );
  yield row("What the change of user adds, 50,000 files", dropped - current, "what the checkpoint adds", whole - empty);
}

/** What it takes to check the commit out for the checks, and to put the workspace back afterwards. */
export async function* checks(t) {
  const pull = await hostedPull(t);
  for (const size of [5000, 50_000]) {
    const repo = await workspace(t, size);
    repo.git("push", "-q", "--force", pull.repo.dir, "HEAD:refs/heads/feature");
    pull.repo.setBranch("feature", repo.git("rev-parse", "HEAD"));
    const run = (verify) => () => {
      const job = new Job(t, comment(pull, ask([execute(`touch ${++files}.txt`)])), { checkout: "none" });
      Object.assign(job.workspace, { dir: repo.dir });
      return timed(job, { verify });
    };
    const what = `The Action with a check, ${size.toLocaleString("en")} files`;
    yield await versus(3, what, run("true"), "with none", run("none"));
  }
}
