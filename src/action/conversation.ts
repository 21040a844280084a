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
import { openSite, type Site, switchTo } from "./checkout.js";
import { type Scrubbed, scrub } from "./environment.js";
import { findRequestedPlan } from "./find-plan.js";
import type { Marker } from "./marker.js";
import { markdownOf, type Outcome } from "./outcome.js";
import { ensurePull } from "./pull-request.js";
import { Reply } from "./reply.js";
import type { Request } from "./request.js";
import { requireContainer } from "./sandbox.js";
import type { Session } from "./session.js";
import { findTarget, type Target } from "./target.js";
import { makerOf, pushedEarlier } from "./trailers.js";
import { runTransaction } from "./transaction.js";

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
    const site = await openSite(session, scrubbed.env);
    const target = await findTarget(session, site.remote);
    Object.assign(this.#outcome, { target, pull: target.pull });
    if (!asked && target.pull && (await this.#join({ repo, number: target.pull.number }))) return;
    await loadBundleIfInside(site.root);
    await switchTo(site, target.start, session.warn);

    const search = { session, request, site, target, markers: () => this.#earlierMarkers() };
    if (await this.#isDone(site, target)) {
      if (this.#outcome.pushed)
        await ensurePull(session, this.#outcome, (await findRequestedPlan(search).catch(() => undefined))?.plan);
      return;
    }
    this.#checkStart(target);
    const { plan, facts } = await findRequestedPlan(search);
    this.#plan = plan;
    this.#reply?.note(facts);
    await this.#run(plan, { site, target, scrubbed });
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

  /** Whether this run has pushed before, or is only the echo of a push of this same step. */
  async #isDone(site: Site, target: Target): Promise<boolean> {
    const { session } = this;
    const { eventName, isRerun } = session.job;
    const maker = await makerOf(site, target);
    const found =
      isRerun || (target.pull && target.tip !== target.start) ? await pushedEarlier(session, target) : undefined;
    const pushed = found?.sha ?? (maker === session.id ? target.start : this.#reply?.marker.tip);
    if (pushed) this.#hasBeenDone(pushed, found?.pull ?? target.pull);
    // An App's push starts these workflows again, and a plan that always changes something would never end.
    const isEcho =
      !pushed &&
      /^(push|pull_request(_target)?)$/.test(eventName) &&
      maker?.split("-").at(-1) === session.id.split("-").at(-1);
    if (isEcho)
      Object.assign(this.#outcome, {
        result: emptyResult("skipped"),
        headline: "Skipped: the last commit is this step's own",
      });
    return isEcho || pushed !== undefined;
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

  async #run(plan: Plan, where: { site: Site; target: Target; scrubbed: Scrubbed }): Promise<void> {
    const { session, request } = this;
    const { settings, journal, log } = session;
    const { branch, start } = where.target;
    const isUndo = request.wish.kind === "undo";
    this.#reply?.expect(outline(plan).steps);
    this.#reply?.note({ branch, base: start });
    const result = await runTransaction(session, {
      ...where,
      plan,
      isUndo,
      settings: {
        ...settings,
        dryRun: settings.dryRun || request.dryRun,
        resultDir: journal.entries.resultDir ?? "",
        // The diff of an undo starts at the root, and has its own title.
        ...(isUndo && { workingDirectory: ".", commitMessage: "", commitMode: "single" }),
      },
      onEvent: (event) => {
        log.onEvent(event);
        this.#reply?.onEvent(event);
      },
    });
    const pushed = result.commits.at(-1)?.sha;
    Object.assign(this.#outcome, { result, pushed });
    if (!pushed) return;
    this.#reply?.note({ tip: pushed });
    this.#outcome.startsNoCi = (await session.account()).login === ACTIONS_BOT.login;
    await ensurePull(session, this.#outcome, plan);
  }
}
