// What all parts of the Action share: the job, the inputs, the secrets, and the way to GitHub.
import { messageOf } from "../core/errors.js";
import type { Settings } from "../core/options.js";
import { Api, isSameRepo, type RepoName, repoNamed } from "../github/api.js";
import { basicCredentials, Remote } from "../github/remote.js";
import { type Account, appTokens, givenToken, type Permissions, revoke, type Tokens } from "../github/tokens.js";
import type { Git } from "../workspace/git.js";
import { type Job, urlOf } from "./job.js";
import type { Journal } from "./journal.js";
import type { Log } from "./log.js";
import { hashOf } from "./marker.js";
import type { Masks } from "./masks.js";

export interface Setup {
  readonly job: Job;
  readonly settings: Settings;
  readonly log: Log;
  readonly masks: Masks;
  readonly journal: Journal;
  readonly signal: AbortSignal;
}

export class Session implements Setup {
  readonly job: Job;
  readonly settings: Settings;
  readonly log: Log;
  readonly masks: Masks;
  readonly journal: Journal;
  readonly signal: AbortSignal;
  /** The repository that is to change. */
  readonly repo: RepoName;
  /** The same for a re-run, and another for each other step, job or matrix entry of the run that has another plan. */
  readonly id: string;
  readonly warnings: string[] = [];
  readonly #tokens: Tokens;
  #account: Promise<Account> | undefined;

  constructor({ job, settings, log, masks, journal, signal }: Setup) {
    this.job = job;
    this.settings = settings;
    this.log = log;
    this.masks = masks;
    this.journal = journal;
    this.signal = signal;
    const { appId, privateKey, plan, planFile, workingDirectory, repository, branch, base } = settings;
    this.repo = repository ? repoNamed(repository) : job.repo;
    this.id = `${job.runId}-${hashOf(JSON.stringify([job.env.GITHUB_JOB, job.env.GITHUB_ACTION, plan, planFile, workingDirectory, repository, branch, base])).slice(0, 8)}`;
    const onToken = (token: string): void => {
      masks.add(token);
      journal.note({ tokens: [...journal.entries.tokens, token] });
    };
    this.#tokens =
      appId || privateKey ? appTokens({ appId, privateKey, apiUrl: job.apiUrl, onToken }) : givenToken(settings.token);
  }

  get isElsewhere(): boolean {
    return !isSameRepo(this.repo, this.job.repo);
  }

  /** What it takes to read a repository and to talk in it. A token that can push is asked for only to push. */
  #toTalk(repo: RepoName): Permissions {
    const { issue } = this.job.payload;
    const isOnIssue = issue && !issue.pull_request && isSameRepo(repo, this.job.repo);
    return { contents: "read", pull_requests: "write", ...(isOnIssue && { issues: "write" }) };
  }

  /** Like a remote, an API that may push is not interrupted. */
  api(repo: RepoName, permissions = this.#toTalk(repo)): Api {
    return new Api(
      this.job.apiUrl,
      () => this.#tokens.for(repo, permissions),
      permissions.contents === "write" ? undefined : this.signal,
    );
  }

  /** For reading the workflow's own repository, where an App need not be installed. */
  ownApi(): Api {
    const { token } = this.settings;
    return token ? new Api(this.job.apiUrl, () => token, this.signal) : this.api(this.job.repo, { contents: "read" });
  }

  /** A remote that may write is not interrupted: a push that has begun is seen to its end. */
  async remote(git: Git, permissions = this.#toTalk(this.repo)): Promise<Remote> {
    const token = await this.#tokens.for(this.repo, permissions);
    this.log.mask(basicCredentials(token));
    return new Remote(
      git,
      `${urlOf(this.job, this.repo)}.git`,
      token,
      permissions.contents === "write" ? undefined : this.signal,
    );
  }

  account(): Promise<Account> {
    this.#account ??= this.#tokens.account(this.repo, this.api(this.repo));
    return this.#account;
  }

  /** An installation token cannot ask who it is, but the author of its first comment tells. */
  recognise(account: Account): void {
    this.#account = Promise.resolve(account);
  }

  /** For what must not fail the run. */
  async tolerate<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!this.warnings.includes(messageOf(error))) this.warnings.push(messageOf(error));
      return undefined;
    }
  }

  async revokeTokens(): Promise<void> {
    for (const token of this.journal.entries.tokens) await this.tolerate(revoke(token, this.job.apiUrl));
  }
}
