import { Secrets, SHORTEST_SECRET } from "../../core/secrets.js";
import { pemOf } from "../../github/tokens.js";
import type { Job } from "./job.js";
import type { Log } from "./log.js";

/** Masks secrets in the runner's log, and in all that we write ourselves. */
export class Masks {
  readonly secrets = new Secrets();

  constructor(
    private readonly log: Log,
    { input }: Job,
  ) {
    const key = input("private-key") ?? "";
    for (const value of [input("token"), key, pemOf(key)]) this.add(value, 1);
    this.add(input("model-api-key")); // A local model takes any word for a key.
  }

  add(value = "", shortest = SHORTEST_SECRET): void {
    if (value.trim().length < shortest) return;
    this.secrets.add(value);
    // The runner masks each line by itself, for the rest of the job. One such as "}" would riddle the log.
    for (const line of value.split(/[\r\n]+/)) if (line.trim().length >= SHORTEST_SECRET) this.log.mask(line.trim());
  }
}
