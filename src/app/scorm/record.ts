// The student's record in the course system: what it held at the launch, and how new values get there safely.
import { type Course, STATUS } from './api.js';

export const MARK = 'cmi.core.score.raw';
export const PROGRESS = 'cmi.suspend_data';
export const FULL_MARK = 100;

/** Values by their names in SCORM. */
export type Values = Readonly<Record<string, string>>;

export class CourseRecord {
  readonly #course: Course;
  /** What the system is known to have stored. */
  #stored: Values;
  /** Whether a commit has failed, or may have, since the last one that is known to have arrived. */
  #isInDoubt = false;

  /** Throws if a value cannot be read, so that a launch which cannot read overwrites nothing. */
  constructor(course: Course) {
    this.#course = course;
    this.#stored = {
      [STATUS]: course.get(STATUS).toLowerCase(),
      [MARK]: course.get(MARK),
      [PROGRESS]: course.get(PROGRESS),
    };
  }

  get status(): string {
    return this.#stored[STATUS]!;
  }

  get mark(): number {
    return Number(this.#stored[MARK]!.replace(',', '.')) || 0;
  }

  get progress(): string {
    return this.#stored[PROGRESS]!;
  }

  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  /** Sets every value that the system takes, and then throws the first refusal, if there was one. */
  set(values: Values): void {
    const refusals: unknown[] = [];
    if (MARK in values) {
      this.#course.setIfOffered('cmi.core.score.min', '0');
      this.#course.setIfOffered('cmi.core.score.max', String(FULL_MARK));
    }
    for (const [name, value] of Object.entries(values)) {
      try {
        this.#course.set(name, value);
      } catch (error) {
        refusals.push(error);
      }
    }
    if (refusals.length) throw refusals[0];
  }

  /** Sets and commits the values. They are safe if it does not throw and `isInDoubt` is then false. */
  store(values: Values): void {
    const mustResend = this.#isInDoubt && navigator.onLine;
    this.#isInDoubt = true;
    try {
      if (mustResend) this.#rewind(values);
    } finally {
      this.#setAndCommit(values);
    }
    // Offline, Moodle answers "true" for a commit that goes nowhere.
    this.#isInDoubt = !navigator.onLine;
    if (!this.#isInDoubt) this.#stored = { ...this.#stored, ...values };
  }

  #setAndCommit(values: Values): void {
    try {
      this.set(values);
    } finally {
      this.#course.commit();
    }
  }

  /**
   * Moodle counts a value as sent even if its request fails, and never sends an unchanged value again. So this commits
   * the values that the system is known to hold, after which the new ones count as changed once more.
   */
  #rewind(values: Values): void {
    // A system takes no empty mark and no "not attempted", so the nearest other values stand for those.
    const earlier: Values = {
      [PROGRESS]: this.progress,
      [MARK]: this.#stored[MARK] || (values[MARK] === '0' ? '0.01' : '0'),
      [STATUS]: /^(?:not attempted)?$/.test(this.status) ? 'incomplete' : this.status,
    };
    const changed = Object.entries(earlier).filter(([name, value]) => name in values && values[name] !== value);
    if (!changed.length) return;
    for (const [name, value] of changed) this.#course.setIfOffered(name, value);
    this.#course.commit();
  }
}
