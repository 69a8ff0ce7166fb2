// A launch that counts: restores the student's work, saves it as it changes, and says when it is not safe.
import type { TopcardLesson } from 'topcard';
import { isBlank } from '~/progress/progress-text';
import type { Launch } from './launch.js';
import { compare } from './progress.js';
import { ATTEMPT, PROGRESS } from './record.js';
import type { StudentTabs } from './tabs.js';
import type { Page } from './view.js';

/** A save that failed is tried again after this many milliseconds. */
const RETRY_AFTER = 15_000;
/** After this many milliseconds without play, the student may have gone on elsewhere, which only a new launch can read. */
const LONG_GAP = 15 * 60_000;

export class GradedLesson {
  readonly #lesson: TopcardLesson;
  readonly #launch: Launch;
  readonly #tabs: StudentTabs;
  readonly #page: Page;
  /** The progress that the course system was last asked to commit. */
  #saved: string;
  /** Whether the change that is about to be told is a move, an undo or a hint within a round that goes on. */
  #isMidRound = false;
  #wasHandedIn = false;
  #playedAt = Date.now();
  /** Whether the browser has a copy of all the work, and so whether a new launch would lose none. */
  #isKept = true;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(lesson: TopcardLesson, launch: Launch, tabs: StudentTabs, page: Page) {
    this.#lesson = lesson;
    this.#launch = launch;
    this.#tabs = tabs;
    this.#page = page;
    this.#saved = launch.record.stored[PROGRESS];
  }

  start(): void {
    const [lesson, launch, { copies }] = [this.#lesson, this.#launch, this.#tabs];
    const stored = compare(lesson, this.#saved);
    stored?.take();
    for (const { attempt, progress } of copies) if (attempt === launch.attempt) compare(lesson, progress)?.take();
    const others = copies.flatMap(({ progress }) => compare(lesson, progress) ?? []).filter(({ adds }) => adds);
    this.#page.show({ offer: others.sort((one, other) => other.score.solved - one.score.solved)[0] });
    this.#wasHandedIn = lesson.done && launch.isReview;
    // The mark follows from the restored work, so this repairs one that an earlier launch failed to send. A tab in the
    // background could not tell whether that had arrived, so it waits until it has some work to send.
    if (document.hidden) this.#showFinish(false);
    if ((document.hidden || this.#save()) && !stored) this.#page.show({ notice: 'otherDeals' });
    if (lesson.done) this.#page.revealFoot();
    this.#followLesson();
    this.#followPage();
    this.#tabs.takeOver(() => {
      lesson.hidden = true;
      this.#stop('otherTab');
    });
  }

  get #hasChanged(): boolean {
    return this.#lesson.progress !== this.#saved && !isBlank(this.#lesson.progress);
  }

  get #hasUnsent(): boolean {
    return this.#hasChanged || this.#launch.record.isInDoubt;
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
      if (progress !== lesson.progress || !this.#hasChanged || lesson.hidden) return;
      this.#keepCopy();
      if (!this.#maySend()) return;
      this.#playedAt = Date.now();
      // A commit may wait for the network, so it is left for the end of a round.
      if (this.#isMidRound && !lesson.done && this.#launch.hasBegun) return;
      this.#save();
      this.#page.revealFoot();
    });
  }

  #followPage(): void {
    const launch = this.#launch;
    addEventListener('online', () => launch.record.isInDoubt && this.#save());
    document.addEventListener('visibilitychange', () => {
      if (!this.#maySend() || !this.#hasUnsent) return;
      if (!document.hidden) return this.#save();
      if (!this.#hasChanged) return;
      // A phone may close a hidden page without a word. The browser has a copy of these moves, so they are sent once.
      this.#saved = this.#lesson.progress;
      this.#attempt(() => launch.record.send({ [PROGRESS]: this.#saved }));
    });
    addEventListener('pagehide', () => launch.hasBegun && this.#maySend() && this.#attempt(() => launch.finish()));
  }

  /** A long gap ends the launch, unless every game is done and sent, so that nobody can have got further. */
  #maySend(): boolean {
    const mayBeBehind = Date.now() - this.#playedAt > LONG_GAP && (!this.#lesson.done || this.#hasUnsent);
    if (mayBeBehind && this.#isKept && !this.#launch.hasEnded) this.#stop('longGap');
    return !this.#launch.hasEnded;
  }

  #keepCopy(): void {
    const { attempt, record } = this.#launch;
    this.#isKept = this.#tabs.keep({ progress: this.#lesson.progress, attempt, isUnsent: !record.stored[ATTEMPT] });
  }

  /** Saves what is new, or else everything. Returns whether it is known to be safe. */
  #save(isEverything = false): boolean {
    if (!this.#maySend()) return false;
    clearTimeout(this.#retry);
    this.#saved = this.#lesson.progress;
    const isSafe = this.#attempt(() => this.#launch.save(isEverything)) && !this.#launch.record.isInDoubt;
    this.#keepCopy();
    if (isSafe) this.#page.show({ notice: undefined });
    else if (!navigator.onLine) this.#page.show({ notice: 'offline' });
    this.#showFinish(isSafe && this.#wasHandedIn);
    return isSafe;
  }

  #showFinish(isFinished: boolean): void {
    if (this.#lesson.done) this.#page.show({ finish: isFinished ? 'finished' : () => this.#finish() });
  }

  /** Moodle may have dropped any earlier request without a word, so everything is sent again. */
  #finish(): void {
    if (this.#save(true) && this.#attempt(() => this.#launch.finish()))
      this.#page.show({ finish: 'finished', offer: undefined });
  }

  #stop(notice: 'otherTab' | 'longGap'): void {
    this.#launch.hasEnded = true;
    this.#page.show({ notice, finish: undefined, offer: undefined });
  }

  /** Makes some calls, and returns whether they were accepted. A failure is shown, and a save is tried later. */
  #attempt(calls: () => void): boolean {
    try {
      calls();
      return true;
    } catch (error) {
      this.#page.show({ notice: 'failed', detail: (error as Error).message });
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#save(), RETRY_AFTER);
      return false;
    }
  }
}
