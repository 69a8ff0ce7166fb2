import type { TopcardLesson } from 'topcard';
import { isBlank } from '~/progress/progress-text';
import { newId } from '../shared/id.js';
import { type Course, STATUS } from './api.js';
import { CourseRecord, FULL_MARK, MARK, PROGRESS, type Values } from './record.js';
import type { WorkCopy } from './tabs.js';

/** SCORM does not number attempts, so the first launch of each leaves a random id in this bookmark. */
const ATTEMPT = 'cmi.core.lesson_location';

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
  readonly #course: Course;
  readonly #lesson: TopcardLesson;
  readonly #isNewAttempt: boolean;
  /** It is empty if the system has kept none. */
  readonly #attempt: string;
  #hasEnded = false;

  constructor(course: Course, lesson: TopcardLesson) {
    this.#course = course;
    this.#lesson = lesson;
    this.record = new CourseRecord(course);
    this.#isNewAttempt = !this.record.progress;
    this.#attempt = this.#isNewAttempt ? newId() : course.getIfOffered(ATTEMPT);
    if (this.#isNewAttempt) course.setIfOffered(ATTEMPT, this.#attempt);
  }

  get isReview(): boolean {
    return this.#course.mode === 'review';
  }

  /** The id of this attempt, once the course system is known to hold something of it. */
  get storedAttempt(): string | undefined {
    return this.record.progress ? this.#attempt : undefined;
  }

  /** Work from another attempt stays there, and so does work from another activity that has the same lesson. */
  mayTake({ attempt }: WorkCopy): boolean {
    return attempt === undefined || (!this.#isNewAttempt && (!this.#attempt || attempt === this.#attempt));
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Passes on the progress. A commit may wait for the network, so it is left for the end of a round. */
  keepProgress(): void {
    if (!this.#hasEnded) this.record.set({ [PROGRESS]: this.#lesson.progress });
  }

  /** Commits the moves of a round that goes on. The browser has a copy of them, so they are not sent twice. */
  commitProgress(): void {
    if (!this.#hasEnded) this.record.send({ [PROGRESS]: this.#lesson.progress });
  }

  /** Has the course system store the progress, the mark and the status: those that are new, or else everything. */
  save(isEverything: boolean): void {
    if (this.#hasEnded) return;
    this.#course.setIfOffered('cmi.core.exit', this.#lesson.done ? '' : 'suspend');
    this.record.store(this.#values(), isEverything);
  }

  /** Calls `LMSFinish`. If that fails, the launch goes on, and it can be tried again. */
  finish(): void {
    if (this.#hasEnded) return;
    try {
      this.#course.setIfOffered('cmi.core.session_time', timespan(performance.now()));
      this.record.set(this.#values());
    } finally {
      this.#course.finish();
      this.#hasEnded = true;
    }
  }

  /** Ends the launch without another call, because any call could overwrite what a newer launch has stored. */
  abandon(): void {
    this.#hasEnded = true;
  }

  #values(): Values {
    const { record } = this;
    const { progress, score } = this.#lesson;
    const status = this.#status();
    const mark = Math.max(record.mark, Math.round((FULL_MARK * score.solved) / score.total));
    return {
      // Even a glance stores its progress, so that a record with none is known to be a new attempt.
      ...((!isBlank(progress) || isBlank(record.progress)) && { [PROGRESS]: progress }),
      // A glance earns no mark, not even 0.
      ...(!isBlank(progress) && { [MARK]: String(mark) }),
      ...(status && { [STATUS]: status }),
    };
  }

  /** The status to send, if any. Moodle records a lesson that never sets one as completed. */
  #status(): string | undefined {
    const { status, progress } = this.record;
    if (this.#lesson.done) return status === 'passed' ? undefined : 'completed';
    // Open edX reads every status back as empty, so an earlier launch may have completed the lesson.
    const isUnknown = !status && !!progress;
    return isUnknown || SETTLED.includes(status) ? undefined : 'incomplete';
  }
}
