// The fake GitHub's Git LFS: the batch API, and the storage that it points to.
import { createHash } from "node:crypto";

export const LFS_ROUTE =
  /^(?:\/storage)?\/([^/]+\/[^/]+?)(?:\.git)?\/info\/lfs\/(objects\/batch|locks\/verify|objects\/\w{64})$/;

/** What `git lfs install` writes to the global config. */
export const LFS_CONFIG = `[filter "lfs"]
clean = git-lfs clean -- %f
smudge = git-lfs smudge -- %f
process = git-lfs filter-process
required = true
[lfs "transfer"]
maxretries = 1
`;

export const IN_LFS = "*.bin filter=lfs diff=lfs merge=lfs -text\n";

const oidOf = (content) => createHash("sha256").update(content).digest("hex");

export const pointerTo = (content) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${oidOf(content)}\nsize ${Buffer.byteLength(content)}\n`;

/** Stores the content, and returns the pointer to commit. */
export function inLfs(repo, content) {
  repo.lfs.set(oidOf(content), Buffer.from(content));
  return pointerTo(content);
}

export const hasInLfs = (repo, content) => repo.lfs.has(oidOf(content));

const answer = (status, body) => ({
  status,
  body: JSON.stringify(body),
  headers: { "content-type": "application/vnd.git-lfs+json", "lfs-authenticate": 'Basic realm="GitHub"' },
});

function offer(repo, operation, { oid, size }) {
  const isStored = repo.lfs.has(oid);
  if (operation === "download" && !isStored)
    return { oid, size, error: { code: 404, message: "Object does not exist" } };
  if (operation === "upload" && isStored) return { oid, size };
  const link = {
    href: `${repo.forge.url}/storage/${repo.name}/info/lfs/objects/${oid}`,
    header: { Authorization: `RemoteAuth ${oid}` },
  };
  return { oid, size, authenticated: true, actions: { [operation]: link } };
}

export function answerLfs({ caller, method, headers, raw }, repo, endpoint) {
  const oid = /\w{64}/.exec(endpoint)?.[0];
  if (oid && headers.authorization !== `RemoteAuth ${oid}`) return answer(403, { message: "Forbidden" });
  if (oid && method === "PUT") repo.lfs.set(oid, raw);
  if (oid) return { body: method === "PUT" ? "" : repo.lfs.get(oid) };

  const { operation = "upload", objects } = JSON.parse(raw);
  if (!repo?.allows(caller, operation === "upload" ? "write" : "read")) {
    return answer(caller ? 403 : 401, { message: "Requires authentication" });
  }
  return answer(
    200,
    objects ? { objects: objects.map((each) => offer(repo, operation, each)) } : { ours: [], theirs: [] },
  );
}
