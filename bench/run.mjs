// `npm run bench [group …]` prints the table of docs/performance.md.
import { Sandbox } from "../__tests__/support/sandbox.js";
import * as action from "./action.mjs";
import * as engine from "./engine.mjs";
import * as size from "./size.mjs";

const GROUPS = { start: engine.start, ...engine, ...action, ...size };
const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in GROUPS));
if (unknown.length > 0) {
  console.error(`There is no group ${unknown}. The groups are: ${Object.keys(GROUPS).join(", ")}.`);
  process.exit(2);
}

console.log("| What | Time | Against | Its time | Ratio | Peak memory |\n|---|--:|---|--:|--:|--:|");
for (const name of wanted.length > 0 ? wanted : Object.keys(GROUPS)) {
  const sandbox = new Sandbox();
  try {
    for await (const line of GROUPS[name](sandbox)) console.log(line);
  } finally {
    await sandbox.close();
  }
}
