// What tools leave behind in a project that has not ignored it.
import { join } from "node:path";
import { namesIfAny } from "../disk.js";

export const LITTER = [
  "__pycache__",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  ".tox",
  ".venv",
  ".coverage",
  "node_modules",
  ".pnpm-store",
  ".gradle",
  "TestResults",
  ".DS_Store",
];

/** Folders with everyday names, which are litter only beside such a project file. */
const BUILD_OUTPUT = new Map([
  ["bin", /\.(cs|fs|vb)proj$/],
  ["obj", /\.(cs|fs|vb)proj$/],
  ["target", /^(Cargo\.toml|pom\.xml)$/],
]);

/** Returns a test for paths from `root`. What a file step has `named` is never litter. */
export function litterTest(root: string, named: ReadonlySet<string>): (path: string) => boolean {
  const listings = new Map<string, string[]>();
  const listing = (folder: string): string[] => {
    if (!listings.has(folder)) listings.set(folder, namesIfAny(join(root, folder)));
    return listings.get(folder) ?? [];
  };
  return (path) => {
    const names = path.split("/");
    const isLitter = (name: string, at: number): boolean => {
      if (LITTER.includes(name) || name.endsWith(".egg-info")) return true;
      const project = at < names.length - 1 ? BUILD_OUTPUT.get(name) : undefined;
      return project !== undefined && listing(names.slice(0, at).join("/")).some((each) => project.test(each));
    };
    const depth = names.findIndex(isLitter);
    return depth >= 0 && !names.some((_, at) => at >= depth && named.has(names.slice(0, at + 1).join("/")));
  };
}
