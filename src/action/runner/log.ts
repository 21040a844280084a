// The job's log. The runner obeys commands anywhere in what a step prints, so foreign text is printed only while
// they are switched off.
import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { RunEvent } from "../../core/events.js";
import { shorten } from "../../core/text.js";
import { stepLine, unpainted } from "../../report/terminal.js";
import { stepName } from "../../report/wording.js";

const LONGEST_ANNOTATION = 4000;

export class Log {
  /** The word that switches commands on again, while they are off. */
  #resumeWord: string | undefined;
  #isMidLine = false;
  #isInGroup = false;

  readonly onEvent = (event: RunEvent): void => {
    if (event.type === "step-started") this.group(`${event.index + 1}. ${stepName(event.step)}`);
    else if (event.type === "activity") this.group(event.title);
    else if (event.type === "output") this.text(event.text);
    else if (event.type === "step-finished") {
      const { output } = event.step;
      if (output !== undefined) this.text(shorten([output].flat().join("\n"), 100_000));
      this.group(undefined);
      this.text(`${stepLine(event.step, event.index + 1, unpainted)}\n`);
    }
  };

  text(text: string): void {
    if (!text) return;
    if (!this.#resumeWord) {
      this.#resumeWord = randomUUID();
      process.stdout.write(`::stop-commands::${this.#resumeWord}\n`);
    }
    process.stdout.write(text);
    this.#isMidLine = !text.endsWith("\n");
  }

  /** Ends the open group, and starts one with this title if there is one. */
  group(title: string | undefined): void {
    this.resume();
    if (this.#isInGroup) core.endGroup();
    if (title) core.startGroup(title);
    this.#isInGroup = !!title;
  }

  mask(secret: string): void {
    this.resume();
    core.setSecret(secret);
  }

  annotate(level: "warning" | "error", message: string): void {
    this.resume();
    (level === "error" ? core.error : core.warning)(shorten(message, LONGEST_ANNOTATION), { title: "agent-run" });
  }

  resume(): void {
    if (this.#resumeWord) process.stdout.write(`${this.#isMidLine ? "\n" : ""}::${this.#resumeWord}::\n`);
    this.#resumeWord = undefined;
    this.#isMidLine = false;
  }
}
