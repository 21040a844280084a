// The fake GitHub's REST routes for branches, refs, contents, commits and Git Data, answered from the bare repository.
import { created, found, noContent, page, refuse } from "./forge-http.js";

const SIGNATURE = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n fake\n -----END PGP SIGNATURE-----";
const FILE_STATUS = { A: "added", D: "removed" };

const commitOf = (repo, revision) => found(repo.resolve(`${revision}^{commit}`));
const refJson = (repo, ref) => ({
  ref,
  object: { type: "commit", sha: found(repo.text(["show-ref", "--verify", "--hash", ref])) },
});
const branchJson = (repo, name) => ({ name, commit: commitJson(repo, found(repo.tip(name))), protected: false });
const writeBlob = (repo, bytes) => repo.text(["hash-object", "-w", "--stdin"], bytes);

function gitCommitJson(repo, sha) {
  const format = "--format=%T%x00%P%x00%an%x00%ae%x00%aI%x00%cn%x00%ce%x00%cI%x00%B";
  const [tree, parents, ...fields] = repo.git("show", "-s", format, sha).split("\0");
  const person = ([name, email, date]) => ({ name, email, date });
  const verified = repo.signed.has(sha);
  return {
    sha,
    html_url: `${repo.url}/commit/${sha}`,
    tree: { sha: tree },
    parents: parents
      .split(" ")
      .filter(Boolean)
      .map((parent) => ({ sha: parent })),
    author: person(fields),
    committer: person(fields.slice(3)),
    message: fields[6],
    verification: { verified, reason: verified ? "valid" : "unsigned" },
  };
}

function commitJson(repo, sha) {
  const { parents, html_url, ...commit } = gitCommitJson(repo, sha);
  const login = /^(?:\d+\+)?(.+)@users\.noreply\./.exec(commit.author.email)?.[1];
  return { sha, html_url, commit, parents, author: login ? repo.forge.user(login) : null };
}

/** Oldest first. */
export function commitsJson(repo, base, head) {
  const shas = repo.git("rev-list", "--reverse", base ? `${base}..${head}` : head).split("\n");
  return shas.filter(Boolean).map((sha) => commitJson(repo, sha));
}

export function filesJson(repo, range) {
  const listing = repo.text(["diff", "--name-status", "--no-renames", "-z", range]) ?? "";
  return [...listing.matchAll(/(.)\0([^\0]+)\0/g)].map(([, kind, filename]) => ({
    filename,
    status: FILE_STATUS[kind] ?? "modified",
  }));
}

function treeEntries(repo, args) {
  const listing = found(repo.bytes(["ls-tree", "-z", ...args])).toString();
  return [...listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)].map(([, mode, type, sha, path]) => ({
    path,
    mode,
    type,
    sha,
  }));
}

function blobAnswer({ repo, headers }, sha, fields) {
  const bytes = found(repo.bytes(["cat-file", "blob", sha]));
  if (/\.raw/.test(headers.accept)) return { body: bytes };
  const content = bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
  return { body: { ...fields, sha, size: bytes.length, encoding: "base64", content } };
}

function contents(call) {
  const { repo, file, query } = call;
  const sha = found(repo.resolve(`${commitOf(repo, query.ref ?? repo.defaultBranch)}:${file}`));
  if (repo.git("cat-file", "-t", sha) === "blob") {
    return blobAnswer(call, sha, { type: "file", path: file, name: file.split("/").pop() });
  }
  const entry = ({ path, type, sha }) => ({
    name: path,
    path: file ? `${file}/${path}` : path,
    sha,
    type: type === "tree" ? "dir" : "file",
  });
  return { body: treeEntries(repo, [sha]).map(entry) };
}

function compare({ repo, range }) {
  const [base, head] = range.split("...").map((side) => commitOf(repo, side.replace(`${repo.owner}:`, "")));
  const commits = commitsJson(repo, base, head);
  const behind = Number(repo.git("rev-list", "--count", `${head}..${base}`));
  const status = commits.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical";
  const counts = { ahead_by: commits.length, behind_by: behind, total_commits: commits.length };
  const merge_base_commit = commitJson(repo, found(repo.text(["merge-base", base, head])));
  return { body: { status, ...counts, merge_base_commit, commits, files: filesJson(repo, `${base}...${head}`) } };
}

function createTree({ repo, body: { base_tree, tree } }) {
  const lines = tree.map(({ path, mode, sha, content }) =>
    sha === null ? `0 ${"0".repeat(40)}\t${path}\0` : `${mode} ${sha ?? writeBlob(repo, content)}\t${path}\0`,
  );
  const sha = repo.buildTree(
    [["read-tree", base_tree ?? "--empty"]],
    [["update-index", "-z", "--index-info"], lines.join("")],
  );
  return created({ sha: sha ?? refuse(422, "Invalid tree info"), tree: treeEntries(repo, [sha]), truncated: false });
}

/** GitHub signs a bot's commit, but only if the request names no author, committer or signature of its own. */
function createCommit({ forge, repo, caller, body: { message, tree, parents = [], author, committer, signature } }) {
  if (!repo.resolve(`${tree}^{tree}`)) refuse(422, "Tree SHA does not exist");
  if (!parents.every((parent) => repo.resolve(`${parent}^{commit}`))) {
    refuse(422, "Parent SHA does not exist or is not a commit object");
  }
  const { login, id, type } = forge.user(caller.login);
  const signs = type === "Bot" && !author && !committer && !signature;
  const self = { name: login, email: `${id}+${login}@users.noreply.github.com` };
  const identity = ({ name, email }) => `${name} <${email}> ${Math.floor(Date.now() / 1000)} +0000`;
  const header = [
    `tree ${tree}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${identity(author ?? self)}`,
    `committer ${identity(signs ? { name: "GitHub", email: "noreply@github.com" } : (committer ?? author ?? self))}`,
    ...(signs ? [SIGNATURE] : []),
  ];
  const sha = repo.text(["hash-object", "-w", "-t", "commit", "--stdin"], `${header.join("\n")}\n\n${message}`);
  if (signs) repo.signed.add(sha);
  return created(gitCommitJson(repo, sha));
}

function writeRef(repo, ref, sha) {
  if (!repo.bytes(["update-ref", ref, sha])) refuse(422, "Object does not exist");
  repo.noteUpdate(ref, sha);
  return refJson(repo, ref);
}

function updateRef({ repo, ref, body: { sha, force } }) {
  const old = repo.resolve(`refs/${ref}`) ?? refuse(422, "Reference does not exist");
  if (!force && !repo.isAncestor(old, sha)) refuse(422, "Update is not a fast forward");
  return { body: writeRef(repo, `refs/${ref}`, sha) };
}

export const gitRoutes = {
  "GET /branches": (call) =>
    page(
      call,
      call.repo.branches().map((name) => branchJson(call.repo, name)),
    ),
  "GET /branches/*branch": ({ repo, branch }) => ({ body: branchJson(repo, branch) }),
  "GET /rules/branches/*branch": () => ({ body: [] }),
  "GET /activity": () => ({ body: [] }),
  "GET /contents/?*file": contents,
  "GET /compare/*range": compare,
  "GET /commits": (call) =>
    page(call, commitsJson(call.repo, undefined, commitOf(call.repo, call.query.sha ?? "HEAD")).reverse()),
  "GET /commits/*revision": ({ repo, revision, headers }) => {
    const sha = repo.resolve(`${revision}^{commit}`) ?? refuse(422, `No commit found for SHA: ${revision}`);
    return {
      body: /\.sha/.test(headers.accept)
        ? sha
        : { ...commitJson(repo, sha), files: filesJson(repo, `${sha}^..${sha}`) },
    };
  },

  "GET /git/refs?/*ref": ({ repo, ref }) => ({ body: refJson(repo, `refs/${ref}`) }),
  "GET /git/matching-refs/*ref": ({ repo, ref }) => {
    const refs = repo.git("for-each-ref", "--format=%(refname)").split("\n");
    return { body: refs.filter((each) => each.startsWith(`refs/${ref}`)).map((each) => refJson(repo, each)) };
  },
  "POST /git/refs": ({ repo, body: { ref, sha } }) =>
    repo.resolve(ref) ? refuse(422, "Reference already exists") : created(writeRef(repo, ref, sha)),
  "PATCH /git/refs/*ref": updateRef,
  "DELETE /git/refs/*ref": ({ repo, ref }) => {
    repo.git("update-ref", "-d", `refs/${ref}`, repo.resolve(`refs/${ref}`) ?? refuse(422, "Reference does not exist"));
    return noContent(repo.noteUpdate(`refs/${ref}`, "0".repeat(40)));
  },

  "GET /git/blobs/:sha": (call) => blobAnswer(call, call.sha),
  "POST /git/blobs": ({ repo, body }) =>
    created({ sha: writeBlob(repo, Buffer.from(body.content, body.encoding ?? "utf-8")) }),
  "GET /git/trees/*sha": ({ repo, sha, query }) => {
    const tree = treeEntries(repo, query.recursive ? ["-r", "-t", sha] : [sha]);
    return { body: { sha: repo.resolve(`${sha}^{tree}`), tree, truncated: false } };
  },
  "POST /git/trees": createTree,
  "GET /git/commits/:sha": ({ repo, sha }) => ({ body: gitCommitJson(repo, commitOf(repo, sha)) }),
  "POST /git/commits": createCommit,
};
