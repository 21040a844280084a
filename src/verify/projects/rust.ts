import { posix } from "node:path";
import type { ProjectType } from "../project.js";
import { holds, nearest, upwards, within } from "../tree.js";

export const rust: ProjectType = {
  name: "Rust",
  toolchain({ folder }, tree) {
    const text = nearest(tree, folder, "rust-toolchain.toml") || nearest(tree, folder, "rust-toolchain");
    const version = /^(?:channel *= *["'])?(1\.(?:[7-9]\d|\d{3})(?:\.\d+)?)\b/m.exec(text)?.[1];
    return { image: `rust:${version ?? 1}-bookworm` };
  },
  gates: () => ({
    fix: ["cargo fmt --all"],
    checks: ["cargo clippy --workspace --all-targets"],
    setup: "rustup component add rustfmt clippy",
  }),
  programs: ["cargo"],
  variables: `RUST_{VERSION,BACKTRACE,LOG,MIN_STACK,TEST_THREADS} RUST{C,C_WRAPPER,FLAGS,DOCFLAGS} SCCACHE_DIR
    RUSTUP_{HOME,TOOLCHAIN,DIST_SERVER,UPDATE_ROOT,AUTO_INSTALL}
    CARGO_{HOME,TARGET_DIR,INCREMENTAL,TERM_COLOR,BUILD_JOBS,BUILD_TARGET,HTTP_PROXY,HTTP_CAINFO}
    CARGO_{NET_OFFLINE,NET_RETRY,NET_GIT_FETCH_WITH_CLI,REGISTRIES_CRATES_IO_PROTOCOL}`,
  projectFiles: /^Cargo\.toml$/,
  pathDependency: /\bpath\s*=\s*["'](\.\.[^"'\n]*)/g,
  sources: /\.rs$/,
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
