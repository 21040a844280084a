// Finding and ending what a run started. Linux tells all through /proc; elsewhere only process groups are known.
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { stopwatch } from "../core/duration.js";
import { ignoreFsError, systemCode } from "../core/errors.js";
import { pause } from "../core/signals.js";
import { asUser, userWith } from "./user.js";

/** Every command has this variable, so that a daemon that left its group can still be found. */
export const MARKER = "AGENT_RUN_ID";

const GRACE_MS = 2000;
const GIVE_UP_MS = GRACE_MS + 5000;
const HAS_PROC = existsSync("/proc/self/stat");

/** A process id is handed out again, so it names a process only together with that one's start. */
export interface ProcessId {
  readonly pid: number;
  readonly start?: string;
}

/** A process belongs to a tree if it is in one of the groups, has the marker or the user, or its parent belongs. */
export interface ProcessTree {
  readonly groups: readonly ProcessId[];
  /** The start of the marker's value. */
  readonly marker: string;
  readonly uid?: number;
  /** With this, only those of the user's count that began after this tick, are orphans, and have no marker at all. */
  readonly since?: number;
}

interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly start: string;
  readonly isDead: boolean;
}

const readProc = (path: string): string | undefined => ignoreFsError(() => readFileSync(`/proc/${path}`, "utf8"));
const bootId = readProc("sys/kernel/random/boot_id")?.slice(0, 8) ?? "";

function inspect(pid: number): Process | undefined {
  const stat = readProc(`${pid}/stat`);
  if (!stat) return undefined;
  const [state = "", parent, group, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  // A job container's first process reaps no orphans, so the dead can stay for good.
  const isDead = "ZX".includes(state) && Number(rest[14]) <= 1;
  return { pid, parent: Number(parent), group: Number(group), start: `${bootId}-${rest[16]}`, isDead };
}

function allProcesses(): Process[] {
  return readdirSync("/proc").flatMap((name) => (Number(name) > 1 && inspect(Number(name))) || []);
}

const ownerOf = (pid: number): number => Number(/^Uid:\s+(\d+)/m.exec(readProc(`${pid}/status`) ?? "")?.[1]);

/** The clock that tells when a process began: hundredths of a second since the boot. */
export const ticksNow = (): number => Math.round(Number.parseFloat(readProc("uptime") ?? "0") * 100);

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

export function identify(pid: number): ProcessId {
  return { pid, start: inspect(pid)?.start };
}

export function isAlive({ pid, start }: ProcessId): boolean {
  if (!HAS_PROC) return send(pid, 0);
  const found = inspect(pid);
  return found !== undefined && !found.isDead && found.start === start;
}

export function signalProcess(id: ProcessId, signal: NodeJS.Signals): void {
  if (isAlive(id)) send(id.pid, signal);
}

export function isUidInUse(uid: number): boolean {
  return allProcesses().some(({ pid }) => ignoreFsError(() => statSync(`/proc/${pid}`).uid) === uid);
}

/** What to signal: the ids of processes, or without /proc the negated ids of groups. */
export function membersOf({ groups, marker, uid, since }: ProcessTree): number[] {
  if (!HAS_PROC) return groups.map(({ pid }) => -pid).filter((group) => group < -1 && send(group, 0));
  const all = allProcesses();
  const isReused = ({ pid, start }: ProcessId): boolean =>
    start?.startsWith(bootId) === false || all.some((each) => each.pid === pid && each.start !== start);
  const ours = new Set(groups.filter((group) => !isReused(group)).map(({ pid }) => pid));
  const living = all.filter(({ isDead, pid }) => !isDead && pid !== process.pid);
  const belongs = ({ pid, parent, group, start }: Process): boolean => {
    if (ours.has(group)) return true;
    const isUsers = uid !== undefined && ownerOf(pid) === uid;
    if (isUsers && since === undefined) return true;
    // With Docker's capabilities, root cannot read another user's environment.
    const env = `\0${asUser(userWith(isUsers ? uid : undefined), () => readProc(`${pid}/environ`))}`;
    if (env.includes(`\0${MARKER}=`)) return env.includes(`\0${MARKER}=${marker}`);
    return isUsers && ownerOf(parent) !== uid && Number(start.split("-")[1]) >= (since ?? 0);
  };
  const members = new Set(living.filter(belongs).map(({ pid }) => pid));
  for (const member of members) for (const { pid, parent } of living) if (parent === member) members.add(pid);
  return [...members];
}

/** Gives them `patienceMs` to finish, asks politely, then ends them by force. Returns once none is left. */
export async function endProcesses(tree: ProcessTree, patienceMs = 0): Promise<void> {
  for (const waited = stopwatch(); waited() < patienceMs && membersOf(tree).length > 0; ) await pause(100);
  const elapsed = stopwatch();
  const asked = new Map<number, ProcessId>();
  while (elapsed() < GIVE_UP_MS) {
    // A child that was found through its parent must not get away when that parent ends first.
    const members = new Set([...membersOf(tree), ...[...asked.values()].filter(isAlive).map(({ pid }) => pid)]);
    if (members.size === 0) return;
    for (const pid of members) {
      if (elapsed() > GRACE_MS) send(pid, "SIGKILL");
      else if (!asked.has(pid)) send(pid, "SIGTERM");
      if (!asked.has(pid)) asked.set(pid, identify(pid));
    }
    await pause(15);
  }
}

/** Whether somebody else has started a git in a folder since a time, and that still runs. Undefined without /proc. */
export function hasGitAtWork(folder: string, sinceMs: number): boolean | undefined {
  if (!HAS_PROC) return undefined;
  const since = ticksNow() - (Date.now() - sinceMs) / 10 - 1;
  return allProcesses().some(({ pid, parent, start, isDead }) => {
    if (isDead || parent === process.pid || Number(start.split("-")[1]) < since) return false;
    const cwd = readProc(`${pid}/comm`) === "git\n" && ignoreFsError(() => readlinkSync(`/proc/${pid}/cwd`));
    return !!cwd && `${cwd}/`.startsWith(`${folder}/`);
  });
}
