// Whether an event is for us, and what it asks.
import { OPTIONS } from "../core/options.js";
import type { Comment } from "../github/comments.js";
import { type CommentCommand, readComment } from "./comment-command.js";
import type { Job } from "./job.js";
import { readMarker } from "./marker.js";

export interface Request extends CommentCommand {
  /** The comment that asked, if one did. */
  readonly comment?: Comment;
  /** Whose role must be checked. Starting any other event already takes write access. */
  readonly commenter?: string;
}

const withoutSuffix = (login: string): string =>
  login
    .trim()
    .toLowerCase()
    .replace(/\[bot\]$/, "");

/** It reads its two inputs itself, so that a mistake in another one does not fail the job on every comment. */
export function requestOf({ eventName, payload: { action, comment }, input }: Job): Request | undefined {
  if (eventName !== "issue_comment") return { wish: { kind: "bare" }, dryRun: false };
  const body = comment?.body ?? "";
  const command = readComment(body, input("trigger")?.trim() || OPTIONS.trigger.default);
  if (action !== "created" || !command || !comment?.user || readMarker(body)) return undefined;
  const { login, type } = comment.user;
  if (type !== "Bot" && !login.endsWith("[bot]")) return { ...command, comment, commenter: login };
  const isAllowed = input("allow-bots")?.split("\n").map(withoutSuffix).includes(withoutSuffix(login));
  return isAllowed ? { ...command, comment } : undefined;
}
