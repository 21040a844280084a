import { StringDecoder } from "node:string_decoder";

const MASK = "***";

/** A shorter value, such as "postgres", would be found in harmless text. */
export const SHORTEST_SECRET = 12;

/** Longer patterns with a choice at each character exhaust the stack of the regular expression compiler. */
const LONGEST_WRAPPED = 1500;

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const withoutBreaks = (text: string): string => text.replace(/[\r\n]/g, "");

/** What the base64 of any text that holds the secret contains, for each of the three alignments. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2]
    .map((skip) => bytes.toString("base64", skip, bytes.length - ((bytes.length - skip) % 3)))
    .filter((form) => form.length >= 8);
}

/** A secret of several lines, such as a key, is known by each line that could be no other text. */
function partsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  const telling = lines.filter((line) => line.length >= 2 * SHORTEST_SECRET && !line.startsWith("-----"));
  return lines.length > 1 && telling.length > 0 ? telling : [secret];
}

/** Takes a stream in chunks, and holds back an end that the next chunk could turn into a secret. */
export interface MaskedStream {
  write(chunk: Buffer): string;
  end(): string;
}

/** The secrets that a run knows of, in the forms that they take in output. */
export class Secrets {
  /** Each form without line breaks, by the source of the pattern that finds it. */
  readonly #forms = new Map<string, string>();
  #pattern: RegExp | undefined;
  #longest = 0;

  get isEmpty(): boolean {
    return this.#pattern === undefined;
  }

  add(value: string): void {
    const secret = value.trim();
    if (!secret) return;
    for (const part of partsOf(secret)) {
      const bytesOf = (encoding: BufferEncoding): string => Buffer.from(part, encoding).toString("latin1");
      const escaped = [JSON.stringify(part).slice(1, -1), encodeURIComponent(part.toWellFormed())];
      for (const form of [part, ...escaped, bytesOf("utf8"), bytesOf("utf16le").replace(/\0$/, "")]) {
        this.#forms.set(escapeRegExp(form), withoutBreaks(form));
      }
      for (const form of base64Forms(part)) {
        // The base64 tool wraps its lines.
        const gap = form.length > LONGEST_WRAPPED ? "" : "[\\r\\n]{0,2}";
        this.#forms.set([...form].map(escapeRegExp).join(gap), form);
      }
    }
    const longestFirst = [...this.#forms].sort(([, a], [, b]) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(([source]) => source).join("|"), "g");
    this.#longest = longestFirst[0]?.[1].length ?? 0;
  }

  mask(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, MASK) : text;
  }

  /** A copy of plain data with every string in it masked. */
  maskAll<T>(data: T): T {
    if (this.isEmpty) return data;
    return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? this.mask(value) : value)));
  }

  /** Returns a function that takes a stream's chunks, and adds to `found` each form of a secret that they hold. */
  finder(found: Set<string>): (chunk: Buffer) => void {
    let overlap = "";
    return (chunk) => {
      const text = overlap + chunk.toString("latin1");
      for (const match of (this.#pattern && text.match(this.#pattern)) ?? []) found.add(withoutBreaks(match));
      overlap = text.slice(this.#unsettledFrom(text));
    };
  }

  stream(encoding: "utf8" | "latin1" = "utf8"): MaskedStream {
    const decoder = new StringDecoder(encoding);
    let held = "";
    return {
      write: (chunk) => {
        const text = this.mask(held + decoder.write(chunk));
        const from = this.#unsettledFrom(text);
        held = text.slice(from);
        return text.slice(0, from);
      },
      end: () => {
        const text = this.mask(held + decoder.end());
        held = "";
        return text;
      },
    };
  }

  /** Where the longest end of `text` begins that is also the start of a secret. */
  #unsettledFrom(text: string): number {
    const reach = Math.max(0, text.length - 3 * this.#longest);
    const end = withoutBreaks(text.slice(reach));
    let length = 0;
    for (const form of this.#forms.values()) {
      let at = end.indexOf(form.charAt(0), end.length - form.length + 1);
      while (at >= 0 && !form.startsWith(end.slice(at))) at = end.indexOf(form.charAt(0), at + 1);
      if (at >= 0) length = Math.max(length, end.length - at);
    }
    let from = text.length;
    while (length > 0) if (!"\r\n".includes(text.charAt(--from))) length--;
    return from;
  }
}
