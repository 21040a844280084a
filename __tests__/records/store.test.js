// How long records last, and how much room they take.
import { randomBytes } from "node:crypto";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, vi } from "vitest";
import { rowOf } from "../../src/workspace/records/listing.js";
import { withRecords } from "../../src/workspace/records/open.js";
import { listRecords, recordsFolderIn } from "../../src/workspace/records/records.js";
import { test } from "../support/cases.js";
import { recordsIn } from "../support/records.js";
import { create } from "../support/transaction.js";

const MIB = 1 << 20;
const DAY_MS = 86_400_000;
afterEach(() => vi.useRealTimers());

/** A store with about `room` MiB in all. `add` records files, as `[size in MiB, role]`. */
function storeWith(t, room) {
  const storeDir = t.folder("store");
  const placeWith = (mib) => ({ storeDir, hashSize: 20, budgetBytes: (mib - 256) * MIB, made: [] });
  const add = (title, files, { kind = "discarded", mib = room } = {}) =>
    withRecords(placeWith(mib), (records) => {
      const stored = files.map(([size]) => records.bytes.put([Buffer.alloc(size * MIB, randomBytes(16))]));
      const rows = stored.map((each, at) => rowOf(`${at}`, { mode: 0o100644, size: each.size }, each, files[at][1]));
      records.add({ kind, title, files: rows.length, rows: records.bytes.putJson(rows) });
      return stored;
    });
  return {
    add,
    folder: recordsFolderIn(storeDir),
    titles: () => listRecords(recordsFolderIn(storeDir)).map(({ title }) => title),
    has: (all) => withRecords(placeWith(room), ({ bytes }) => all.map((stored) => bytes.isSound(stored))),
  };
}

test("packages make room first, and the rest of their record stays", async ({ t }) => {
  const { add, titles, has } = storeWith(t, 256);
  const first = await add("first", [[0.01], [150, "made"]]);
  const second = await add("second", [[150]]);
  expect([titles(), await has([...first, ...second])]).toEqual([
    ["second", "first"],
    [true, false, true],
  ]);
});

test("a file that is larger than all the room stays while its record is the newest, and pushes no small one out", async ({
  t,
}) => {
  const { add, titles, has } = storeWith(t, 256);
  const typed = await add("typed", [[0.01]]);
  typed.push(...(await add("huge", [[0.01], [260]])));
  expect(titles()).toEqual(["huge", "typed"]);
  await add("next", [[0.01]]);
  expect([titles(), await has(typed)]).toEqual([
    ["next", "huge", "typed"],
    [true, true, false],
  ]);
});

test("a smaller budget drops nothing older", async ({ t }) => {
  const { add, titles } = storeWith(t, 512);
  await add("large", [[260]]);
  await add("small", [[0.01]], { mib: 256 });
  expect(titles()).toEqual(["small", "large"]);
});

test("after 14 days only the newest of each kind is left, and the pack has shrunk to that", async ({ t }) => {
  const { add, titles, has, folder } = storeWith(t, 256);
  await add("old", [[0.9]]);
  const kept = await add("checkpoint", [[0.1]], { kind: "checkpoint" });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 13 * DAY_MS });
  kept.push(...(await add("recent", [[0.1]])));
  expect(titles()).toHaveLength(3);
  vi.setSystemTime(Date.now() + 2 * DAY_MS);
  await add("new", []);
  expect([titles(), await has(kept)]).toEqual([
    ["new", "recent", "checkpoint"],
    [true, true],
  ]);
  expect(statSync(join(folder, "pack-1")).size).toBeLessThan(0.3 * MIB);
});

test("what a killed writer has left is passed over", async ({ t }) => {
  const { add, has, folder } = storeWith(t, 256);
  const first = await add("first", [[0.01]]);
  for (const name of ["pack-0", "index-0", "pack-1", "draft", "lock.999999999.x.0"])
    writeFileSync(join(folder, name), "half", { flag: "a" });
  expect(await has([...first, ...(await add("second", [[0.01]]))])).toEqual([true, true]);
  expect(
    readdirSync(folder)
      .filter((name) => !name.endsWith(".json"))
      .sort(),
  ).toEqual(["index-0", "pack-0"]);
});

test("checkpoints that are taken at once are all whole, and share their bytes", async ({ t }) => {
  const repo = t.repo();
  repo.write({ small: randomBytes(MIB / 2), large: randomBytes(2 * MIB) });
  const ends = await Promise.all([1, 2, 3, 4].map(() => t.cli(["checkpoint"], { cwd: repo.dir })));
  const { log, restores, run } = recordsIn(t, repo);
  expect([ends.map(({ code }) => code), (await log()).length]).toEqual([[0, 0, 0, 0], 4]);
  for (const entry of await log()) {
    await run([
      { action: "delete", path: "small" },
      { ...create("large"), overwrite: true },
    ]);
    await restores(entry);
  }
  expect(Number.parseInt(repo.sh("du -sk .git/agent-run"), 10)).toBeLessThan(3 * 1024);
});
