export const id = 477;
export const ids = [477];
export const modules = {

/***/ 2477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/verify/detect.ts + 10 modules
var detect = __webpack_require__(2677);
// EXTERNAL MODULE: ./src/verify/tree.ts
var verify_tree = __webpack_require__(1885);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(4969);
;// CONCATENATED MODULE: ./src/cli/workflow.ts
/** Until it is given, since only the user knows under which account they have the action. */
const UNKNOWN_ACTION = "OWNER/agent-run@v1";
/** The workflow of the README, and of `agent-run init`. */
function workflow(image, action) {
    return `name: agent-run
on:
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      plan-file:
        description: The plan's path in the repository
        required: true
permissions: {}
jobs:
  plan:
    if: github.event_name != 'issue_comment' || contains(github.event.comment.body, '/agent-run')
    runs-on: ubuntu-latest
    timeout-minutes: 70 # Above agent-run's own 60, so that it can roll back and reply.
    permissions:
      contents: write
      issues: write
      pull-requests: write
    container:
      image: ${image}
      options: --init --cpus 2 --memory 4g --pids-limit 1024
    steps:
      - uses: ${action}
        with:
          plan-file: \${{ inputs.plan-file }}
          result-dir: /tmp/agent-run-result
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: agent-run-result-\${{ github.run_attempt }}
          path: /tmp/agent-run-result
`;
}

;// CONCATENATED MODULE: ./src/cli/init.ts








const WORKFLOW = ".github/workflows/agent-run.yml";
/** It has git and a compiler. */
const ANY_PROJECT = { name: "unknown", image: "buildpack-deps:bookworm" };
/** Returns what to tell the user. */
async function init({ cwd, uses = UNKNOWN_ACTION }) {
    if (!/^(\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(uses)) {
        throw new errors/* RunError */.e4("invalid-input", `--uses cannot be "${uses}". It must be like owner/agent-run@v1.`);
    }
    const { root, git } = await (0,repository/* openRepository */.h_)(cwd, process.env);
    const file = (0,external_node_path_.join)(root, WORKFLOW);
    if ((0,disk/* look */.Op)(file))
        return `${WORKFLOW} is there already, and was left as it is.\n`;
    const tree = (0,verify_tree/* treeAt */.S)(root);
    const [atRoot] = await (0,detect/* detectProjects */.E)(["file"], tree);
    const project = atRoot ?? (await (0,detect/* detectProjects */.E)(await git.list(["ls-files", "-z"]), tree))[0];
    const { name, image } = project?.type ?? ANY_PROJECT;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, workflow(image, uses), { flag: "wx" });
    const steps = [
        ...(uses === UNKNOWN_ACTION ? ["In it, replace OWNER with the account that hosts agent-run."] : []),
        "Commit it to the default branch.",
        'For plans on issues, turn on "Allow GitHub Actions to create and approve pull requests" (Settings, Actions, General).',
        "Comment /agent-run, and a plan, on a pull request or an issue.",
    ];
    const fit = project ? `for a ${name} project` : "since no project was recognised";
    return `Wrote ${WORKFLOW}, with the image ${image}, ${fit}. Next:\n${steps.map((step, at) => `  ${at + 1}. ${step}\n`).join("")}`;
}


/***/ }),

/***/ 2677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ detectProjects)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/verify/project.ts
var project = __webpack_require__(6315);
;// CONCATENATED MODULE: ./src/verify/projects/dotnet.ts

const env = { DOTNET_NOLOGO: "1", DOTNET_CLI_UI_LANGUAGE: "en", MSBUILDTERMINALLOGGER: "off" };
const filesIn = (tree, folder, pattern) => tree.names(folder).flatMap((file) => (pattern.test(file) ? { folder, file } : []));
const solutionsIn = (tree, folder) => filesIn(tree, folder, /\.slnx?$/);
const dotnet = {
    name: ".NET",
    image: "mcr.microsoft.com/dotnet/sdk:10.0",
    find(folder, tree) {
        const projects = filesIn(tree, folder, /\.(cs|fs|vb)proj$/);
        if (projects.length === 0)
            return solutionsIn(tree, folder).slice(0, 1);
        // A library's tests are in another project, which only the solution knows of.
        const solutions = (0,project/* upwards */.Hy)(folder).flatMap((each) => solutionsIn(tree, each));
        const lists = ({ folder, file = "" }, name = "") => !!tree.text((0,project/* within */.ux)(folder, file))?.includes(name);
        return projects.map((project) => solutions.find((solution) => lists(solution, project.file)) ?? project);
    },
    *checks({ file = "" }) {
        yield { phase: "install", command: ["dotnet", "restore", file], env };
        yield { phase: "build", command: ["dotnet", "build", file, "--no-restore"], env };
        yield {
            phase: "test",
            command: ["dotnet", "test", file, "--no-build", "--logger", "trx"],
            env,
            alwaysCounts: true,
        };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/go.ts

const go = {
    name: "Go",
    image: "golang:1-bookworm",
    find: (folder, tree) => ((0,project/* holds */.v9)(tree, folder, "go.mod") ? [{ folder }] : []),
    *checks({ folder }, tree) {
        if (!(0,project/* holds */.v9)(tree, folder, "vendor"))
            yield { phase: "install", command: ["go", "mod", "download"] };
        yield { phase: "build", command: ["go", "build", "./..."] };
        yield { phase: "test", command: ["go", "test", "-v", "./..."], alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/gradle.ts

const SETTINGS = ["settings.gradle", "settings.gradle.kts"];
const gradle = {
    name: "Gradle",
    image: "gradle:8-jdk21",
    find(folder, tree) {
        if (!(0,project/* holds */.v9)(tree, folder, "build.gradle", "build.gradle.kts", ...SETTINGS))
            return [];
        return [{ folder: (0,project/* upwards */.Hy)(folder).find((each) => (0,project/* holds */.v9)(tree, each, ...SETTINGS)) ?? folder }];
    },
    *checks({ folder }, tree) {
        // A test task that is up to date writes no report, and would look like one that found no test.
        const command = [
            (0,project/* wrapper */.iE)(tree, folder, "gradlew") ?? "gradle",
            "build",
            "--rerun-tasks",
            "--no-daemon",
            "--console=plain",
        ];
        yield { phase: "test", command, downloads: true, alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/maven.ts


const maven = {
    name: "Maven",
    image: "maven:3-eclipse-temurin-21",
    find(folder, tree) {
        if (!(0,project/* holds */.v9)(tree, folder, "pom.xml"))
            return [];
        // A module is built from the project that lists it, where its siblings can be found.
        const lists = (parent, module) => !!tree
            .text((0,project/* within */.ux)(parent, "pom.xml"))
            ?.includes(`<module>${external_node_path_.posix.relative(`/${parent}`, `/${module}`)}</module>`);
        return [{ folder: (0,project/* upwards */.Hy)(folder).reduce((module, parent) => (lists(parent, module) ? parent : module)) }];
    },
    *checks({ folder }, tree) {
        const command = [(0,project/* wrapper */.iE)(tree, folder, "mvnw") ?? "mvn", "--batch-mode", "test"];
        yield { phase: "test", command, downloads: true, alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/node-workspace.ts
// Packages, and the workspaces that hold them.


function packageIn(tree, folder) {
    const text = tree.text((0,project/* within */.ux)(folder, "package.json"));
    try {
        return text === undefined ? undefined : { ...JSON.parse(text) };
    }
    catch {
        return { isBroken: true };
    }
}
function dependenciesOf({ dependencies, devDependencies, optionalDependencies, peerDependencies, }) {
    return Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies, ...peerDependencies });
}
async function patternsOf(tree, root) {
    const pnpm = tree.text((0,project/* within */.ux)(root, "pnpm-workspace.yaml"));
    const declared = pnpm
        ? (await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19))).parseDocument(pnpm).toJS()
        : packageIn(tree, root)?.workspaces;
    const patterns = Array.isArray(declared) ? declared : declared?.packages;
    return Array.isArray(patterns) ? patterns.map(String) : [];
}
/** The folders of a workspace's members, each after those that it depends on. Empty for what is no workspace. */
async function membersOf(tree, root) {
    const patterns = await patternsOf(tree, root);
    if (patterns.length === 0)
        return [];
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23));
    const expand = (folder, [glob, ...rest], depth = 0) => {
        if (glob === undefined)
            return [folder];
        const matches = picomatch(glob);
        const inner = tree.names(folder).filter((name) => name !== "node_modules" && matches(name));
        if (glob !== "**")
            return inner.flatMap((name) => expand((0,project/* within */.ux)(folder, name), rest));
        const deeper = depth < 6 ? inner.flatMap((name) => expand((0,project/* within */.ux)(folder, name), [glob, ...rest], depth + 1)) : [];
        return [...expand(folder, rest), ...deeper];
    };
    const folders = (globs) => globs.flatMap((glob) => expand(root, external_node_path_.posix
        .normalize(glob)
        .split("/")
        .filter((part) => part && part !== ".")));
    const excluded = new Set([
        root,
        ...folders(patterns.flatMap((pattern) => (pattern.startsWith("!") ? pattern.slice(1) : []))),
    ]);
    const members = folders(patterns.filter((pattern) => !pattern.startsWith("!"))).flatMap((folder) => {
        const found = excluded.has(folder) ? undefined : packageIn(tree, folder);
        return found ? { folder, name: found.name ?? "", needs: dependenciesOf(found) } : [];
    });
    const [seen, ordered] = [new Set(), []];
    const visit = ({ folder, needs }) => {
        if (seen.has(folder))
            return;
        seen.add(folder);
        members.filter(({ name }) => needs.includes(name)).forEach(visit);
        ordered.push(folder);
    };
    members.forEach(visit);
    return ordered;
}

;// CONCATENATED MODULE: ./src/verify/projects/node.ts


const PLACEHOLDER = /no test specified/;
/** A lockfile is held to, as in CI: a plan that changes the dependencies must update it too. */
function installCommand(tree, folder) {
    if ((0,project/* holds */.v9)(tree, folder, "pnpm-lock.yaml"))
        return ["pnpm", "install", "--frozen-lockfile"];
    if ((0,project/* holds */.v9)(tree, folder, "yarn.lock")) {
        const isModern = tree.text((0,project/* within */.ux)(folder, "yarn.lock"))?.includes("__metadata:");
        return ["yarn", "install", isModern ? "--immutable" : "--frozen-lockfile"];
    }
    if ((0,project/* holds */.v9)(tree, folder, "package-lock.json", "npm-shrinkwrap.json"))
        return ["npm", "ci", "--no-audit", "--no-fund"];
    const named = /^(pnpm|yarn)@/.exec(String(packageIn(tree, folder)?.packageManager))?.[1];
    const manager = (0,project/* holds */.v9)(tree, folder, "pnpm-workspace.yaml") ? "pnpm" : named;
    return manager ? [manager, "install"] : ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"];
}
const node = {
    name: "Node.js",
    image: "node:24-bookworm",
    async find(folder, tree) {
        const found = (0,project/* holds */.v9)(tree, folder, "package.json") ? packageIn(tree, folder) : undefined;
        // A package.json that only sets the type of the modules beside it makes no project.
        if (!found || Object.keys(found).every((key) => key === "type"))
            return [];
        for (const root of (0,project/* upwards */.Hy)(folder).slice(1)) {
            if ((await membersOf(tree, root)).includes(folder))
                return [{ folder: root }];
        }
        return [{ folder }];
    },
    async *checks({ folder }, tree) {
        const root = packageIn(tree, folder) ?? {};
        const members = await membersOf(tree, folder);
        const command = installCommand(tree, folder);
        const [manager = "npm"] = command;
        const needsInstall = manager !== "npm" || root.isBroken || members.length > 0 || dependenciesOf(root).length > 0;
        if (needsInstall)
            yield { phase: "install", command };
        // The root's script speaks for all its members, since a change to one can break another.
        const where = (script) => {
            const has = (each) => !PLACEHOLDER.test(packageIn(tree, each)?.scripts?.[script] || "no test specified");
            return has(folder) ? [folder] : members.filter(has);
        };
        for (const each of where("build"))
            yield { phase: "build", command: [manager, "run", "build"], folder: each };
        for (const each of where("test"))
            yield { phase: "test", command: [manager, "test"], folder: each };
    },
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/verify/projects/python-needs.ts
// What a Python project declares that it needs.

const TEST_GROUPS = ["test", "tests", "testing", "dev"];
const REQUIREMENTS = /^(requirements([-_](dev|tests?))?|(dev|tests?)[-_]requirements)\.txt$/;
const normalName = (name = "") => name.toLowerCase().replace(/[-_.]+/g, "-");
function staticNeeds({ project, "dependency-groups": groups }) {
    const seen = new Set();
    const once = (key, needs) => (seen.has(key) ? [] : seen.add(key) && needs());
    // An extra may name the project itself, to take in another extra. That must not be fetched.
    const requirement = (text) => {
        const [, name, extras = ""] = /^([\w.-]+)\s*(?:\[(.*?)\])?/.exec(text) ?? [];
        return normalName(name) === normalName(project?.name)
            ? extras.split(",").flatMap((each) => extra(each.trim()))
            : [text];
    };
    const extra = (name) => once(`extra ${name}`, () => (project?.["optional-dependencies"]?.[name] ?? []).flatMap(requirement));
    const group = (name) => once(`group ${name}`, () => (groups?.[name] ?? []).flatMap((item) => typeof item === "string" ? requirement(item) : group(item["include-group"])));
    return [...new Set([...(project?.dependencies ?? []), ...TEST_GROUPS.flatMap(extra), ...TEST_GROUPS.flatMap(group)])];
}
async function needsOf(tree, folder) {
    const text = (name) => ((0,project/* holds */.v9)(tree, folder, name) && tree.text((0,project/* within */.ux)(folder, name))) || "";
    const files = tree.names(folder).filter((name) => REQUIREMENTS.test(name) && /^\s*[^#\s]/m.test(text(name)));
    const fromFiles = files.flatMap((name) => ["-r", name]);
    const itself = ["-e", `.[${TEST_GROUPS}]`];
    try {
        const toml = text("pyproject.toml");
        const declared = toml ? (await __webpack_require__.e(/* import() */ 292).then(__webpack_require__.bind(__webpack_require__, 3292))).parse(toml) : {};
        const { project, tool: { poetry } = {} } = declared;
        // Only the project's own build can tell these needs.
        const isDynamic = project?.dynamic?.some((field) => field.endsWith("dependencies")) ||
            Object.keys({ ...poetry?.dependencies }).some((name) => name !== "python") ||
            /install_requires|extras_require/.test(text("setup.py") + text("setup.cfg"));
        const among = (names) => TEST_GROUPS.filter((name) => name in names);
        return {
            pip: [...fromFiles, ...staticNeeds(declared), ...(isDynamic ? itself : [])],
            extras: among({ ...project?.["optional-dependencies"], ...poetry?.extras }),
            groups: among({ ...declared["dependency-groups"], ...poetry?.group }),
            isPackage: !isDynamic && "build-system" in declared,
        };
    }
    catch {
        return { pip: [...fromFiles, ...itself], extras: [], groups: [], isPackage: false }; // pip says what is wrong with it.
    }
}

;// CONCATENATED MODULE: ./src/verify/projects/python.ts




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
const flagged = (flag, values) => values.flatMap((value) => [flag, value]);
function installs(folder, needs, home, workshop) {
    const phase = "install";
    const env = { VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home };
    // The members of a uv workspace share its lockfile.
    if ((0,project/* upwards */.Hy)(folder).some((each) => (0,project/* holds */.v9)(workshop, each, "uv.lock")) && (0,project/* holds */.v9)(workshop, folder, "pyproject.toml")) {
        return [
            {
                phase,
                env,
                command: ["uv", "sync", "--locked", ...flagged("--extra", needs.extras), ...flagged("--group", needs.groups)],
            },
        ];
    }
    const make = { phase, command: ["python3", "-c", MAKE_ENVIRONMENT, home], label: "python3 -m venv" };
    if ((0,project/* holds */.v9)(workshop, folder, "poetry.lock")) {
        const choices = [...flagged("--extras", needs.extras), ...flagged("--with", needs.groups)];
        return [make, { phase, env, command: ["poetry", "install", "--no-interaction", ...choices] }];
    }
    const pip = (args) => ({
        phase,
        command: [(0,external_node_path_.join)(home, "bin/python"), "-m", "pip", "install", "--disable-pip-version-check", ...args],
        label: `pip install ${args.join(" ")}`,
    });
    if (needs.pip.length === 0)
        return [];
    // Most tests import the project from where it is. Some need its metadata or its compiled parts.
    return [make, pip(needs.pip), ...(needs.isPackage ? [{ ...pip(["--no-deps", "-e", "."]), isOptional: true }] : [])];
}
const python = {
    name: "Python",
    image: "python:3.13-bookworm",
    find: (folder, tree) => ((0,project/* holds */.v9)(tree, folder, "pyproject.toml", "setup.py", "requirements.txt") ? [{ folder }] : []),
    async *checks({ folder }, workshop) {
        const home = (0,external_node_path_.join)(workshop.scratch(), `python-${(0,external_node_crypto_.createHash)("sha1").update(folder).digest("hex").slice(0, 8)}`);
        const steps = installs(folder, await needsOf(workshop, folder), home, workshop);
        const sources = (0,project/* holds */.v9)(workshop, folder, "src") ? { PYTHONPATH: (0,external_node_path_.join)(workshop.root, folder, "src") } : {};
        yield* steps;
        if (steps.length > 0)
            workshop.share({ VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home, ...sources }, (0,external_node_path_.join)(home, "bin"));
        const program = steps.length > 0 ? (0,external_node_path_.join)(home, "bin/python") : "python3";
        // Bytecode is stamped in whole seconds, and could hide a step's edit from the next verification.
        const env = { ...sources, PYTHONDONTWRITEBYTECODE: "1" };
        const isLoose = (0,project/* holds */.v9)(workshop, folder, "tests") && !(0,project/* holds */.v9)(workshop, (0,project/* within */.ux)(folder, "tests"), "__init__.py");
        const args = (await workshop.succeeds([program, "-c", "import pytest"], folder))
            ? ["-m", "pytest", "--junitxml=.pytest_cache/junit.xml"]
            : ["-m", "unittest", "discover", ...(isLoose ? ["-s", "tests"] : [])];
        yield { phase: "test", command: [program, ...args], label: `python3 ${args.join(" ")}`, env, alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/rust.ts


const rust = {
    name: "Rust",
    image: "rust:1-bookworm",
    find(folder, tree) {
        if (!(0,project/* holds */.v9)(tree, folder, "Cargo.toml"))
            return [];
        const manifest = (each) => tree.text((0,project/* within */.ux)(each, "Cargo.toml")) ?? "";
        const root = (0,project/* upwards */.Hy)(folder).find((each) => /^\s*\[workspace[\].]/m.test(manifest(each))) ?? folder;
        const excluded = /^\s*exclude\s*=\s*\[([^\]]*)/m.exec(manifest(root))?.[1] ?? "";
        const isExcluded = (0,project/* upwards */.Hy)(external_node_path_.posix.relative(`/${root}`, `/${folder}`) || ".").some((each) => excluded.includes(`"${each}"`));
        return [{ folder: isExcluded ? folder : root }];
    },
    *checks() {
        yield { phase: "install", command: ["cargo", "fetch"] };
        yield { phase: "test", command: ["cargo", "test", "--workspace", "--no-fail-fast"], alwaysCounts: true };
    },
};

;// CONCATENATED MODULE: ./src/verify/projects/index.ts







/** Of several in one folder, `agent-run init` takes the first: a package.json is often there only for tooling. */
const PROJECT_TYPES = [dotnet, go, rust, maven, gradle, python, node];

;// CONCATENATED MODULE: ./src/verify/detect.ts



/** The nearest projects above each file. No other folder is looked at, so the repository's size does not matter. */
async function detectProjects(files, tree) {
    const detected = new Map();
    const seen = new Set();
    for (const file of files) {
        for (const folder of (0,project/* upwards */.Hy)(external_node_path_.posix.dirname(file))) {
            if (seen.has(folder))
                break;
            seen.add(folder);
            const here = [];
            for (const type of PROJECT_TYPES)
                here.push(...(await type.find(folder, tree)).map((project) => ({ ...project, type })));
            for (const project of here)
                detected.set([project.folder, project.type.name, project.file].join("\0"), project);
            if (here.length > 0)
                break;
        }
    }
    return [...detected.values()];
}


/***/ })

};
