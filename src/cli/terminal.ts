// What the command line prints: progress to standard error, and the result.

import { styleText } from "node:util";
import { formatDuration, stopwatch } from "../core/duration.js";
import { messageOf } from "../core/errors.js";
import type { RunEvent } from "../core/events.js";
import { isShown, type RunResult } from "../core/result.js";
import { cutMiddle, shorten } from "../core/text.js";
import { readPatchStart } from "../engine/result-folder.js";
import { readablePatch } from "../report/patch-text.js";
import { type Paint, paintDiff, resultText, stepLine, unpainted, withoutControls } from "../report/terminal.js";
import { stepName } from "../report/wording.js";

const CLEAR_LINE = "\r\x1b[K";
const isRich = (stream: NodeJS.WriteStream): boolean => !!stream.isTTY && process.env.TERM !== "dumb";
const paintFor = (stream: NodeJS.WriteStream): Paint =>
  isRich(stream) && !process.env.NO_COLOR ? (style, text) => styleText(style, text) : unpainted;

export class Terminal {
  readonly #stream = process.stderr;
  readonly #paint = paintFor(process.stderr);
  /** What is running. Its name is printed for good once it has output. */
  #doing: { readonly name: string; readonly elapsed: () => number; isAnnounced: boolean } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isLive = false;
  #isMidLine = false;
  #discarded: string | undefined;

  constructor(private readonly wantsJson: boolean) {}

  readonly onEvent = (event: RunEvent): void => {
    if (event.type === "step-started") {
      this.#begin(`${event.index + 1}. ${stepName(event.step)}`, event.mayBeSlow);
    } else if (event.type === "activity") {
      this.#begin(event.title, true);
    } else if (event.type === "output") {
      this.#output(event.text);
    } else if (event.type === "discarded") {
      this.#discarded = event.patch;
    } else {
      const { output } = event.step;
      if (output !== undefined) this.#output(withoutControls(cutMiddle([output].flat().join("\n"), 20_000)));
      this.#end();
      this.#line(stepLine(event.step, event.index + 1, this.#paint));
    }
  };

  /** For an answer that is no run's result. */
  show(data: object, text: (paint: Paint) => string): void {
    process.stdout.write(this.wantsJson ? `${JSON.stringify(data, null, 2)}\n` : text(paintFor(process.stdout)));
  }

  /** `outcome` stands in for the status's own words. No fault in telling of a run changes its exit code. */
  finish(result: RunResult, outcome?: string): void {
    try {
      this.#finish(result, outcome);
    } catch (error) {
      process.stderr.write(
        `warning: The status is ${result.status}. The rest could not be shown: ${messageOf(error)}\n`,
      );
    }
  }

  #finish(result: RunResult, outcome: string | undefined): void {
    this.#end();
    const stream = this.wantsJson || result.status === "refused" ? process.stderr : process.stdout;
    const paint = paintFor(stream);
    if (isShown(result) && this.#discarded && !this.wantsJson) {
      stream.write(paintDiff(readablePatch(readPatchStart(this.#discarded)), paint));
    }
    stream.write(resultText(result, paint, outcome));
    if (this.wantsJson) process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
  }

  #begin(name: string, mayBeSlow: boolean): void {
    this.#end();
    this.#doing = { name: withoutControls(name), elapsed: stopwatch(), isAnnounced: false };
    if (isRich(this.#stream)) this.#timer = setInterval(() => this.#drawLiveLine(), 100).unref();
    else if (mayBeSlow) this.#announce();
  }

  #end(): void {
    clearInterval(this.#timer);
    this.#write(this.#isMidLine ? "\n" : "");
    this.#doing = undefined;
  }

  #announce(): void {
    if (!this.#doing || this.#doing.isAnnounced) return;
    this.#doing.isAnnounced = true;
    this.#line(`${this.#paint("cyan", "▸")} ${this.#doing.name}`);
  }

  #output(text: string): void {
    this.#announce();
    this.#write(text);
  }

  #line(text: string): void {
    this.#write(`${this.#isMidLine ? "\n" : ""}${text}\n`);
  }

  #write(text: string): void {
    if (this.#isLive || text) this.#stream.write((this.#isLive ? CLEAR_LINE : "") + text);
    this.#isLive = false;
    if (text) this.#isMidLine = !text.endsWith("\n");
  }

  #drawLiveLine(): void {
    if (!this.#doing || this.#isMidLine) return;
    const name = shorten(this.#doing.name, Math.max(10, (this.#stream.columns || 80) - 20));
    this.#stream.write(
      `${CLEAR_LINE}${this.#paint("cyan", "…")} ${name} ${this.#paint("dim", formatDuration(this.#doing.elapsed()))}`,
    );
    this.#isLive = true;
  }
}
