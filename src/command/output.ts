import type { MaskedStream, Secrets } from "../core/secrets.js";
import { Capture } from "./capture.js";

export const KEPT_OF_EACH_END = 32 * 1024;

/** One stream of a command: masked, handed on as it comes, and kept by its two ends. */
export class Output {
  readonly #masked: MaskedStream;
  readonly #readable: MaskedStream;
  readonly #kept = new Capture(KEPT_OF_EACH_END);

  constructor(
    secrets: Secrets,
    private readonly onText: (text: string) => void,
    private readonly onReadable?: (text: string) => void,
  ) {
    this.#masked = secrets.stream();
    this.#readable = secrets.long.stream();
  }

  write(chunk: Buffer): void {
    this.#pass(this.#masked.write(chunk));
    this.onReadable?.(this.#readable.write(chunk));
  }

  /** Returns what was kept. */
  end(): string {
    this.#pass(this.#masked.end());
    this.onReadable?.(this.#readable.end());
    return this.#kept.toString();
  }

  #pass(text: string): void {
    if (!text) return;
    this.#kept.add(text);
    this.onText(text);
  }
}
