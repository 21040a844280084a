/** Keeps the start and the end of a stream, however long it is. */
export class Capture {
  #head: Buffer | undefined;
  readonly #tail: Buffer[] = [];
  #tailSize = 0;
  #total = 0;

  /** `keep` is the number of bytes kept of each end. */
  constructor(private readonly keep: number) {}

  add(text: string): void {
    const bytes = Buffer.from(text);
    this.#total += bytes.length;
    this.#tail.push(bytes);
    this.#tailSize += bytes.length;
    if (this.#total <= 2 * this.keep) return;
    this.#head ??= Buffer.concat(this.#tail, this.keep);
    while (this.#tailSize - (this.#tail[0]?.length ?? 0) >= this.keep) {
      this.#tailSize -= this.#tail.shift()?.length ?? 0;
    }
  }

  toString(): string {
    const tail = Buffer.concat(this.#tail);
    if (!this.#head) return tail.toString();
    return `${this.#head}\n[… ${this.#total - 2 * this.keep} bytes left out …]\n${tail.subarray(-this.keep)}`;
  }
}
