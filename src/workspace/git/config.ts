// Git's configuration as plain data.
import type { GitConfig } from "../../command/environment.js";
import type { Git } from "./git.js";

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
