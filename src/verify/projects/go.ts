import { holds, type ProjectType } from "../project.js";

export const go: ProjectType = {
  name: "Go",
  image: "golang:1-bookworm",
  find: (folder, tree) => (holds(tree, folder, "go.mod") ? [{ folder }] : []),
  *checks({ folder }, tree) {
    if (!holds(tree, folder, "vendor")) yield { phase: "install", command: ["go", "mod", "download"] };
    yield { phase: "build", command: ["go", "build", "-o", "/dev/null", "./..."] };
    yield { phase: "test", command: ["go", "test", "-v", "./..."], alwaysCounts: true };
  },
};
