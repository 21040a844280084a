import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Writes the library's type declarations into `folder`: its own, and those that they import. */
export function writeDeclarations(folder) {
  const all = mkdtempSync(join(tmpdir(), "agent-run-types-"));
  try {
    execFileSync("tsc", ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", all], { stdio: "inherit" });
    const needed = new Set(["library/index.d.ts"]);
    for (const file of needed) {
      cpSync(join(all, "src", file), join(folder, file));
      const imports = readFileSync(join(folder, file), "utf8").matchAll(/"(\.[^"]+)\.js"/g);
      for (const [, path] of imports) needed.add(join(file, "..", `${path}.d.ts`));
    }
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}
