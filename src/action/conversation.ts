// One request, from the check of who asked to the last word in the thread.
import { RunError } from "../core/errors.js";
import { loadBundleIfInside } from "../core/process.js";
import { emptyResult } from "../core/result.js";
import { outline, refusal } from "../engine/preflight.js";
import { acknowledge, type Thread } from "../github/comments.js";
import { requireRole } from "../github/permission.js";
import type { PullLink } from "../github/pulls.js";
import { branchMoved } from "../github/rejections.js";
import { ACTIONS_BOT } from "../github/tokens.js";
import type { Plan } from "../plan/plan.js";
import { openCheckout, switchTo } from "./checkout.js";
import { ensurePull, recheckPull } from "./publish/pull-request.js";
import { isEcho, pushedEarlier } from "./publish/trailers.js";
import type { Marker } from "./reply/marker.js";
import { markdownOf, type Outcome } from "./reply/outcome.js";
import { Reply } from "./reply/reply.js";
import { findRequestedPlan } from "./request/find-plan.js";
import type { Request } from "./request/request.js";
import type { Found, Search } from "./request/search.js";
import { requireContainer } from "./sandbox/container.js";
import { scrub } from "./sandbox/environment.js";
import type { Session } from "./session.js";
import { branchOfRun, findTarget, type Target } from "./target.js";
import { runTransaction, type Transaction } from "./transaction.js";

const ECHO = "Skipped: the last commit is this step's own";
const TRANSIENT_ERROR = /^(github-error|git-error|cancelled)$/;

export class Conversation {
  readonly #outcome: Outcome = { result: emptyResult("no-changes") };
  #reply: Reply | undefined;
  #plan: Plan | undefined;

  constructor(
    private readonly session: Session,
    private readonly request: Request,
  ) {}

  /** Throws only before there is anybody to answer: a commenter without permission gets no comment. */
  async hold(): Promise<Outcome> {
    const { session, request } = this;
    const { job, settings } = session;
    if (request.commenter) await requireRole(session.api(job.repo), job.repo, request.commenter, settings.permission);
    try {
      await this.#answer();
    } catch (error) {
      this.#outcome.result = refusal(error, this.#plan);
      const isFault = TRANSIENT_ERROR.test(this.#outcome.result.error?.code ?? "");
      if (isFault && !this.#plan && !/^(retry|undo)$/.test(request.command.kind))
        this.#reply?.note({ missedPlan: true });
    }
    const { pushed, result, target, pull } = this.#outcome;
    const link = pull && { number: pull.number, html_url: pull.html_url };
    if (pushed) this.#reply?.note({ branch: target?.branch, tip: pushed, pull: link, isComplete: !result.error });
    await this.#reply?.end(markdownOf(session, this.#outcome));
    return this.#outcome;
  }

  async #answer(): Promise<void> {
    const { session, request } = this;
    const { job, settings, repo } = session;
    const asked = (job.payload.issue ?? job.payload.pull_request)?.number;
    if (asked && (await this.#join({ repo: job.repo, number: asked }))) return;
    requireContainer(session);

    const scrubbed = scrub(job.env, settings);
    const checkout = await openCheckout(session, scrubbed.env);
    const target = await findTarget(session, checkout.remote);
    Object.assign(this.#outcome, { target, pull: target.pull });
    // A run that has opened the pull request itself has said all in its text.
    const isOwnPull = job.isRerun && target.branch === branchOfRun(job);
    if (!asked && target.pull && !isOwnPull && (await this.#join({ repo, number: target.pull.number }))) return;
    await loadBundleIfInside(checkout.root);
    await switchTo(checkout, target.start, session.warn);

    const search = { session, request, checkout, target, markers: () => this.#earlierMarkers() };
    if (job.isRerun && (await this.#finishEarlierAttempt(search))) return;
    if (await isEcho(session, checkout, target)) {
      Object.assign(this.#outcome, { result: emptyResult("skipped"), headline: ECHO });
      return;
    }
    this.#checkStart(target);
    await this.#run(await findRequestedPlan(search), { checkout, target, scrubbed });
  }

  /** A re-run means the runs before its own comment, not those since. But what has been undone since stays undone. */
  async #earlierMarkers(): Promise<Marker[]> {
    const asked = this.request.comment?.id ?? Number.POSITIVE_INFINITY;
    return ((await this.#reply?.history()) ?? [])
      .filter(
        ({ comment, marker }) =>
          marker.id !== this.session.id && ((marker.trigger ?? comment.id) < asked || marker.undoes),
      )
      .map(({ marker }) => marker);
  }

  /** If an earlier attempt has pushed, only its pull request can be missing. Returns whether one has. */
  async #finishEarlierAttempt(search: Search): Promise<boolean> {
    const { session, target } = search;
    const found = await pushedEarlier(session, target);
    const pushed = found?.sha ?? this.#reply?.marker.tip;
    if (!pushed) return false;
    this.#hasBeenDone(pushed, found?.pull ?? target.pull);
    const requested = await findRequestedPlan(search).catch(() => undefined);
    await ensurePull(session, this.#outcome, requested?.plan);
    return true;
  }

  /** Opens the run's comment in a thread. Returns true if an earlier attempt has done all that there is to do. */
  async #join(thread: Thread): Promise<boolean> {
    const { session, request } = this;
    const reply = new Reply(session, thread, request.comment?.id);
    if (session.job.isRerun) await reply.resume();
    if (reply.marker.isComplete) {
      const { tip, pull, branch } = reply.marker;
      this.#hasBeenDone(tip, pull);
      this.#outcome.target ??= branch ? { branch } : undefined;
      return true;
    }
    this.#reply = reply;
    if (request.comment) await acknowledge(session.api(thread.repo), thread.repo, request.comment.id).catch(() => {});
    await reply.start();
    return false;
  }

  #hasBeenDone(pushed: string | undefined, pull: PullLink | undefined): void {
    Object.assign(this.#outcome, {
      pushed,
      pull,
      headline: "Done before: an earlier attempt of this run has pushed the change",
    });
  }

  #checkStart({ branch, tip, start, pull }: Target): void {
    const { sha } = this.request;
    if (pull && tip !== start) throw branchMoved(branch, tip);
    if (sha && !start.startsWith(sha)) {
      throw new RunError(
        "branch-moved",
        `The head is ${start.slice(0, 12)}, not ${sha}. Look at what has been pushed, then ask again with that commit.`,
      );
    }
  }

  async #run(
    { plan, facts, settings: own }: Found,
    where: Pick<Transaction, "checkout" | "target" | "scrubbed">,
  ): Promise<void> {
    const { session, request } = this;
    const { settings, journal, log } = session;
    const { branch, start, tip, closed = [] } = where.target;
    this.#plan = plan;
    this.#reply?.expect(outline(plan).steps);
    this.#reply?.note({ ...facts, branch, base: start, began: Date.now() });
    const result = await runTransaction(session, {
      ...where,
      plan,
      isUndo: facts.undoes !== undefined,
      settings: {
        ...settings,
        ...own,
        dryRun: settings.dryRun || request.dryRun,
        resultDir: journal.entries.resultDir ?? "",
      },
      onEvent: (event) => {
        log.onEvent(event);
        this.#reply?.onEvent(event);
      },
    });
    const pushed = result.commits.at(-1)?.sha;
    Object.assign(this.#outcome, { result, pushed });
    if (pushed) {
      this.#reply?.note({ tip: pushed });
      this.#outcome.startsNoCi = (await session.account()).login === ACTIONS_BOT.login;
      await recheckPull(session, this.#outcome);
    }
    // An earlier run may have pushed the issue's branch, and failed to open its pull request.
    const isOverdue =
      result.status === "no-changes" && tip && /^agent-run\/issue-\d+$/.test(branch) && closed.length === 0;
    if (pushed || isOverdue) await ensurePull(session, this.#outcome, plan);
  }
}
