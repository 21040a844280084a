import { RunError } from "./errors.js";

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const DURATION_PATTERN = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/;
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

/** Returns a function that gives the milliseconds since this call. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round(performance.now() - start);
}

/** Waits, or rejects with the signal's reason. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

/** The wait after the nth failed try: 1 s, 2 s, 4 s and so on. */
export function backoffMs(failures: number): number {
  return Math.min(1000 * 2 ** (failures - 1), LONGEST_TIMER_MS);
}

/** Aborts with `signal`, or when the time is up. `clear` takes the limit away. */
export function withTimeout(signal: AbortSignal, ms: number): { signal: AbortSignal; clear(): void } {
  const limit = new AbortController();
  const tooLong = `The run was stopped after ${formatDuration(ms)}. Raise timeout, or split the plan.`;
  const timer = setTimeout(() => limit.abort(new RunError("timeout", tooLong)), ms).unref();
  return { signal: AbortSignal.any([signal, limit.signal]), clear: () => clearTimeout(timer) };
}

/** Aborts `ms` after `signal` has, unless `release` is called first. */
export function following(signal: AbortSignal, ms = 0): { signal: AbortSignal; release(): void } {
  const own = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const start = (): void => {
    timer = setTimeout(() => own.abort(signal.reason), ms).unref();
  };
  if (signal.aborted) start();
  signal.addEventListener("abort", start, { once: true });
  const release = (): void => {
    signal.removeEventListener("abort", start);
    clearTimeout(timer);
  };
  return { signal: own.signal, release };
}

/** Aborts with any of these, whatever their reasons are, as a run that is cancelled. */
export function cancelledBy(...signals: (AbortSignal | undefined)[]): { signal: AbortSignal; release(): void } {
  const [own, listening] = [new AbortController(), new AbortController()];
  const cancel = (): void => own.abort(new RunError("cancelled", "The call was cancelled."));
  for (const signal of signals) {
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel, { signal: listening.signal });
  }
  return { signal: own.signal, release: () => listening.abort() };
}
