// V8 lets large strings and buffers pile up until it has several times what it needs. That would be our peak memory.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MAX_GARBAGE = 16 * 1024 * 1024;

let garbage = 0;

/** Tells of bytes that are no longer needed. Once they add up, they are collected. */
export function doneWith(bytes: number): void {
  garbage += bytes;
  if (garbage < MAX_GARBAGE) return;
  garbage = 0;
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}
