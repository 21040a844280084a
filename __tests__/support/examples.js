import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { PROJECT } from "./sandbox.js";

/** Runs each program of docs/library.md and the README from `user`, which has the package. Its comments say what it prints. */
export async function expectExamplesWork(t, user, node) {
  const pages = ["docs/library.md", "README.md"].map((page) => readFileSync(join(PROJECT, page), "utf8"));
  const examples = [...pages.join("").matchAll(/^```js\n(.*?)^```/gms)].map(([, source]) => source);
  expect(examples).toHaveLength(4);
  for (const source of examples) {
    user.write({ "example.mjs": source });
    const { code, stdout, stderr } = await t.start(node, [user.path("example.mjs")], { cwd: t.repo().dir }).done;
    expect([code, stderr, stdout.trim().split("\n")]).toEqual([0, "", source.match(/(?<=; \/\/ ).*/g)]);
  }
}
