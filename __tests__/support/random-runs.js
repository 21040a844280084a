// Random repositories and random plans. A few paths, so that the steps and the earlier work often meet.
import fc from "fast-check";

export const FILES = {
  ".gitignore": ".env\nbuild/\n*.log\n",
  "README.md": "# Demo\n",
  "run.sh": "#!/bin/sh\n",
  "src/app.js": "one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\n",
  "src/lib/util.js": "util\n",
  "docs/guide.md": "guide\n",
};

const tracked = fc.constantFrom("README.md", "run.sh", "src/app.js", "src/lib/util.js", "docs/guide.md");
const fresh = fc.constantFrom("new.txt", "src/new.js", "docs/notes.txt", "deep/er/file", "bin/tool");
const ignored = fc.constantFrom(".env", "src/.env", "build/out.js", "src/debug.log");
const file = fc.oneof(
  { weight: 5, arbitrary: tracked },
  { weight: 4, arbitrary: fresh },
  { weight: 2, arbitrary: ignored },
  { weight: 1, arbitrary: fc.constantFrom("vendor/lib.txt", "link") },
);
const folder = fc.constantFrom("src", "docs", "src/lib", "moved", "build/src");
const pair = fc.oneof(fc.tuple(file, file), fc.tuple(folder, folder));
const text = fc.tuple(fc.nat(3), fc.constantFrom("\n", "\n", "\r\n")).map(([number, end]) => `text ${number}${end}`);
const parentOf = (path) => `mkdir -p "$(dirname ${path})"`;
const append = (paths, word) => paths.map((path) => `${parentOf(path)} && echo ${word} >> ${path}`);

/** Shell lines that add to the first commit. `$LIBRARY` is a repository with two commits. */
const history = fc.subarray([
  "echo '* text=auto' > .gitattributes",
  "ln -s README.md link",
  'git submodule -q add "$LIBRARY" vendor',
  "git config core.ignoreCase true",
]);

/** What lies uncommitted in the workspace. */
const earlierWork = fc.array(
  fc.oneof(
    append(tracked, "mine"),
    append(fresh, "untracked"),
    append(ignored, "SECRET"),
    fc.oneof(tracked, fresh).map((path) => `${parentOf(path)} && echo staged >> ${path} && git add ${path}`),
    tracked.map((path) => `rm ${path}`),
    tracked.map((path) => `chmod +x ${path}`),
    fc.constantFrom("ln -s nowhere loose-link", "test -d vendor && echo mine >> vendor/lib.txt"),
  ),
  { maxLength: 3 },
);

const fileStep = fc.oneof(
  fc.tuple(file, text).map(([path, content]) => ({ action: "create", path, content, overwrite: true })),
  fc.constantFrom("one", "five", "nine").map((find) => ({ action: "edit", path: "src/app.js", find, replace: "new" })),
  fc.oneof(file, folder).map((path) => ({ action: "delete", path, recursive: true })),
  fc.tuple(fc.constantFrom("move", "copy"), pair).map(([action, [from, to]]) => ({ action, from, to })),
);

const shellLine = fc.oneof(
  append(file, "plan"),
  fc.tuple(fc.constantFrom("mv", "cp -r", "git mv"), pair).map(([how, [a, b]]) => `${parentOf(b)} && ${how} ${a} ${b}`),
  fc
    .tuple(fc.constantFrom("rm", "chmod +x", "ln -sf run.sh", "git checkout -q HEAD --"), file)
    .map((words) => words.join(" ")),
  fc
    .tuple(fc.constantFrom("add", "add -f", "add --chmod=+x", "rm -q", "rm -q --cached"), file)
    .map((words) => `git ${words.join(" ")}`),
  fc.constantFrom("git commit -qm own", "git commit -qam own", "git add -A && git commit -qm own"),
  fc.constantFrom(
    "git mv README.md readme.md",
    "echo docs/ >> .gitignore",
    "echo '*.txt text eol=crlf' >> .gitattributes && git add --renormalize .",
    "test -d vendor && git -C vendor checkout -q HEAD~",
    "test -d vendor && git -C vendor commit -q --allow-empty -m local",
    "git init -q nested && echo plan > nested/file",
    "git stash -q",
    "git reset -q",
  ),
);

export const tolerant = (lines) => lines.map((line) => `( ${line} ) || true`).join("\n");

/** A step that does not fit the workspace may fail, so that most plans get as far as their commit. */
const step = fc.oneof(
  { weight: 4, arbitrary: fileStep.map((each) => ({ ...each, "allow-failure": true })) },
  { weight: 5, arbitrary: shellLine.map((line) => ({ action: "execute", command: ["sh", "-c", tolerant([line])] })) },
  { weight: 1, arbitrary: fc.constant({ action: "verify" }) },
);

const rarely = fc.noBias(fc.nat(9)).map((number) => number === 0);

export const randomRun = fc.record({
  history,
  earlierWork,
  steps: fc.array(step, { minLength: 1, maxLength: 5 }),
  verifies: fc.noBias(fc.nat(3)).map(Boolean),
  commitMode: fc.constantFrom("single", "single", "per-step"),
  checkFails: rarely,
  pushFails: rarely,
});

/** For a pull request whose base has moved on, with logo.bin in Git LFS, and the submodules vendor and vendor/inner. */
const hostedLine = fc.constantFrom(
  "git merge origin/main",
  "git merge origin/main && git submodule update",
  "git checkout origin/main -- logo.bin",
  "git -C vendor fetch -q origin main && git -C vendor checkout -q FETCH_HEAD",
  "git rm -q vendor",
  "git rm -q --cached vendor && rm -rf vendor/.git vendor/inner/.git .gitmodules",
  "git mv vendor moved",
  "rm .gitmodules",
  "echo plan >> logo.bin",
  "echo plan > new.bin",
  "git lfs untrack '*.bin'",
  "git lfs track '*.txt' && echo plan > new.txt",
  "git update-index --assume-unchanged README.md && echo hidden >> README.md",
);

export const randomJob = fc.record({
  earlierWork: fc.oneof(fc.constant([]), earlierWork),
  steps: fc.array(
    fc.oneof(
      step.filter(({ action }) => action !== "verify"),
      hostedLine.map((line) => ({ action: "execute", command: tolerant([line]) })),
    ),
    { minLength: 1, maxLength: 4 },
  ),
  container: fc.boolean(),
});
