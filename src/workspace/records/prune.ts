// Keeps the records within their time and their room.
import { join } from "node:path";
import { kindOf, lstatOrNone, namesIfAny } from "../disk.js";
import type { ByteStore } from "./byte-store.js";
import type { GitState, Header, Role, RunChange, Stored } from "./format.js";
import { eachRow, storedOf } from "./listing.js";
import { listRecords, patchOf, type Records } from "./records.js";

const MIB = 1024 * 1024;
/** On top of the checkpoint-budget. */
export const SPARE_BYTES = 256 * MIB;
/** Small records keep this much, so that one that is larger than all the room does not push them out. */
const LEAST_FOR_OLDER = 32 * MIB;
/** A record may last this much longer, so that not each new one has to look through them all. */
const SLACK_MS = 3_600_000;

/** A record can lose such a file, and keep the rest. */
export const isLarge = ({ size }: Stored): boolean => size >= 16 * MIB;

type Needs = Record<Role | "own" | "large", Stored[]>;

/** Less what is under a listing that is `live` already. */
function needsOf(bytes: ByteStore, { rows, git, gitAfter, change }: Header, live: ReadonlyMap<string, number>): Needs {
  const indexes = [git, gitAfter].map((state) => bytes.readJson<GitState>(state)?.index);
  const sides = bytes.readJson<RunChange>(change)?.files.flatMap(({ before, after }) => [before, after]) ?? [];
  const own = [rows, git, gitAfter, change, ...indexes, ...sides].filter((stored) => !!stored);
  const needs: Needs = { own, large: [], made: [], objects: [] };
  eachRow(bytes, rows, ({ row, role }) => {
    const stored = storedOf(row);
    if (stored) needs[kindOf(row[1]) === "folder" ? "own" : (role ?? (isLarge(stored) ? "large" : "own"))].push(stored);
    return !!stored && !live.has(stored.oid);
  });
  return needs;
}

function patchSizes({ folder }: Records): Map<string, number> {
  const patches = join(folder, "patches");
  return new Map(namesIfAny(patches).map((name) => [join(patches, name), lstatOrNone(join(patches, name))?.size ?? 0]));
}

/** A run leaves its entry until its time is up, so that no older one is taken for the last. */
function letGo(records: Records, header: Header): void {
  if (header.kind !== "run" || header.until < Date.now()) records.drop(header);
  else records.replace({ ...header, change: undefined, obstacle: "its files had to make room for newer records" });
}

/** Room goes to the records, newest first, then to their large files and the objects that git has let go, and last to packages. */
export function prune(records: Records): void {
  const { bytes } = records;
  const patches = patchSizes(records);
  const size = [...patches.values()].reduce((sum, each) => sum + each, bytes.size);
  if (size <= records.budget + SPARE_BYTES && (records.oldest?.until ?? 0) > Date.now() - SLACK_MS) return;

  const all = listRecords(records.folder);
  // One run can leave several, and has just named them all.
  const isNewest = (header: Header): boolean => {
    const last = all.find(({ kind }) => kind === header.kind);
    return last === header || (!!header.run && header.run === last?.run);
  };
  const newest = all.filter(isNewest);
  const older = all.filter((header) => !newest.includes(header));
  const limit = all.reduce((most, { budget }) => Math.max(most, budget), 0) + SPARE_BYTES;
  let room = size > limit ? (limit * 15) / 16 : Number.POSITIVE_INFINITY;
  const live = new Map<string, number>();
  const take = (needed: readonly Stored[], beside: number, isSure: boolean): boolean => {
    const fresh = [...new Map(needed.map((stored) => [stored.oid, stored])).values()].filter(
      ({ oid }) => !live.has(oid),
    );
    const cost = fresh.reduce((sum, stored) => sum + bytes.costOf(stored), beside);
    if (!isSure && cost > Math.max(room, 0)) return false;
    room -= cost;
    for (const { oid, size } of fresh) live.set(oid, size);
    return true;
  };
  const kept: Needs[] = [];
  const keeps = (header: Header, isSure: boolean): boolean => {
    const needs = needsOf(bytes, header, live);
    return (
      take(
        isSure ? [...needs.own, ...needs.large] : needs.own,
        patches.get(patchOf(records.folder, header.id)) ?? 0,
        isSure,
      ) && kept.push(needs) > 0
    );
  };
  for (const header of newest) keeps(header, true);
  room = Math.max(room, LEAST_FOR_OLDER);
  for (const header of older) if (header.until < Date.now() || !keeps(header, false)) letGo(records, header);
  for (const stored of kept.flatMap(({ large }) => large)) take([stored], 0, false);
  for (const stored of kept.flatMap(({ objects }) => objects).sort((a, b) => a.size - b.size)) take([stored], 0, false);
  for (const stored of kept.flatMap(({ made }) => made)) take([stored], 0, false);
  const checkpoint = newest.find(({ kind }) => kind === "checkpoint");
  if (checkpoint && size > limit) records.replace({ ...checkpoint, mayLack: true });
  bytes.keepOnly(live);
}
