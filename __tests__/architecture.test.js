import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PROJECT } from "./support/sandbox.js";

/** The rows of the table in docs/architecture.md, top first. */
const layers = [...readFileSync(join(PROJECT, "docs/architecture.md"), "utf8").matchAll(/^\| (`\w+\/`.*?) \|/gm)].map(
  ([, row]) => row.match(/\w+/g),
);
const rankOf = (folder) => layers.findIndex((layer) => layer.includes(folder));

const files = readdirSync(join(PROJECT, "src"), { recursive: true }).filter(
  (file) => file.endsWith(".ts") && file.includes("/"),
);

test("every folder has its row", () => {
  expect([...new Set(files.map((file) => file.split("/")[0]))].sort()).toEqual(layers.flat().sort());
});

test("imports run down the table, never up or sideways", () => {
  const wrong = files.flatMap((file) => {
    const imported = [...readFileSync(join(PROJECT, "src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)];
    const [from, ...targets] = [file, ...imported.map(([, path]) => posix.join(file, "..", path))].map(
      (path) => path.split("/")[0],
    );
    return targets.filter((to) => to !== from && rankOf(to) <= rankOf(from)).map((to) => `${file} imports ${to}/`);
  });
  expect(wrong).toEqual([]);
});
