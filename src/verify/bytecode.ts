// Python stamps its bytecode with the source's size and whole second, so what one step has left can hide an edit.
import { posix } from "node:path";
import { type CheckContext, type Tree, within } from "./project.js";

function bytecodeOf(file: string, tree: Tree): string[] {
  const cache = within(posix.dirname(file), "__pycache__");
  const names = file.endsWith(".py") ? tree.names(cache) : [];
  return names.filter((name) => name.startsWith(`${posix.basename(file, ".py")}.`)).map((name) => within(cache, name));
}

export async function dropStaleBytecode(context: CheckContext): Promise<void> {
  const stale = context.changed.flatMap((file) => bytecodeOf(file, context));
  if (stale.length > 0) await context.succeeds(["rm", "-f", "--", ...stale], ".");
}
