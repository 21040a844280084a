// Python stamps its bytecode with the source's size and whole second, so what one step has left can hide an edit.
import { posix } from "node:path";
import { type Tree, type Workshop, within } from "./project.js";

function bytecodeOf(file: string, tree: Tree): string[] {
  const cache = within(posix.dirname(file), "__pycache__");
  const names = file.endsWith(".py") ? tree.names(cache) : [];
  return names.filter((name) => name.startsWith(`${posix.basename(file, ".py")}.`)).map((name) => within(cache, name));
}

export async function dropStaleBytecode(workshop: Workshop): Promise<void> {
  const stale = workshop.changed.flatMap((file) => bytecodeOf(file, workshop));
  if (stale.length > 0) await workshop.succeeds(["rm", "-f", "--", ...stale], ".");
}
