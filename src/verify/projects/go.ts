import type { ProjectType } from "../project.js";
import { holds, type Tree, upwards, within } from "../tree.js";

/** Earlier images have too old a git. */
const OLDEST = 20;

/** The modules of a go.work use each other as they are, so a change to one can break the others. */
function modulesWith(folder: string, tree: Tree): string[] {
  const root = upwards(folder).find((each) => holds(tree, each, "go.work"));
  const text = (root && tree.text(within(root, "go.work"))) ?? "";
  const used = [...text.matchAll(/^\s*(?:use\s+)?"?([\w./-]+?)\/?"?\s*(?:\/\/.*)?$/gm)];
  const modules = used.map(([, path = ""]) => within(root ?? ".", path));
  const isInside = (each: string): boolean => !each.startsWith("..") && holds(tree, each, "go.mod");
  return modules.includes(folder) ? modules.filter(isInside) : [folder];
}

export const go: ProjectType = {
  name: "Go",
  toolchain({ folder }, tree) {
    const text = tree.text(within(folder, "go.mod")) ?? "";
    const minor = (/^toolchain go1\.(\d+)/m.exec(text) ?? /^go 1\.(\d+)/m.exec(text))?.[1];
    return { image: `golang:1${minor ? `.${Math.max(OLDEST, Number(minor))}` : ""}-bookworm` };
  },
  gates: () => ({ fix: ["go fmt ./..."], checks: ["go vet ./..."] }),
  programs: ["go"],
  variables: `GOLANG_VERSION GO{ROOT,PATH,BIN,MODCACHE,TMPDIR,ENV,WORK,TOOLCHAIN,FLAGS,OS,ARCH,AMD64,EXPERIMENT,DEBUG,MAXPROCS}
    GO{PROXY,PRIVATE,NOPROXY,SUMDB,NOSUMDB,INSECURE,111MODULE} GOROOT_*_{X64,ARM64} CGO_{ENABLED,CFLAGS,CXXFLAGS,LDFLAGS}`,
  projectFiles: /^go\.mod$/,
  pathDependency: /=>\s*"?(\.\.[^\s"]*)/g,
  sources: /\.go$/,
  folderVariables: ["GOCACHE"],
  find: (folder, tree) =>
    holds(tree, folder, "go.mod") ? modulesWith(folder, tree).map((each) => ({ folder: each })) : [],
  *checks({ folder }, tree) {
    if (!holds(tree, folder, "vendor")) yield { phase: "install", command: ["go", "mod", "download"] };
    yield { phase: "build", command: ["go", "build", "-o", "/dev/null", "./..."] };
    yield { phase: "test", command: ["go", "test", "-v", "./..."], alwaysCounts: true };
  },
};
