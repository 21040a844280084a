// Git's configuration as plain data.
import type { GitConfig } from "../../command/environment.js";
import { type Git, orElse } from "./git.js";

export interface ConfigEntry {
  readonly scope: string;
  readonly key: string;
  readonly value: string;
}

/** Every setting in force, least weighty first, with includes followed and left out. */
export async function readConfig(git: Git): Promise<ConfigEntry[]> {
  const items = await git.list(["config", "--list", "--show-scope", "-z"]);
  const entries: ConfigEntry[] = [];
  for (let at = 0; at < items.length; at += 2) {
    const [key = "", ...value] = items[at + 1]?.split("\n") ?? [];
    if (/^include(if)?\./.test(key)) continue;
    entries.push({ scope: items[at] ?? "", key, value: value.length > 0 ? value.join("\n") : "true" });
  }
  return entries;
}

/** For a git folder that a plan could write: turns off the hooks and filters that its own config names. */
export async function withoutOwnPrograms(git: Git): Promise<Git> {
  const entries = await readConfig(git).catch(orElse([])); // Then the call itself fails, and says why.
  const off = ({ scope, key }: ConfigEntry): GitConfig => {
    if (scope !== "local" && scope !== "worktree") return [];
    if (/^hook\..*\.command$/.test(key)) return [[key.replace(/command$/, "enabled"), "false"]];
    return key.startsWith("filter.") ? [[key, ""]] : [];
  };
  // A partial clone would fetch a missing object, by a program that its config names.
  return git.withConfig([...entries.flatMap(off), ["protocol.allow", "never"]]);
}

const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/** The text of a config file. */
export function formatConfig(config: GitConfig): string {
  return config
    .map(([key, value]) => {
      const [section, ...rest] = key.split(".");
      const name = rest.pop();
      return `[${section}${rest.length > 0 ? ` ${quote(rest.join("."))}` : ""}]\n\t${name} = ${quote(value)}\n`;
    })
    .join("");
}

const CONVERSIONS = /^(filter\.|(lfs\.fetch(in|ex)clude|core\.(autocrlf|eol|symlinks|attributesfile|excludesfile))$)/;

/** The global settings that decide a file's bytes. Another user has another home, and would lack them. */
export const globalConversions = (config: readonly ConfigEntry[]): GitConfig =>
  config.filter(({ scope, key }) => scope === "global" && CONVERSIONS.test(key)).map(({ key, value }) => [key, value]);
