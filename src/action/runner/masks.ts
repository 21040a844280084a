import { Secrets, SHORTEST_SECRET } from "../../core/secrets.js";
import { pemOf } from "../../github/tokens.js";
import { secretValuesIn } from "../sandbox/environment.js";
import type { Job } from "./job.js";
import type { Log } from "./log.js";

/** Masks secrets in the runner's log, and in all that we write ourselves. */
export class Masks {
  readonly secrets = new Secrets();

  constructor(
    private readonly log: Log,
    { input, env }: Job,
  ) {
    for (const value of [input("token"), input("private-key"), pemOf(input("private-key") ?? "")]) this.add(value, 1);
    for (const value of [input("model-api-key"), ...secretValuesIn(env)]) this.add(value);
  }

  add(value = "", shortest = SHORTEST_SECRET): void {
    if (value.trim().length < shortest) return;
    this.secrets.add(value);
    // The runner masks each line by itself, and a line such as "}" would riddle the log.
    for (const line of value.split(/[\r\n]+/)) {
      if (line.trim().length >= Math.min(value.trim().length, SHORTEST_SECRET)) this.log.mask(line.trim());
    }
  }
}
