export const id = 457;
export const ids = [457];
export const modules = {

/***/ 2677:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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

/** The modules of a go.work use each other as they are, so a change to one can break the others. */
function modulesWith(folder, tree) {
    const root = (0,project/* upwards */.Hy)(folder).find((each) => (0,project/* holds */.v9)(tree, each, "go.work"));
    const text = (root && tree.text((0,project/* within */.ux)(root, "go.work"))) ?? "";
    const used = [...text.matchAll(/^\s*(?:use\s+)?"?([\w./-]+?)\/?"?\s*(?:\/\/.*)?$/gm)];
    const modules = used.map(([, path = ""]) => (0,project/* within */.ux)(root ?? ".", path));
    const isInside = (each) => !each.startsWith("..") && (0,project/* holds */.v9)(tree, each, "go.mod");
    return modules.includes(folder) ? modules.filter(isInside) : [folder];
}
const go = {
    name: "Go",
    image: "golang:1-bookworm",
    find: (folder, tree) => (0,project/* holds */.v9)(tree, folder, "go.mod") ? modulesWith(folder, tree).map((each) => ({ folder: each })) : [],
    *checks({ folder }, tree) {
        if (!(0,project/* holds */.v9)(tree, folder, "vendor"))
            yield { phase: "install", command: ["go", "mod", "download"] };
        yield { phase: "build", command: ["go", "build", "-o", "/dev/null", "./..."] };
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
    // If it is no YAML, pnpm is left to say so.
    const fromYaml = (text) => __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19)).then(({ parse }) => parse(text, { logLevel: "error" })).catch(() => undefined);
    const declared = pnpm ? await fromYaml(pnpm) : packageIn(tree, root)?.workspaces;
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
    const partsOf = (glob) => glob.split("/").filter((part) => part && part !== ".");
    const folders = (globs) => globs.flatMap((glob) => expand(root, partsOf(external_node_path_.posix.normalize(glob))));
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
const NPM_LOCKS = ["package-lock.json", "npm-shrinkwrap.json"];
const LOADING_KEYS = /^(type|sideEffects|main|module|browser|types|typings)$/;
/** A lockfile is held to, as in CI: a plan that changes the dependencies must update it too. */
function installCommand(tree, folder) {
    if ((0,project/* holds */.v9)(tree, folder, "pnpm-lock.yaml"))
        return ["pnpm", "install", "--frozen-lockfile"];
    if ((0,project/* holds */.v9)(tree, folder, "yarn.lock")) {
        const isModern = tree.text((0,project/* within */.ux)(folder, "yarn.lock"))?.includes("__metadata:");
        return ["yarn", "install", isModern ? "--immutable" : "--frozen-lockfile"];
    }
    if ((0,project/* holds */.v9)(tree, folder, ...NPM_LOCKS))
        return ["npm", "ci", "--no-audit", "--no-fund"];
    const named = /^(pnpm|yarn)@/.exec(String(packageIn(tree, folder)?.packageManager))?.[1];
    const manager = (0,project/* holds */.v9)(tree, folder, "pnpm-workspace.yaml") ? "pnpm" : named;
    return manager ? [manager, "install"] : ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"];
}
function needsInstall(workshop, folder, members, manager) {
    if (manager !== "npm")
        return true;
    const manifests = [folder, ...members].map((each) => (0,project/* within */.ux)(each, "package.json"));
    const sources = [...manifests, ...NPM_LOCKS.map((name) => (0,project/* within */.ux)(folder, name))];
    // npm ci starts by deleting node_modules, which on a person's machine is a loss if that is up to date.
    const installedAt = workshop.writtenAt((0,project/* within */.ux)(folder, "node_modules/.package-lock.json"));
    if (installedAt > 0) {
        return sources.some((file) => workshop.changed.includes(file) || workshop.writtenAt(file) >= installedAt);
    }
    const root = packageIn(workshop, folder) ?? {};
    return root.isBroken || members.length > 0 || dependenciesOf(root).length > 0;
}
const node = {
    name: "Node.js",
    image: "node:24-bookworm",
    async find(folder, tree) {
        const found = (0,project/* holds */.v9)(tree, folder, "package.json") ? packageIn(tree, folder) : undefined;
        // A package.json that only says how to load the modules beside it makes no project.
        if (!found || Object.keys(found).every((key) => LOADING_KEYS.test(key)))
            return [];
        for (const root of (0,project/* upwards */.Hy)(folder).slice(1)) {
            if ((await membersOf(tree, root)).includes(folder))
                return [{ folder: root }];
        }
        return [{ folder }];
    },
    async *checks({ folder }, tree) {
        const members = await membersOf(tree, folder);
        const command = installCommand(tree, folder);
        const [manager = "npm"] = command;
        if (needsInstall(tree, folder, members, manager))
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
    const text = (name) => tree.text((0,project/* within */.ux)(folder, name)) ?? "";
    const candidates = [...tree.names(folder).filter((name) => REQUIREMENTS.test(name)), "tests/requirements.txt"];
    const files = candidates.filter((name) => /^\s*[^#\s]/m.test(text(name)));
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
        // pip says what is wrong with it.
        return { pip: [...fromFiles, ...itself], extras: [], groups: [], isPackage: false };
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
/** The members of a uv workspace share its lockfile, which names their folders. */
function usesUv(folder, tree) {
    const locks = (root) => {
        const lock = tree.text((0,project/* within */.ux)(root, "uv.lock"));
        return lock !== undefined && (root === folder || lock.includes(`"${external_node_path_.posix.relative(`/${root}`, `/${folder}`)}"`));
    };
    return (0,project/* upwards */.Hy)(folder).some(locks);
}
async function installs(folder, needs, home, workshop) {
    const phase = "install";
    const env = { VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home };
    const make = { phase, command: ["python3", "-c", MAKE_ENVIRONMENT, home], label: "python3 -m venv" };
    if (usesUv(folder, workshop)) {
        const command = [
            "uv",
            "sync",
            "--locked",
            ...flagged("--extra", needs.extras),
            ...flagged("--group", needs.groups),
        ];
        // uv makes its own environment, and may bring its own Python. Ours is only needed to lend it pytest.
        return [
            ...((await workshop.succeeds(["python3", "-c", "import pytest"], folder)) ? [make] : []),
            { phase, env, command },
        ];
    }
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
async function* tests(folder, program, sources, workshop) {
    const env = { ...sources, PYTHONDONTWRITEBYTECODE: "1" };
    const check = (args, ...unshown) => ({
        phase: "test",
        command: [program, "-m", ...args, ...unshown],
        label: `python3 -m ${args.join(" ")}`,
        env,
        alwaysCounts: true,
    });
    if (await workshop.succeeds([program, "-c", "import pytest"], folder)) {
        const report = (0,external_node_path_.join)(workshop.scratch(), `junit-${(0,external_node_crypto_.randomUUID)()}.xml`);
        yield { ...check(["pytest"], `--junitxml=${report}`), report };
        return;
    }
    yield check(["unittest", "discover"]);
    // From the root, unittest looks only into packages.
    const loose = workshop.names((0,project/* within */.ux)(folder, "tests"));
    if (!loose.includes("__init__.py") && loose.some((name) => /^test.*\.py$/.test(name))) {
        yield check(["unittest", "discover", "-s", "tests"]);
    }
}
const python = {
    name: "Python",
    image: "python:3.13-bookworm",
    find(folder, tree) {
        // The requirements of a project's tests or docs make no project of their own.
        const hasRequirements = (0,project/* holds */.v9)(tree, folder, "requirements.txt") && !/(^|\/)(tests?|docs?)$/.test(folder);
        return hasRequirements || (0,project/* holds */.v9)(tree, folder, "pyproject.toml", "setup.py") ? [{ folder }] : [];
    },
    async *checks({ folder }, workshop) {
        const needs = await needsOf(workshop, folder);
        // pip never removes what is no longer needed, so other needs get another environment.
        const identity = [
            folder,
            ...needs.pip,
            ...needs.pip.map((file) => file.endsWith(".txt") && workshop.text((0,project/* within */.ux)(folder, file))),
        ];
        const home = (0,external_node_path_.join)(workshop.scratch(), `python-${(0,external_node_crypto_.createHash)("sha1").update(identity.join()).digest("hex").slice(0, 8)}`);
        const steps = await installs(folder, needs, home, workshop);
        const path = [(0,external_node_path_.join)(workshop.root, folder, "src"), workshop.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter);
        const sources = (0,project/* holds */.v9)(workshop, folder, "src") ? { PYTHONPATH: path } : {};
        yield* steps;
        if (steps.length > 0) {
            workshop.share({ VIRTUAL_ENV: home, UV_PROJECT_ENVIRONMENT: home, ...sources }, (0,external_node_path_.join)(home, "bin"));
        }
        yield* tests(folder, steps.length > 0 ? (0,external_node_path_.join)(home, "bin/python") : "python3", sources, workshop);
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
            for (const type of PROJECT_TYPES) {
                here.push(...(await type.find(folder, tree)).map((project) => ({ ...project, type })));
            }
            for (const project of here)
                detected.set([project.folder, project.type.name, project.file].join("\0"), project);
            if (here.length > 0)
                break;
        }
    }
    return [...detected.values()];
}


/***/ }),

/***/ 6315:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ upwards),
/* harmony export */   iE: () => (/* binding */ wrapper),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// What a type of project is, and all that it can reach. Paths are from the repository's root, which is ".".

const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name);
/** The folder itself, then each one above it. */
function upwards(folder) {
    return folder === "." ? [folder] : [folder, ...upwards(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder))];
}
function holds(tree, folder, ...names) {
    return tree.names(folder).some((name) => names.includes(name));
}
/** A wrapper script in or above a folder, as a command from there. */
function wrapper(tree, folder, name) {
    const home = upwards(folder).find((each) => holds(tree, each, name));
    return home && `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${home}`) || "."}/${name}`;
}


/***/ }),

/***/ 1885:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ treeAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
/* harmony import */ var _workspace_user_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5278);





const LARGEST_MANIFEST = 64 * 1024 * 1024;
/** The work tree as it is now, with the rights of the plan's user. */
function treeAt(root, user) {
    const listings = new Map();
    const read = (file) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
        return stats.isFile() && stats.size <= LARGEST_MANIFEST
            ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8").replace(/^\ufeff/, "")
            : undefined;
    };
    return {
        names(folder) {
            const names = listings.get(folder) ?? (0,_workspace_user_js__WEBPACK_IMPORTED_MODULE_4__/* .asUser */ .e)(user, () => (0,_workspace_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIfAny */ .ip)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)).sort());
            listings.set(folder, names);
            return names;
        },
        writtenAt: (file) => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)).ctimeMs) ?? 0,
        text: (file) => (0,_workspace_user_js__WEBPACK_IMPORTED_MODULE_4__/* .asUser */ .e)(user, () => (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPossible */ .N0)(() => read((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)))),
    };
}


/***/ })

};
