// A launch that counts: restores the student's work, saves it as it changes, and says when it is not safe.
import type { TopcardLesson } from 'topcard';
import type { Launch } from './launch.js';
import { takeUp } from './progress.js';
import type { StudentTabs } from './tabs.js';
import type { Page } from './view.js';

/** A save that failed is tried again after this many milliseconds. */
const RETRY_AFTER = 15_000;

export class GradedLesson {
  readonly #lesson: TopcardLesson;
  readonly #launch: Launch;
  readonly #tabs: StudentTabs;
  readonly #page: Page;
  /** The progress that the course system was last asked to commit. */
  #saved = '';
  /** Whether the change that is about to be told is a move, an undo or a hint within a round that goes on. */
  #isMidRound = false;
  #wasHandedIn = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(lesson: TopcardLesson, launch: Launch, tabs: StudentTabs, page: Page) {
    this.#lesson = lesson;
    this.#launch = launch;
    this.#tabs = tabs;
    this.#page = page;
  }

  start(): void {
    const [lesson, launch, { copy }] = [this.#lesson, this.#launch, this.#tabs];
    const fits = takeUp(lesson, launch.record.progress);
    if (copy && launch.mayTake(copy)) takeUp(lesson, copy.progress);
    this.#wasHandedIn = lesson.done && launch.isReview;
    // The mark follows from the restored work, so this repairs one that an earlier launch failed to send.
    if (this.#save() && !fits) this.#page.show({ notice: 'otherDeals' });
    if (lesson.done) this.#page.revealFoot();
    this.#followLesson();
    this.#followPage();
    this.#tabs.takeOver(() => this.#stop());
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
      if (progress !== lesson.progress || progress === this.#saved || this.#launch.hasEnded) return;
      this.#keepCopy();
      if (this.#isMidRound && !lesson.done) return void this.#attempt(() => this.#launch.keepProgress());
      this.#save();
      this.#page.revealFoot();
    });
  }

  #followPage(): void {
    const launch = this.#launch;
    const saveIfInDoubt = (): unknown => launch.record.isInDoubt && this.#save();
    addEventListener('online', saveIfInDoubt);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return saveIfInDoubt();
      // A phone may close a hidden page without a word.
      if (this.#lesson.progress === this.#saved) return;
      this.#saved = this.#lesson.progress;
      this.#attempt(() => launch.commitProgress());
    });
    addEventListener('pagehide', () => this.#attempt(() => launch.finish()));
  }

  #keepCopy(): void {
    this.#tabs.keep({ progress: this.#lesson.progress, attempt: this.#launch.storedAttempt });
  }

  /** Saves what is new, or else everything. Returns whether it is known to be safe. */
  #save(isEverything = false): boolean {
    const launch = this.#launch;
    if (launch.hasEnded) return false;
    clearTimeout(this.#retry);
    this.#saved = this.#lesson.progress;
    const isSafe = this.#attempt(() => launch.save(isEverything)) && !launch.record.isInDoubt;
    this.#keepCopy();
    if (isSafe) this.#page.show({ notice: undefined });
    else if (!navigator.onLine) this.#page.show({ notice: 'offline' });
    if (this.#lesson.done) this.#page.show({ finish: isSafe && this.#wasHandedIn ? 'finished' : () => this.#finish() });
    return isSafe;
  }

  /** Moodle may have dropped any earlier request without a word, so everything is sent again. */
  #finish(): void {
    if (this.#save(true) && this.#attempt(() => this.#launch.finish())) this.#page.show({ finish: 'finished' });
  }

  #stop(): void {
    this.#launch.abandon();
    this.#lesson.hidden = true;
    this.#page.show({ notice: 'otherTab', finish: undefined });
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
