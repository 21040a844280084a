import { setTimeout as sleep } from "node:timers/promises";

const numbered = (count, name) =>
  Array.from({ length: count }, (_, at) => [name(at), `// File ${at}\n${"text\n".repeat(20)}`]);

/** As a clone is: packed, and with a fresh index. It has one changed and one untracked file, so that git has something to stash. */
export async function workspace(t, tracked, ignored = 0) {
  const repo = t.repo({
    ".gitignore": "node_modules/\n",
    "a.txt": "one\n",
    ...Object.fromEntries(numbered(tracked, (at) => `src/${at % 500}/${at}.js`)),
  });
  repo.write(Object.fromEntries(numbered(ignored, (at) => `node_modules/${at % 1000}/${at}.js`)));
  await sleep(1100); // Git distrusts the files of the second in which it wrote its index.
  repo.sh(
    "git gc -q && git update-index -q --really-refresh && touch .git/index && echo two >> a.txt && echo idea > notes.txt; sync",
  );
  return repo;
}
