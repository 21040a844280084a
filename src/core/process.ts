// What each way in does to its own process before a run.
import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ignoreFsError, RunError } from "./errors.js";

/**
 * Makes output wait for its reader, so that a flood cannot pile up in memory, and outlive it: a closed pipe must
 * not end a run before its rollback.
 */
export function steadyOutput(): void {
  for (const stream of [process.stdout, process.stderr]) {
    (stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(true);
    stream.on("error", () => {});
  }
}

/** Aborts at the first signal. The handlers stay, so that a second one does not cut the rollback short. */
export function cancelOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => controller.abort(new RunError("cancelled", `The run was cancelled by ${name}.`)));
  }
  return controller.signal;
}

/** The library's own script, if the process is some other program's. */
let guestScript: string | undefined;

export function runAsGuest(url: string): void {
  guestScript = fileURLToPath(url);
}

export const isGuest = (): boolean => guestScript !== undefined;

/** The bundler's own loader. What it has loaded, it never asks Node for again. */
declare const __webpack_chunk_load__: (id: number) => Promise<void>;

/** When the bundle lies in this folder, a plan or a switch of branch can replace the parts that load late. */
export async function loadBundleIfInside(folder: string): Promise<void> {
  const script = ignoreFsError(() => realpathSync(guestScript ?? process.argv[1] ?? ".")) ?? "";
  if (!script.startsWith(join(folder, "/")) || !/\/dist\/(index|cli|library)\.js$/.test(script)) return;
  const names = ignoreFsError(() => readdirSync(join(dirname(script), "lib"))) ?? [];
  const chunks = names.flatMap((name) => /^(\d+)\.index\.js$/.exec(name)?.[1] ?? []);
  await Promise.all(chunks.map((id) => __webpack_chunk_load__(Number(id))));
}

/** Does not wait for the event loop: a process that escaped a command could hold a pipe of ours for good. */
export function exitOnceFlushed(code: number): void {
  process.stdout.write("", () => process.exit(code));
}
