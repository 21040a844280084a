import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBytes, toBytes } from "../../src/core/bytes.js";
import { Secrets } from "../../src/core/secrets.js";
import { shorten } from "../../src/core/text.js";

const TOKEN = `made-up_${"0123456789abcdef".repeat(8)}/+é`;
const secrets = new Secrets();
secrets.add(TOKEN);

const wrapped = (text) => text.replace(/.{76}/g, "$&\n");

test.for([
  ["as it is", TOKEN],
  ["in a URL", encodeURIComponent(TOKEN)],
  ...[0, 1, 2].map((before) => [
    `in wrapped base64, after ${before} bytes`,
    wrapped(Buffer.from("x".repeat(before) + TOKEN).toString("base64")),
  ]),
])("a secret is masked %s, wherever the chunks are cut", ([, form]) => {
  const bytes = Buffer.from(`before ${form} after`);
  fc.assert(
    fc.property(fc.array(fc.nat(bytes.length), { maxLength: 6 }), (cuts) => {
      const stream = secrets.stream();
      const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length];
      const text =
        ends
          .slice(1)
          .map((end, at) => stream.write(bytes.subarray(ends[at], end)))
          .join("") + stream.end();
      expect(text).toMatch(/^before .{0,4}\*\*\*.{0,4} after$/s);
    }),
    { seed: 9, numRuns: 100 },
  );
});

test("output that could start no secret is handed on at once", () => {
  expect(secrets.stream().write(Buffer.from("Listening on port 80\n"))).toBe("Listening on port 80\n");
});

test("a key is known by its lines, but not by those that every key has", () => {
  const key = new Secrets();
  key.add(`-----BEGIN RSA PRIVATE KEY-----\n${"Qk".repeat(32)}\n-----END RSA PRIVATE KEY-----`);
  expect(key.mask(`-----BEGIN RSA PRIVATE KEY----- ${"Qk".repeat(32)}`)).toBe("-----BEGIN RSA PRIVATE KEY----- ***");
});

test("a secret that has been cut short is masked too", () => {
  expect(secrets.mask(`${shorten(`run --token ${TOKEN}`, 40)} and more…`)).toBe("run --token ***… and more…");
});

test("a secret is found in a UTF-16 file", () => {
  const found = new Set();
  secrets.finder(found)(Buffer.from(`token=${TOKEN}\n`, "utf16le"));
  expect(found.size).toBe(1);
});

test("any bytes survive the way through a string", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => toBytes(fromBytes(Buffer.from(bytes))).equals(bytes)),
    { seed: 1, numRuns: 2000 },
  );
});
