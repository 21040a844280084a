// Builds dist/ and plan.schema.json from src/.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { writeDeclarations } from "./declarations.mjs";
import { writeEntryPoints } from "./entry-points.mjs";

rmSync("dist", { recursive: true, force: true });
execFileSync("ncc", ["build", "src/entry.ts", "-o", "dist/lib", "--no-cache", "--quiet", "--license", "licenses.txt"], {
  stdio: "inherit",
});
// V8 compiles a function in parentheses at once, but reads an arrow function twice: to find its end, and when it is
// called. For the wrappers around modules, that second pass is a tenth of a small run.
for (const name of readdirSync("dist/lib").filter((each) => each.endsWith(".js"))) {
  const code = readFileSync(`dist/lib/${name}`, "utf8");
  writeFileSync(`dist/lib/${name}`, code.replace(/^\/\*{3}\/ \(\((.*)\) => \{$/gm, "/***/ (function ($1) {"));
}
writeDeclarations("dist/types");
writeEntryPoints("dist", "./lib/index.js");
writeFileSync("plan.schema.json", execFileSync(process.execPath, ["dist/cli.js", "schema"]));
