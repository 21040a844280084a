import { plural } from "./text.js";

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const DURATION_PATTERN = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/;
export const DURATION_FORMS = "a number of seconds, or a duration such as 500ms, 90s, 10m or 1h";

/** In milliseconds; undefined for what is no duration, or is zero. */
export function parseDuration(given: string | number): number | undefined {
  const [, amount, unit = "s"] = DURATION_PATTERN.exec(String(given).trim()) ?? [];
  const ms = Number(amount) * (UNIT_MS[unit] ?? 0);
  return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_TIMER_MS) : undefined;
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ""}`;
}

const AGES = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

/** "3 days ago" */
export function formatAge(ms: number): string {
  const [unit, length] = AGES.find(([, each]) => ms >= each) ?? AGES[3];
  return `${plural(Math.max(0, Math.floor(ms / length)), unit)} ago`;
}

/** Returns a function that gives the milliseconds since this call. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round(performance.now() - start);
}

/** The wait after the nth failed try: 1 s, 2 s, 4 s and so on. */
export function backoffMs(failures: number): number {
  return Math.min(1000 * 2 ** (failures - 1), LONGEST_TIMER_MS);
}
