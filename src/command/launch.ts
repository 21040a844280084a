import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Exit, type Spec, SUPERVISOR_SCRIPT } from "./supervisor.js";

export type StreamName = "stdout" | "stderr";

export interface Launched {
  /** The command's process id, which is also its group's; undefined if it never started. */
  readonly started: Promise<number | undefined>;
  readonly ended: Promise<Exit>;
  /** Its output has closed. That is later than `ended` if it left a child behind. */
  readonly closed: Promise<void>;
}

function deferred<T>(): { readonly promise: Promise<T>; readonly resolve: (value: T) => void } {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

let launches = 0;

/** Starts a command under the supervisor. `folder` is private, and takes the files that the supervisor reads. */
export function launch(spec: Spec, folder: string, onOutput: (stream: StreamName, chunk: Buffer) => void): Launched {
  const script = join(folder, "supervisor.cjs");
  const specFile = join(folder, `command-${++launches}.json`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(script)) writeFileSync(script, SUPERVISOR_SCRIPT);
  writeFileSync(specFile, JSON.stringify(spec), { mode: 0o600 });

  const started = deferred<number | undefined>();
  const ended = deferred<Exit>();
  const stdline = (line: string): void => {
    const kind = line.slice(0, line.indexOf(" "));
    const data = line.slice(kind.length + 1);
    if (kind === "started") started.resolve(Number(data));
    else if (kind === "ended") ended.resolve(JSON.parse(data));
    else if (kind === "stdout" || kind === "stderr") onOutput(kind, Buffer.from(data, "base64"));
  };
  // The first parameter is parsed as a command line, hence the quotes.
  const supervisor = import("@actions/exec").then(({ exec }) =>
    exec(`"${process.execPath}"`, [script, specFile], {
      cwd: "/",
      env: {},
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdline, stderr: (chunk) => onOutput("stderr", chunk) },
    }),
  );
  const close = (): void => {
    started.resolve(undefined);
    ended.resolve({ signal: "SIGKILL" }); // The supervisor survives all other signals, and reports before it exits.
  };
  return { started: started.promise, ended: ended.promise, closed: supervisor.then(close, close) };
}
