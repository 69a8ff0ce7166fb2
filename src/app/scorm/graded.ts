// A launch that counts: restores the student's work, saves it as it changes, and says when it is not safe.
import type { TopcardLesson } from 'topcard';
import type { Launch } from './launch.js';
import { type Notice, showFinish, tell } from './notices.js';
import { takeUp } from './progress.js';
import { type Account, keepBackup, readBackup, takeOver } from './tabs.js';

/** A save that failed is tried again after this many milliseconds. */
const RETRY_AFTER = 15_000;

export class GradedLesson {
  readonly #lesson: TopcardLesson;
  readonly #launch: Launch;
  readonly #student: string;
  readonly #isNewAttempt: boolean;
  /** The progress that the course system was last asked to store. */
  #saved = '';
  /** Whether the change that is about to be told is a move, an undo or a hint within a round that goes on. */
  #isMidRound = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(lesson: TopcardLesson, launch: Launch, student: string) {
    this.#lesson = lesson;
    this.#launch = launch;
    this.#student = student;
    this.#isNewAttempt = !launch.record.progress;
  }

  start(): void {
    const fits = takeUp(this.#lesson, this.#launch.record.progress);
    this.#takeUp(readBackup(this.#student));
    // The mark is sent again with the restored work, which repairs one that an earlier launch failed to send.
    this.#save(fits ? undefined : 'otherDeals');
    this.#followLesson();
    this.#followPage();
    takeOver(this.#student, {
      onReplaced: () => this.#stop(),
      onHandedOver: (account) => this.#takeUp(account),
    });
  }

  get #account(): Account {
    return { progress: this.#lesson.progress, wasStored: !!this.#launch.record.progress };
  }

  /** Work from an earlier attempt stays there. */
  #takeUp(account: Account | undefined): void {
    if (account && !(account.wasStored && this.#isNewAttempt)) takeUp(this.#lesson, account.progress);
  }

  #followLesson(): void {
    const lesson = this.#lesson;
    for (const type of ['topcard-move', 'topcard-undo', 'topcard-hint'] as const) {
      lesson.addEventListener(type, ({ detail }) => {
        this.#isMidRound = detail.round.status === 'playing';
        // A move in practice changes no progress, so no event follows it.
        setTimeout(() => (this.#isMidRound = false));
      });
    }
    lesson.addEventListener('topcard-progress', ({ detail: { progress } }) => {
      if (progress !== lesson.progress || this.#launch.hasEnded) return;
      keepBackup(this.#student, this.#account);
      if (this.#isMidRound && !lesson.done) this.#attempt(() => this.#launch.keepProgress());
      else if (progress !== this.#saved) this.#save();
    });
  }

  #followPage(): void {
    const launch = this.#launch;
    addEventListener('online', () => launch.record.isInDoubt && this.#save());
    // A phone may close a hidden page without a word. Sending again takes two commits in order, which a page that is
    // closing cannot make sure of.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && !launch.record.isInDoubt && this.#lesson.progress !== this.#saved) this.#save();
    });
    addEventListener('pagehide', () => this.#attempt(() => launch.finish()));
  }

  /** Saves everything, and then shows `notice` if all went well. Returns whether it did. */
  #save(notice?: Notice): boolean {
    if (this.#launch.hasEnded) return false;
    clearTimeout(this.#retry);
    this.#saved = this.#lesson.progress;
    const isAccepted = this.#attempt(() => this.#launch.save());
    const isSafe = isAccepted && !this.#launch.record.isInDoubt;
    keepBackup(this.#student, this.#account);
    if (isSafe) tell(notice);
    else if (!navigator.onLine) tell('offline');
    if (this.#lesson.done) showFinish('finishPrompt', () => this.#finish());
    return isSafe;
  }

  #finish(): void {
    if (this.#save() && this.#attempt(() => this.#launch.finish())) showFinish('finished');
  }

  #stop(): Account {
    this.#launch.abandon();
    this.#lesson.hidden = true;
    showFinish();
    tell('otherTab');
    return this.#account;
  }

  /** Makes some calls, and returns whether they were accepted. A failure is shown, and a save is tried later. */
  #attempt(calls: () => void): boolean {
    try {
      calls();
      return true;
    } catch (error) {
      tell('failed', (error as Error).message);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#save(), RETRY_AFTER);
      return false;
    }
  }
}
