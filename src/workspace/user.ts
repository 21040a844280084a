// The unprivileged user that a plan acts as.

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { isUidInUse } from "../command/processes.js";
import type { User } from "../command/sandbox.js";
import { ignoreFsError } from "../core/errors.js";

/** A number that no account, group or process has, so that whatever has it afterwards is the plan's. */
export function unusedUser(): User {
  const accounts = ["/etc/passwd", "/etc/group"].map((file) => ignoreFsError(() => readFileSync(file, "utf8"))).join();
  for (;;) {
    const uid = randomInt(40_000, 60_000); // A user namespace often maps only the first 65,536.
    if (!accounts.includes(`:${uid}:`) && !isUidInUse(uid)) return { uid, gid: uid };
  }
}

/** Does synchronous work with that user's rights. */
export function asUser<T>(user: User | undefined, work: () => T): T {
  if (!user) return work();
  const [gid, groups] = [process.getegid?.() ?? 0, process.getgroups?.() ?? []];
  try {
    process.setgroups?.([]);
    process.setegid?.(user.gid);
    process.seteuid?.(user.uid);
    return work();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(gid);
    process.setgroups?.(groups);
  }
}
