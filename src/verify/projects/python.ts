import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Environment } from "../../command/supervisor.js";
import { type Check, holds, type ProjectType, upwards, type Workshop, within } from "../project.js";
import { type Needs, needsOf } from "./python-needs.js";

/**
 * An environment on top of the python3 that runs this, so that what that one has, pytest for one, is not fetched
 * again. It needs no ensurepip, which Debian ships apart. The two scripts keep `pip` and `pytest` inside it.
 */
const MAKE_ENVIRONMENT = `
import glob, os, sys, venv
home = sys.argv[1]
if not os.path.exists(home):
    venv.create(home, system_site_packages=True, symlinks=True)
    outer = [path for path in sys.path if path.endswith("-packages")]
    with open(glob.glob(home + "/lib/*/site-packages")[0] + "/outer.pth", "w") as file:
        file.write("\\n".join(outer))
    for name, module in ("pip", "pip"), ("pip3", "pip"), ("pytest", "pytest"):
        with open(home + "/bin/" + name, "w") as file:
            file.write('#!/bin/sh\\nexec "%s/bin/python" -m %s "$@"\\n' % (home, module))
        os.chmod(home + "/bin/" + name, 0o755)
`;

const flagged = (flag: string, values: readonly string[]): string[] => values.flatMap((value) => [flag, value]);

function installs(folder: string, needs: Needs, home: string, workshop: Workshop): Check[] {
  const phase = "install";
  const env: Environment = { VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home };
  // The members of a uv workspace share its lockfile.
  if (upwards(folder).some((each) => holds(workshop, each, "uv.lock")) && holds(workshop, folder, "pyproject.toml")) {
    return [
      {
        phase,
        env,
        command: ["uv", "sync", "--locked", ...flagged("--extra", needs.extras), ...flagged("--group", needs.groups)],
      },
    ];
  }
  const make: Check = { phase, command: ["python3", "-c", MAKE_ENVIRONMENT, home], label: "python3 -m venv" };
  if (holds(workshop, folder, "poetry.lock")) {
    const choices = [...flagged("--extras", needs.extras), ...flagged("--with", needs.groups)];
    return [make, { phase, env, command: ["poetry", "install", "--no-interaction", ...choices] }];
  }
  const pip = (args: readonly string[]): Check => ({
    phase,
    command: [join(home, "bin/python"), "-m", "pip", "install", "--disable-pip-version-check", ...args],
    label: `pip install ${args.join(" ")}`,
  });
  if (needs.pip.length === 0) return [];
  // Most tests import the project from where it is. Some need its metadata or its compiled parts.
  return [make, pip(needs.pip), ...(needs.isPackage ? [{ ...pip(["--no-deps", "-e", "."]), isOptional: true }] : [])];
}

export const python: ProjectType = {
  name: "Python",
  image: "python:3.13-bookworm",
  find: (folder, tree) => (holds(tree, folder, "pyproject.toml", "setup.py", "requirements.txt") ? [{ folder }] : []),
  async *checks({ folder }, workshop) {
    const home = join(workshop.scratch(), `python-${createHash("sha1").update(folder).digest("hex").slice(0, 8)}`);
    const steps = installs(folder, await needsOf(workshop, folder), home, workshop);
    const sources = holds(workshop, folder, "src") ? { PYTHONPATH: join(workshop.root, folder, "src") } : {};
    yield* steps;
    if (steps.length > 0)
      workshop.share({ VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home, ...sources }, join(home, "bin"));

    const program = steps.length > 0 ? join(home, "bin/python") : "python3";
    // Bytecode is stamped in whole seconds, and could hide a step's edit from the next verification.
    const env = { ...sources, PYTHONDONTWRITEBYTECODE: "1" };
    const isLoose = holds(workshop, folder, "tests") && !holds(workshop, within(folder, "tests"), "__init__.py");
    const args = (await workshop.succeeds([program, "-c", "import pytest"], folder))
      ? ["-m", "pytest", "--junitxml=.pytest_cache/junit.xml"]
      : ["-m", "unittest", "discover", ...(isLoose ? ["-s", "tests"] : [])];
    yield { phase: "test", command: [program, ...args], label: `python3 ${args.join(" ")}`, env, alwaysCounts: true };
  },
};
