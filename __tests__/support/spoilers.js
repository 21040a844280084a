// Ways to spoil the n-th request, git process or page of disk of a run. Each counts what a sound run does, too.
import { spawnSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { outside } from "./action-cases.js";

/** `perform` carries the request out, and gives its answer. */
export const NETWORK_FAULTS = {
  "is cut": (_, response) => response.destroy(),
  "gets a 503": (_, response) => response.writeHead(503).end("Service Unavailable"),
  "gets a proxy's page": (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Wait</h1>"),
  "works, and loses its answer": (perform, response) => perform().then(() => response.destroy()),
  "works, and gets a 502": (perform, response) => perform().then(() => response.writeHead(502).end()),
  async "works, and its answer breaks off"(perform, response) {
    const { status, headers, body } = await perform();
    response.writeHead(status, { ...headers, "content-length": body.length });
    response.write(body.subarray(0, body.length >> 1), () => response.destroy());
  },
};

/** `spoils(line, n)` gives the fault for a request, if it is to have one. Returns the requests so far. */
export function spoilRequests(forge, spoils = () => undefined) {
  const [serve, lines] = [forge.serve.bind(forge), []];
  forge.serve = async (request, response) => {
    const line = `${request.method} ${request.url}`;
    const fault = spoils(line, lines.push(line));
    if (!fault) return serve(request, response);
    const { method, url, headers, headersDistinct } = request;
    const again = Object.assign(Readable.from([await buffer(request)]), { method, url, headers, headersDistinct });
    const perform = async () => {
      const answer = {};
      const writeHead = (status, headers) => Object.assign(answer, { status, headers });
      await serve(again, { writeHead, end: (body) => Object.assign(answer, { body: Buffer.from(body ?? "") }) });
      return answer;
    };
    return fault(perform, response);
  };
  return lines;
}

/** A git for the PATH, whose n-th start is killed: at once, or with `isLate` when its work is done. */
export function spoilGit(t, nth = 0, isLate = false) {
  const real = spawnSync("sh", ["-c", "command -v git"], { env: t.env, encoding: "utf8" }).stdout.trim();
  const folder = outside(t);
  folder.write({
    starts: "",
    git: `#!/bin/sh
[ -z "$AGENT_RUN_ID" ] || [ "$1" = push ] || exec ${real} "$@" # The plan's own.
echo "$$ $1" >> ${folder.path("starts")}
[ "$(grep -n "^$$ " ${folder.path("starts")} | cut -d: -f1)" = ${nth} ] || exec ${real} "$@"
${isLate ? `${real} "$@"` : ""}
kill -KILL $$
`,
  });
  return { env: { PATH: `${folder.dir}:${t.env.PATH}` }, starts: () => folder.read("starts").match(/(?<= ).+/g) };
}

/** Mounts a small disk on a folder. `leave` fills it but for so many pages, and `free` empties it again. */
export function smallDisk(t, dir) {
  const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", "size=8m,mode=755", "tmpfs", dir]);
  if (status !== 0) t.skip("needs to mount a tmpfs");
  t.onClose(() => spawnSync("umount", ["--lazy", dir]));
  return {
    leave: (pages) => writeFileSync(`${dir}/filler`, Buffer.alloc(4096 * Math.max(0, statfsSync(dir).bavail - pages))),
    free: () => rmSync(`${dir}/filler`, { force: true }),
  };
}
