import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { RunError } from "../core/errors.js";
import { detectProjects } from "../verify/detect.js";
import { treeAt } from "../verify/tree.js";
import { lstatOrNone } from "../workspace/disk.js";
import { openRepository } from "../workspace/git/repository.js";
import type { Arguments } from "./arguments.js";
import { UNKNOWN_ACTION, workflow } from "./workflow.js";

const WORKFLOW = ".github/workflows/agent-run.yml";

/** It has git and a compiler. */
const ANY_PROJECT = { image: "buildpack-deps:bookworm" };

/** Returns what to tell the user. */
export async function init({ cwd, uses = UNKNOWN_ACTION }: Arguments): Promise<string> {
  if (!/^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(uses)) {
    throw new RunError("invalid-input", `--uses cannot be "${uses}". It must be like owner/agent-run@v1.`);
  }
  const { root, git } = await openRepository(cwd, process.env);
  const file = join(root, WORKFLOW);
  if (lstatOrNone(file)) return `${WORKFLOW} is there already, and was left as it is.\n`;
  const tree = treeAt(root);
  const [atRoot] = await detectProjects(["file"], tree);
  const project = atRoot ?? (await detectProjects(await git.list(["ls-files", "-z"]), tree))[0];
  const toolchain = project?.type.toolchain(project, tree) ?? ANY_PROJECT;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, workflow(toolchain, uses), { flag: "wx" });
  const steps = [
    ...(uses === UNKNOWN_ACTION ? ["In it, replace OWNER with the account that hosts agent-run."] : []),
    "Commit it to the default branch.",
    'For plans on issues, turn on "Allow GitHub Actions to create and approve pull requests" (Settings, Actions, ' +
      "General).",
    "Comment /agent-run, and a plan, on a pull request or an issue.",
  ];
  const fit = project ? `for a ${project.type.name} project` : "since no project was recognised";
  const list = steps.map((step, at) => `  ${at + 1}. ${step}\n`).join("");
  return `Wrote ${WORKFLOW}, with the image ${toolchain.image}, ${fit}. Next:\n${list}`;
}
