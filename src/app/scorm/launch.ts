import type { TopcardLesson } from 'topcard';
import { isBlank } from '~/progress/progress-text';
import { newId } from '../shared/id.js';
import { type Course, STATUS } from './api.js';
import { ATTEMPT, CourseRecord, FULL_MARK, MARK, PROGRESS, type Values } from './record.js';
import type { WorkCopy } from './tabs.js';

/** A status that a course system has settled stays, whatever a later launch does. */
const SETTLED = ['completed', 'passed', 'failed'];

/** As `HH:MM:SS`. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/** What one launch of a lesson tells the course system. A method throws if the system refuses a call. */
export class Launch {
  readonly record: CourseRecord;
  readonly attempt: string;
  readonly isReview: boolean;
  /** Once this is set, no call is made, because any could overwrite what a newer launch has stored. */
  hasEnded = false;
  /** Whether anything has been sent. Until then `LMSFinish` is not called, since Moodle would complete the lesson. */
  hasBegun = false;
  readonly #course: Course;
  readonly #lesson: TopcardLesson;

  constructor(course: Course, lesson: TopcardLesson, copies: readonly WorkCopy[]) {
    this.#course = course;
    this.#lesson = lesson;
    this.record = new CourseRecord(course);
    this.isReview = course.mode === 'review';
    // An empty record is a new attempt, unless the only one that this browser has seen here never reached the system.
    const [only, ...others] = copies.filter(({ activity }) => activity);
    const unsent = !this.record.stored[PROGRESS] && !others.length && only?.isUnsent && only.attempt;
    this.attempt = this.record.stored[ATTEMPT] || unsent || newId();
  }

  /** Has the course system store the progress, the mark and the status: those that are new, or else everything. */
  save(isEverything: boolean): void {
    this.hasBegun = true;
    this.#course.setIfOffered('cmi.core.exit', this.#lesson.done ? '' : 'suspend');
    this.record.store(this.#values(), isEverything);
  }

  /** Calls `LMSFinish`. If that fails, the launch goes on, and it can be tried again. */
  finish(): void {
    try {
      this.#course.setIfOffered('cmi.core.session_time', timespan(performance.now()));
      this.record.set(this.#values());
    } finally {
      this.#course.finish();
      this.hasEnded = true;
    }
  }

  #values(): Values {
    const { progress, score } = this.#lesson;
    const status = this.#status();
    const mark = Math.round(Math.max(Number(this.record.stored[MARK]), (FULL_MARK * score.solved) / score.total));
    return {
      [ATTEMPT]: this.attempt,
      // A glance earns no mark, not even 0.
      ...(!isBlank(progress) && { [PROGRESS]: progress, [MARK]: String(mark) }),
      ...(status && { [STATUS]: status }),
    };
  }

  /** The status to send, if any. Moodle records a lesson that never sets one as completed. */
  #status(): string | undefined {
    const { [STATUS]: status, [PROGRESS]: progress } = this.record.stored;
    if (this.#lesson.done) return status === 'passed' ? undefined : 'completed';
    // Open edX reads every status back as empty, so an earlier launch may have completed the lesson.
    const isUnknown = !status && !!progress;
    return isUnknown || SETTLED.includes(status) ? undefined : 'incomplete';
  }
}
