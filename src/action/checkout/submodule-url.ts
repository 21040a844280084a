import { type RepoName, repoNamed } from "../../github/api.js";

/** The repository that a submodule's URL names, if that is on this server. `parent` is the one that lists it, if that is. */
export function repoAt(given: string, parent: RepoName | undefined, serverUrl: string): RepoName | undefined {
  const server = new URL(`${serverUrl}/`);
  const text = given.replace(/^(?:[\w.-]+@)?([\w.-]+):(?!\/\/)\/?/, "ssh://$1/");
  const base = parent && /^\.\.?\//.test(text) ? `${serverUrl}/${parent.owner}/${parent.repo}/` : undefined;
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  const isWeb = /^https?:$/.test(url?.protocol ?? "");
  const [host, prefix] = isWeb ? [url?.host, server.pathname] : [url?.hostname.toLowerCase(), "/"];
  if (host !== (isWeb ? server.host : server.hostname) || !url?.pathname.startsWith(prefix)) return undefined;
  const name = /^([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url.pathname.slice(prefix.length))?.[1];
  return name ? repoNamed(name) : undefined;
}
