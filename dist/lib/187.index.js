export const id = 187;
export const ids = [187];
export const modules = {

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


/***/ }),

/***/ 7187:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installProject: () => (/* binding */ installProject),
  verifyProjects: () => (/* binding */ verifyProjects),
  verifyWith: () => (/* binding */ verifyWith)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/verify/detect.ts + 10 modules
var detect = __webpack_require__(2677);
;// CONCATENATED MODULE: ./src/verify/findings.ts

const MOST_FAILURES = 200;
function failure(name, message = "") {
    return { name: (0,core_text/* shorten */.ml)(name.trim(), 300), message: (0,core_text/* shorten */.ml)(message.trim(), 1000) };
}
function addCounts(all) {
    const found = all.filter((counts) => counts !== undefined);
    const sum = (key) => found.reduce((total, counts) => total + counts[key], 0);
    const failures = found.flatMap((counts) => counts.failures.slice(0, MOST_FAILURES)).slice(0, MOST_FAILURES);
    return found.length > 0
        ? { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped"), failures }
        : undefined;
}
/** By lines, not by the mean of the rates. */
function addCoverage(all) {
    const sum = (key) => all.reduce((total, coverage) => total + (coverage?.[key] ?? 0), 0);
    return sum("total") > 0 ? { covered: sum("covered"), total: sum("total") } : undefined;
}

// EXTERNAL MODULE: ./src/verify/project.ts
var verify_project = __webpack_require__(6315);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/command/invocation.ts
var invocation = __webpack_require__(435);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(8571);
// EXTERNAL MODULE: ./src/workspace/disk.ts
var disk = __webpack_require__(4016);
;// CONCATENATED MODULE: ./src/verify/output/reader.ts

/** The sum of the numbers that a pattern's first group captures. */
function total(text, pattern) {
    return [...text.matchAll(pattern)].reduce((sum, [, number]) => sum + Number(number), 0);
}
/** Adds up every summary line, each read as words like "3 passed" or "Failed: 1". */
function summaries(output, line, words, failures) {
    const lines = output.match(line)?.join("\n");
    const count = (word) => total(lines ?? "", new RegExp(`\\b(\\d+) (?:${word})\\b(?!:)`, "g")) +
        total(lines ?? "", new RegExp(`\\b(?:${word}): +(\\d+)`, "g"));
    if (!lines)
        return undefined;
    return addCounts([
        { passed: count(words.passed), failed: count(words.failed), skipped: count(words.skipped), failures: failures() },
    ]);
}
/** The failures whose names and messages a pattern's two groups capture, each name once. */
function failuresIn(output, pattern) {
    const found = new Map([...output.matchAll(pattern)].map(([, name = "", message]) => [name, failure(name, message)]));
    return [...found.values()];
}

;// CONCATENATED MODULE: ./src/verify/output/cargo.ts

const cargo = (output) => summaries(output, /^test result: .*/gm, { passed: "passed", failed: "failed", skipped: "ignored" }, () => failuresIn(output, /^---- (.*) stdout ----\n+((?:(?!note: |----).+\n){0,10})/gm));

;// CONCATENATED MODULE: ./src/verify/output/dotnet.ts

const dotnet = (output) => summaries(output, /^(Passed|Failed|Skipped)! +- Failed:.*/gm, { passed: "Passed", failed: "Failed", skipped: "Skipped" }, () => failuresIn(output, /^ {2}Failed (.*) \[.*\]\n(?: +Error Message:\n(.*))?/gm));

;// CONCATENATED MODULE: ./src/verify/output/go.ts

/** The output of `go test -v`. A test that has subtests counts through those. */
const goTest = (output) => {
    const results = [...output.matchAll(/^ *--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/gm)].map(([, outcome, name = ""]) => ({ outcome, name }));
    if (results.length === 0)
        return undefined;
    const parentsOf = (tests) => new Set(tests.map(({ name }) => name.replace(/\/?[^/]*$/, "")));
    const parents = parentsOf(results);
    const failedParents = parentsOf(results.filter(({ outcome }) => outcome === "FAIL"));
    const having = (wanted, without) => results.filter(({ outcome, name }) => outcome === wanted && !without.has(name));
    const logs = new Map([...output.matchAll(/^=== (?:RUN|CONT|NAME) +(\S+)\n((?: {4}(?! *--- ).*\n){1,20})/gm)].map(([, name, log]) => [
        name,
        log,
    ]));
    const failures = having("FAIL", failedParents).map(({ name }) => failure(name, logs.get(name)));
    return {
        passed: having("PASS", parents).length,
        failed: failures.length,
        skipped: having("SKIP", parents).length,
        failures,
    };
};

;// CONCATENATED MODULE: ./src/verify/output/javascript.ts


const TAP_FAILURE = /^ *not ok\b(?: \d+)?(?: -)? *(.*)(?:\n( +)---\n([\s\S]{0,5000}?)\n\2\.\.\.)?/gm;
const IS_EXCUSED = /# (SKIP|TODO)/i;
function tapFailures(output) {
    return [...output.matchAll(TAP_FAILURE)]
        .filter(([, name = "", , details]) => !IS_EXCUSED.test(name) && !details?.includes("subtestsFailed"))
        .map(([, name = "", indent = "", details = ""]) => {
        const [, short, block] = new RegExp(`^${indent}(?:error|message): (?:([^|].*)|\\|-?\\n((?:${indent} .*\\n?)+))`, "m").exec(details) ??
            [];
        return failure(name, short ?? block?.replaceAll(new RegExp(`^${indent} {2}`, "gm"), ""));
    });
}
/** TAP, and both reporters of Node's own runner. */
const tap = (output) => {
    const summed = (word) => total(output, new RegExp(`^[#ℹ] (?:${word}) +(\\d+)$`, "gm"));
    if (/^[#ℹ] tests +\d+$/m.test(output)) {
        const listed = output.split("✖ failing tests:").slice(1).join("");
        const failures = [
            ...tapFailures(output),
            ...failuresIn(listed, /^✖ (.*) \([\d.]+ms\)\n(.*(?:\n {2}(?! *at ).*){0,8})/gm),
        ];
        return { passed: summed("pass"), failed: summed("fail|cancelled"), skipped: summed("skipped|skip|todo"), failures };
    }
    if (!/^1\.\.\d+/m.test(output))
        return undefined;
    const results = output.match(/^(not )?ok( .*)?$/gm) ?? [];
    const counted = results.filter((line) => !IS_EXCUSED.test(line));
    const passed = counted.filter((line) => line.startsWith("ok")).length;
    return {
        passed,
        failed: counted.length - passed,
        skipped: results.length - counted.length,
        failures: tapFailures(output),
    };
};
const WORDS = { passed: "passed", failed: "failed", skipped: "skipped|todo" };
const vitest = (output) => summaries(output, /^.{0,80} {2}Tests {2}(\d+ (passed|failed|skipped|todo).*|no tests)$|^No test files found.*/gm, WORDS, () => failuresIn(output, /^ FAIL {2}(.*)\n(?=(?: FAIL .*\n){0,50}(.*))/gm));
const jest = (output) => summaries(output, /^.{0,80}\bTests: {2,}.*\d+ total$|^No tests found.*/gm, WORDS, () => failuresIn(output, /^ {2}● (?!Console$)(.*)\n\n((?:.+\n\n?){0,3})/gm));
const mocha = (output) => summaries(output, /^ {2}\d+ (passing \(.*\)|failing|pending)$/gm, { passed: "passing", failed: "failing", skipped: "pending" }, () => failuresIn(output.slice(output.search(/^ {2}\d+ failing$/m)), /^ {2}\d+\) ((?:.*\n {5,}){0,6}?.*):\n+(.*)/gm).map(({ name, message }) => failure(name.replace(/\n +/g, " › "), message)));

;// CONCATENATED MODULE: ./src/verify/output/python.ts

const pytest = (output) => summaries(output, /^(=+ )?(\d+ (passed|failed|skipped|errors?|xfailed|xpassed|deselected|warnings?)\b.*|no tests ran) in [\d.]+s.*/gm, { passed: "passed|xpassed", failed: "failed|errors?", skipped: "skipped|xfailed" }, () => failuresIn(output, /^(?:FAILED|ERROR) (\S+\.py.*?)(?: - (.*))?$/gm));
const unittest = (output) => {
    const verdicts = output.match(/^Ran \d+ tests? in .*\n\n.*/gm)?.join("\n");
    if (!verdicts)
        return undefined;
    const failed = total(verdicts, /(?:\(|, )(?:failures|errors|unexpected successes)=(\d+)/g);
    const skipped = total(verdicts, /(?:skipped|expected failures)=(\d+)/g);
    // A traceback's own lines are indented. The first one that is not is the error.
    const failures = failuresIn(output, /^(?:FAIL|ERROR): (.*)\n(?:.*\n)??-{20,}\n(?:(?:Traceback| ).*\n){0,200}(.*)/gm);
    return { passed: Math.max(0, total(verdicts, /Ran (\d+)/g) - failed - skipped), failed, skipped, failures };
};

;// CONCATENATED MODULE: ./src/verify/output/surefire.ts

/** Maven's totals. The line of each class goes on with its time, and so is not counted again. */
const surefire = (output) => {
    const totals = output
        .match(/Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(, Flakes: \d+)?$/gm)
        ?.join("\n");
    if (!totals)
        return undefined;
    const [failed, skipped] = [total(totals, /(?:Failures|Errors): (\d+)/g), total(totals, /Skipped: (\d+)/g)];
    const failures = failuresIn(output, /^\[ERROR\] {3}([\w.$]+)(?::\d+)?\S* (.*)/gm);
    return { passed: total(totals, /run: (\d+)/g) - failed - skipped, failed, skipped, failures };
};

;// CONCATENATED MODULE: ./src/verify/output/index.ts








const OUTPUT_READERS = [
    tap,
    vitest,
    jest,
    mocha,
    pytest,
    unittest,
    goTest,
    cargo,
    dotnet,
    surefire,
];
/** The totals of Istanbul's table, of Node's, and of coverage.py's. */
const COVERAGE_LINES = [
    /^All files *(?:\| *[\d.]+ *){3}\| *([\d.]+)/m,
    /^[#ℹ] all files *\| *([\d.]+)/m,
    /^TOTAL {2}.* ([\d.]+)%$/m,
];
function readOutput(printed) {
    // No summary is long, and a pattern can be slow on a line that is.
    const lines = printed.split("\n").map((line) => (0,external_node_util_.stripVTControlCharacters)(line.slice(0, 1000)).trimEnd());
    const output = `${lines.join("\n")}\n`;
    const percent = COVERAGE_LINES.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
    return {
        tests: addCounts(OUTPUT_READERS.map((read) => read(output))),
        coverage: percent ? { covered: Number(percent), total: 100 } : undefined,
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/verify/reports/xml.ts
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
/** Only XML's own entities: one that a report declares could expand without end. */
function decode(value) {
    return String(value ?? "").replace(/&(?:#x([\da-f]{1,5})|#(\d{1,6})|(\w+));/gi, (whole, hex, decimal, name) => name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)));
}
const attribute = (element, name) => decode(element?.[`@${name}`]);
const textOf = (element) => decode(element?.["#text"]);
/** The elements with this tag at any depth, but not those inside one of them. */
function findAll(parent, tag) {
    return Object.entries(parent ?? {}).flatMap(([name, children]) => {
        if (!Array.isArray(children))
            return [];
        return name === tag ? children : children.flatMap((child) => findAll(child, tag));
    });
}
/** Keeps only the `attributes` that are needed, and nothing of the `skipped` elements: reports can be large. */
async function parseXml(text, root, attributes, skipped) {
    const { XMLParser, XMLValidator } = await __webpack_require__.e(/* import() */ 131).then(__webpack_require__.bind(__webpack_require__, 9131));
    const verdict = XMLValidator.validate(text);
    if (verdict !== true)
        throw new Error(`line ${verdict.err.line}: ${verdict.err.msg}`);
    const document = new XMLParser({
        attributeNamePrefix: "@",
        ignoreAttributes: (name) => !attributes.includes(name),
        alwaysCreateTextNode: true,
        isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
        parseTagValue: false,
        processEntities: false,
        removeNSPrefix: true,
        stopNodes: skipped.map((tag) => `*.${tag}`),
    }).parse(text);
    if (!Object.keys(document).some((name) => root.test(name)))
        throw new Error("it is some other kind of XML");
    return document;
}

;// CONCATENATED MODULE: ./src/verify/reports/cobertura.ts

const cobertura = {
    fileName: /^(coverage|.*cobertura.*)\.xml$/i,
    async lines(text) {
        const document = await parseXml(text, /^coverage$/, ["filename", "number", "hits"], ["methods"]);
        return findAll(document, "class").flatMap((each) => findAll(each, "line").map((line) => [attribute(each, "filename"), attribute(line, "number"), Number(attribute(line, "hits")) > 0]));
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/junit.ts


function testCase(element) {
    const [suite, own] = [attribute(element, "classname"), attribute(element, "name")];
    const name = !suite || own.startsWith(suite) ? own : `${suite} › ${own}`;
    const [fault] = [...findAll(element, "failure"), ...findAll(element, "error")];
    if (fault)
        return { name, outcome: "failed", failure: failure(name, attribute(fault, "message") || textOf(fault)) };
    return { name, outcome: "skipped" in element ? "skipped" : "passed" };
}
const junit = {
    fileName: /^(junit.*|TEST-.*)\.xml$/,
    async tests(text) {
        const document = await parseXml(text, /^testsuites?$/, ["name", "classname", "message"], ["system-out", "system-err", "properties"]);
        return findAll(document, "testcase").map(testCase);
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/lcov.ts
const lcov = {
    fileName: /^lcov\.info$/,
    *lines(text) {
        if (text.trim() && !/^SF:/m.test(text))
            throw new Error("it names no source file");
        let file = "";
        for (const [, source, line = "", hits] of text.matchAll(/^(?:SF:(.*)|DA:(\d+),(\d+))/gm)) {
            if (source === undefined)
                yield [file, line, Number(hits) > 0];
            else
                file = source;
        }
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/trx.ts


function trx_testCase(element) {
    const [name, outcome] = [attribute(element, "testName"), attribute(element, "outcome")];
    if (/^(Failed|Error|Timeout|Aborted)$/.test(outcome)) {
        return { name, outcome: "failed", failure: failure(name, textOf(findAll(element, "Message")[0])) };
    }
    return { name, outcome: outcome.startsWith("Passed") ? "passed" : "skipped" };
}
const trx = {
    fileName: /\.trx$/,
    async tests(text) {
        const document = await parseXml(text, /^TestRun$/, ["testName", "outcome"], ["TestDefinitions", "TestEntries", "StdOut"]);
        return findAll(document, "UnitTestResult").map(trx_testCase);
    },
};

;// CONCATENATED MODULE: ./src/verify/reports/index.ts









const REPORT_FORMATS = [junit, trx, lcov, cobertura];
const LARGEST_REPORT = 20 * 1024 * 1024;
/** Packages are published with their own reports in them. */
const INSTALLED = /(^|\/)(node_modules|\.venv|site-packages)\//;
const isReport = (path) => !INSTALLED.test(path) && REPORT_FORMATS.some(({ fileName }) => fileName.test((0,external_node_path_.basename)(path)));
/** A test that several reports tell of counts once. Tests of one name in one report are different tests. */
function count(reports) {
    const cases = new Map();
    for (const report of reports) {
        const times = new Map();
        for (const test of report) {
            times.set(test.name, (times.get(test.name) ?? 0) + 1);
            const key = `${times.get(test.name)} ${test.name}`;
            if (cases.get(key)?.outcome !== "failed")
                cases.set(key, test);
        }
    }
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const { outcome } of cases.values())
        counts[outcome]++;
    const failures = [...cases.values()].flatMap(({ failure }) => failure ?? []);
    return reports.length > 0 ? addCounts([{ ...counts, failures }]) : undefined;
}
function cover(files) {
    const coverage = { covered: 0, total: 0 };
    for (const lines of files.values()) {
        coverage.total += lines.size;
        for (const hasRun of lines.values())
            coverage.covered += Number(hasRun);
    }
    return coverage.total > 0 ? coverage : undefined;
}
function readText(file) {
    const size = (0,disk/* look */.Op)(file)?.size ?? 0;
    if (size > LARGEST_REPORT)
        throw new Error("it is over 20 MiB");
    return Buffer.concat([...(0,disk/* chunksOf */.U_)(file, size)])
        .toString()
        .replace(/^\ufeff/, "");
}
/** A report that cannot be read is one of the `problems`, and never more than that. */
async function readReports(root, paths) {
    const [reports, problems] = [[], []];
    let coverage;
    for (const format of REPORT_FORMATS) {
        const files = new Map();
        for (const path of paths.filter((each) => format.fileName.test((0,external_node_path_.basename)(each)))) {
            try {
                const text = readText((0,external_node_path_.join)(root, path));
                if ("tests" in format)
                    reports.push(await format.tests(text));
                for (const [file, line, hasRun] of "lines" in format ? await format.lines(text) : []) {
                    const lines = files.get(file) ?? new Map();
                    files.set(file, lines.set(line, hasRun || !!lines.get(line)));
                }
            }
            catch (error) {
                problems.push(`The report ${path} was not read: ${(0,core_text/* firstLine */.TM)((0,errors/* messageOf */.bD)(error), 200)}`);
            }
        }
        coverage ??= cover(files); // Two formats tell of the same lines, under other names.
    }
    return { tests: count(reports), coverage, problems };
}

;// CONCATENATED MODULE: ./src/verify/run-check.ts
// Runs one check, and reads what it found.







const NETWORK_TRIES = 3;
const NETWORK_FAULT = new RegExp("ECONNRESET|ECONNREFUSED|ETIMEDOUT|ESOCKETTIMEDOUT|EAI_AGAIN|ENOTFOUND|ENETUNREACH|socket hang up|\\bE(429|50[234])\\b|" +
    "ERR_PNPM_(META_)?FETCH_(FAIL|5)|network connection|name resolution|Could(n't| not) resolve host|" +
    "Connection (reset|refused|aborted|timed out)|Read timed out|dial tcp|i/o timeout|TLS handshake timeout|" +
    "spurious network error|NU1301|Could not (transfer artifact|GET)|Service Unavailable|Bad Gateway|Gateway Time-?out", "i");
/** Runners that fail when they find no test. */
const FOUND_NO_TEST = /^(No test(s| files) found, exiting with code 1|NO TESTS RAN|Error: No test files found)|no tests ran in/m;
async function findingsOf(output, folder, before, host) {
    const isFresh = ([path, stamp]) => before.get(path) !== stamp && (folder === "." || (0,disk/* isWithin */.UO)(folder, path)) && isReport(path);
    const reports = await readReports(host.root, [...host.written()].filter(isFresh).map(([path]) => path));
    for (const problem of reports.problems)
        host.warn(problem);
    const printed = readOutput(output);
    const isUnclear = reports.problems.length > 0;
    const tests = isUnclear ? (printed.tests ?? reports.tests) : (reports.tests ?? printed.tests);
    return { tests, coverage: reports.coverage ?? printed.coverage, isUnclear };
}
/** The reports under `reportsIn` that the check writes are its own. */
async function runCheck(check, folder, host, reportsIn = folder) {
    const command = check.label ?? (0,invocation/* showCommand */.TB)(check.command);
    const elapsed = (0,duration/* stopwatch */.sX)();
    const before = check.phase === "test" ? host.written() : undefined;
    for (let tries = 1;; tries++) {
        const { exitCode, output, ...outcome } = await host.run(check, folder, folder === "." ? command : `${command} (in ${folder})`);
        const { isUnclear, ...findings } = before
            ? await findingsOf(output, reportsIn, before, host)
            : { isUnclear: false };
        const { tests } = findings;
        const ran = tests ? tests.passed + tests.failed : undefined;
        const downloads = check.phase === "install" || (check.downloads && !ran);
        if (outcome.error?.code === "command-failed" && downloads && tries < NETWORK_TRIES && NETWORK_FAULT.test(output)) {
            await (0,duration/* pause */.v7)((0,duration/* backoffMs */.jo)(tries), host.signal);
            continue;
        }
        const plain = (0,external_node_util_.stripVTControlCharacters)(output.slice(-20_000));
        const foundNone = check.phase === "test" && !ran && (exitCode === 5 || exitCode === 1) && FOUND_NO_TEST.test(plain);
        const error = foundNone ? undefined : outcome.error;
        if (!error && tests?.failed)
            host.warn(`${command} exited with 0, although it reports failed tests.`);
        const ending = error
            ? { status: "failed", output: (0,core_text/* lastLines */.w$)(plain, 60) }
            : { status: "passed" };
        const hasTested = check.phase === "test" && !foundNone && (ran === undefined ? isUnclear || !check.alwaysCounts : ran > 0);
        return { ...findings, result: { command, cwd: folder, durationMs: elapsed(), ...ending }, error, hasTested };
    }
}

;// CONCATENATED MODULE: ./src/verify/verify.ts






function explain({ error, result: { command, cwd }, tests }, project) {
    if (error?.code === "command-not-found" && project) {
        const { name, image } = project.type;
        const remedy = `For a ${name} project, use a container image such as ${image}; or set verify to a command, or to none.`;
        return new errors/* RunError */.e4(error.code, `Verification could not run ${command}. ${error.message.split(". ")[0]}. ${remedy}`);
    }
    if (error?.code !== "command-failed")
        return error;
    const names = (0,core_text/* some */.zN)(tests?.failures.map(({ name }) => name) ?? [], 5);
    const cause = tests?.failed ? `${(0,core_text/* plural */.LS)(tests.failed, "test")} failed${names && `: ${names}`}.` : error.message;
    return new errors/* RunError */.e4("verification-failed", `Verification failed at ${command}${cwd === "." ? "" : ` in ${cwd}`}. ${cause} Mend the plan, and run it again.`);
}
function verdictOf(checked, error) {
    const coverage = addCoverage(checked.map((each) => each.coverage));
    const verification = {
        status: error ? "failed" : checked.some(({ hasTested }) => hasTested) ? "passed" : "unverified",
        checks: checked.map(({ result }) => result),
        tests: addCounts(checked.map(({ tests }) => tests)),
        coverage: coverage && { lines: Math.round((10_000 * coverage.covered) / coverage.total) / 100 },
    };
    return { verification, error };
}
/** Stops at a failed install or build. After failed tests the others still run, so that all failures show at once. */
async function checkProject(project, host, installsOnly) {
    const checked = [];
    let error;
    for await (const check of project.type.checks(project, host)) {
        if (installsOnly && check.phase !== "install")
            break;
        const done = await runCheck(check, check.folder ?? project.folder, host, project.folder);
        if (done.error && check.isOptional) {
            host.warn(`${done.result.command} failed, so the tests ran without it.`);
            continue;
        }
        checked.push(done);
        error ??= explain(done, project);
        if (error && (check.phase !== "test" || error.code !== "verification-failed"))
            break;
    }
    return { checked, error };
}
/** Installs, builds and tests the projects that hold these files. */
async function verifyProjects(files, host) {
    const projects = await (0,detect/* detectProjects */.E)(files, host);
    const all = [];
    let failure;
    for (const project of projects) {
        const { checked, error } = await checkProject(project, host, false);
        all.push(...checked);
        failure ??= error;
        if (projects.length > 1 && !error && !checked.some(({ hasTested }) => hasTested)) {
            host.warn(`No test ran in the ${project.type.name} project at ${project.folder}.`);
        }
    }
    return verdictOf(all, failure);
}
async function verifyWith(command, folder, host) {
    const checked = await runCheck({ phase: "test", command }, folder, host, ".");
    return verdictOf([checked], explain(checked));
}
/** Installs what the project around a folder needs. The plan may be about to mend a failure, so that only warns. */
async function installProject(folder, host) {
    for (const project of await (0,detect/* detectProjects */.E)([(0,verify_project/* within */.ux)(folder, "file")], host)) {
        const { checked, error } = await checkProject(project, host, true);
        if (error)
            host.warn(`${checked.at(-1)?.result.command} failed before the plan's first command, so that ran without the dependencies.`);
    }
}


/***/ })

};
