import type { TopcardLesson } from 'topcard';
import type { Course } from './api.js';

const STATUS = 'cmi.core.lesson_status';
const MARK = 'cmi.core.score.raw';
const SAVED = 'cmi.suspend_data';
const FULL_MARK = 100;
/** What a course system has settled stays, whatever a later launch does. */
const SETTLED = ['completed', 'passed', 'failed'];

/** As `HH:MM:SS`. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/** One sitting of a student at a lesson, as the course system hears of it. Whatever fails, throws. */
export class Launch {
  /** The progress that the course system kept from the last sitting. */
  readonly saved: string;
  readonly #course: Course;
  readonly #lesson: TopcardLesson;
  #status: string;
  #bestMark: number;
  /** A glance earns no mark, not even 0. */
  #hasMark = false;
  #isFinished = false;

  /** Reads before anything is written, so that a launch which cannot read overwrites nothing. */
  constructor(course: Course, lesson: TopcardLesson) {
    this.#course = course;
    this.#lesson = lesson;
    course.call('LMSInitialize');
    try {
      this.#status = course.get(STATUS);
      this.#bestMark = Number(course.get(MARK)) || 0;
      this.saved = course.get(SAVED);
    } catch (error) {
      addEventListener('pagehide', () => course.call('LMSFinish'), { once: true });
      throw error;
    }
  }

  /** Moodle records a lesson that sets no status as completed. */
  begin(): void {
    if (!SETTLED.includes(this.#status)) this.#setStatus('incomplete');
    this.#setExit();
    this.commit();
  }

  /** Hands over the progress. A commit may wait for the network, so it is left for the end of a round. */
  keep(): void {
    if (!this.#isFinished) this.#course.set(SAVED, this.#lesson.progress);
  }

  /** Hands over the mark, and has the course system store everything. */
  report(): void {
    if (this.#isFinished) return;
    this.#hasMark = true;
    this.#setMark();
    this.commit();
  }

  commit(): void {
    if (!this.#isFinished) this.#course.call('LMSCommit');
  }

  finish(): void {
    if (this.#isFinished) return;
    this.#isFinished = true;
    try {
      // Once more, in case the last report failed.
      if (this.#hasMark) this.#setMark();
      this.#setExit();
      this.#course.set('cmi.core.session_time', timespan(performance.now()));
    } finally {
      this.#course.call('LMSFinish');
    }
  }

  #setMark(): void {
    const { score, done } = this.#lesson;
    this.#bestMark = Math.max(this.#bestMark, Math.round((FULL_MARK * score.solved) / score.total));
    this.#course.set('cmi.core.score.min', 0);
    this.#course.set('cmi.core.score.max', FULL_MARK);
    this.#course.set(MARK, this.#bestMark);
    if (done && this.#status !== 'passed') this.#setStatus('completed');
    this.#setExit();
  }

  #setStatus(status: string): void {
    this.#course.set(STATUS, status);
    this.#status = status;
  }

  #setExit(): void {
    this.#course.set('cmi.core.exit', this.#lesson.done ? '' : 'suspend');
  }
}
