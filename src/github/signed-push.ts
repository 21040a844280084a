// GitHub signs a commit that a bot makes through the API, if the request names no author.
import { RunError } from "../core/errors.js";
import {
  type CommitObject,
  changesOf,
  type FileChange,
  isFileOrLink,
  modeOf,
  oidOf,
  sizesOf,
} from "../workspace/git/objects.js";
import { ApiError } from "./api.js";
import { askAfterLoss, type Destination, type Update } from "./push.js";
import { branchMoved, rejection } from "./rejections.js";

const LARGEST_BLOB = 40 * 1024 * 1024;
const ENTRIES_A_REQUEST = 100;

const cannotSign = (cause: string): RunError => new RunError("push-rejected", `With sign-commits, ${cause}`);

async function uploadBlobs({ api, repo, remote: { git } }: Destination, changes: readonly FileChange[]): Promise<void> {
  const oids = [...new Set(changes.flatMap(({ after }) => (isFileOrLink(after) ? oidOf(after) : [])))];
  if ((await sizesOf(git, oids)).some((size) => size > LARGEST_BLOB)) {
    throw cannotSign("no file may be over 40 MiB. Track it with Git LFS.");
  }
  for (const oid of oids) {
    const content = (await git.bytes(["cat-file", "blob", oid])).toString("base64");
    await api.call("upload a file", ({ rest }) => rest.git.createBlob({ ...repo, content, encoding: "base64" }));
  }
}

async function uploadTree(destination: Destination, commit: CommitObject): Promise<string> {
  const { api, repo, remote } = destination;
  const changes = await changesOf(remote.git, commit);
  await uploadBlobs(destination, changes);
  // Deletions go first, to make room where a file and a folder swap places.
  const entries = changes
    .toSorted((a, b) => Number(!!a.after) - Number(!!b.after))
    .map(({ path, before = "", after }) => ({
      path,
      mode: modeOf(after ?? before) as "100644",
      type: isFileOrLink(after ?? before) ? ("blob" as const) : ("commit" as const),
      sha: after ? oidOf(after) : null,
    }));
  let sha = await remote.git.text(["rev-parse", `${commit.sha}^^{tree}`]);
  for (let at = 0; at < entries.length; at += ENTRIES_A_REQUEST) {
    const parameters = { ...repo, base_tree: sha, tree: entries.slice(at, at + ENTRIES_A_REQUEST) };
    sha = (await api.call("upload a tree", ({ rest }) => rest.git.createTree(parameters))).data.sha;
  }
  if (sha !== commit.tree) {
    throw cannotSign(
      "the tree that GitHub built is not the one that was tested, so nothing was pushed. Turn it off for this plan.",
    );
  }
  return sha;
}

/** Makes the commits anew on GitHub, where nothing points to them yet. Returns their new names. */
export async function signCommits(destination: Destination, commits: readonly CommitObject[]): Promise<string[]> {
  const { api, repo } = destination;
  const signed = new Map<string, string>();
  for (const commit of commits) {
    const parameters = {
      ...repo,
      message: commit.message,
      tree: await uploadTree(destination, commit),
      parents: commit.parents.map((sha) => signed.get(sha) ?? sha),
    };
    const { data } = await api.call("make the commit", ({ rest }) => rest.git.createCommit(parameters));
    if (!data.verification?.verified) {
      throw cannotSign(
        "GitHub did not sign the commit: it signs only for the job's token and for Apps. Use one of those.",
      );
    }
    signed.set(commit.sha, data.sha);
  }
  return [...signed.values()];
}

/** The API has no lease: it would move a branch that was rewound. So the branch is looked at just before. */
export async function moveBranch(destination: Destination, update: Update): Promise<void> {
  const { api, repo, remote } = destination;
  const { branch, from, to } = update;
  const isDone = async (): Promise<true | undefined> => {
    const { isThere, tip } = await askAfterLoss(destination, update, "");
    if (!isThere && tip !== from) throw branchMoved(branch, tip);
    return isThere || undefined;
  };
  const tip = (await remote.tips(branch)).get(branch);
  if (tip !== from) throw branchMoved(branch, tip);
  try {
    await api.call<unknown>(
      "move the branch",
      ({ rest }) =>
        from
          ? rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha: to, force: false })
          : rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha: to }),
      isDone,
    );
  } catch (error) {
    if (!(error instanceof ApiError) || !(await isDone())) throw error;
  }
}

/** For `catch`: an answer of the API that stands for a rejected push. */
export const asRejection =
  (branch: string) =>
  (error: unknown): never => {
    throw error instanceof ApiError && error.status < 500 && error.status !== 429
      ? rejection(branch, `${error.status} ${error.said}`)
      : error;
  };
