// How the runner reads what a step prints, and the files that it writes.
const COMMANDS =
  /^(add-(mask|path)|(add|remove)-matcher|set-(env|output)|save-state|stop-commands|(end)?group|echo|debug|notice|warning|error)$/i;
// The new form begins a line, after any blanks. The old form counts anywhere in a line.
const COMMAND_FORMS = [/^\s*::([^ ]*?)(?: (.*?))?::(.*)$/s, /##\[([^ \]]*)(?: ([^\]]*))?\](.*)$/s];

/** A secret as it is, and the parts of its base64 that do not depend on the bytes around it. */
export function formsOf(secret) {
  const bytes = Buffer.from(secret);
  const inBase64 = [0, 1, 2].map((skip) => bytes.toString("base64", skip, bytes.length - ((bytes.length - skip) % 3)));
  return [secret, ...inBase64.filter((form) => form.length >= 8)];
}

/** One job's log. It hides only what the Action asks it to hide: a token may come from anywhere, not just from `secrets`. */
export class JobLog {
  text = "";
  /** `{ name, properties, data }` for each workflow command that took effect. */
  commands = [];
  #masks = new Set();

  mask(text) {
    return [...this.#masks].reduce((masked, secret) => masked.replaceAll(secret, "***"), text);
  }

  /** Takes one stream at a time, since the runner keeps no order between them: `stop-commands` on one does not cover the other. */
  read(stream) {
    let resumeWord;
    for (const line of stream.split(/\r\n|\r|\n/)) {
      const isKnown = (match) => match && (COMMANDS.test(match[1]) || match[1] === resumeWord);
      const [, name, properties = "", escaped] = COMMAND_FORMS.map((form) => form.exec(line)).find(isKnown) ?? [];
      if (resumeWord && name === resumeWord) resumeWord = undefined;
      else if (resumeWord || !name) this.text += `${this.mask(line)}\n`;
      else {
        const data = escaped.replace(/%(0D|0A|25)/g, decodeURIComponent);
        this.commands.push({ name: name.toLowerCase(), properties, data });
        if (name === "stop-commands") resumeWord = data;
        else if (name === "add-mask") this.#addMask(data);
        else if (name !== "debug") this.text += `[${name}] ${this.mask(data)}\n`;
      }
    }
  }

  #addMask(secret) {
    const parts = [secret, ...secret.split(/[\r\n]+/)].map((part) => part.trim()).filter(Boolean);
    for (const form of parts.flatMap(formsOf)) this.#masks.add(form);
  }
}

/** The `name=value` and `name<<END` entries of GITHUB_OUTPUT, GITHUB_STATE or GITHUB_ENV. */
export function parseCommandFile(text) {
  const entries = text.matchAll(/^([^=\n]+?)(?:=(.*)|<<(.+)\n(?:([\s\S]*?)\n)??\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block ?? ""]));
}
