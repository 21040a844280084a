import { posix } from "node:path";
import { holds, type ProjectType, upwards, within } from "../project.js";

export const rust: ProjectType = {
  name: "Rust",
  toolchain: () => ({ image: "rust:1-bookworm" }),
  artifacts: [{ names: ["target"], beside: /^Cargo\.toml$/, isCommonName: true }],
  find(folder, tree) {
    if (!holds(tree, folder, "Cargo.toml")) return [];
    const manifest = (each: string): string => tree.text(within(each, "Cargo.toml")) ?? "";
    const root = upwards(folder).find((each) => /^\s*\[workspace[\].]/m.test(manifest(each))) ?? folder;
    const excluded = /^\s*exclude\s*=\s*\[([^\]]*)/m.exec(manifest(root))?.[1] ?? "";
    const isExcluded = upwards(posix.relative(`/${root}`, `/${folder}`) || ".").some((each) =>
      excluded.includes(`"${each}"`),
    );
    return [{ folder: isExcluded ? folder : root }];
  },
  *checks() {
    yield { phase: "install", command: ["cargo", "fetch"] };
    yield { phase: "test", command: ["cargo", "test", "--workspace", "--no-fail-fast"], alwaysCounts: true };
  },
};
