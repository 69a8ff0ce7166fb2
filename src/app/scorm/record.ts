// The student's record in the course system: what it held at the launch, and how new values get there safely.
import { type Course, STATUS } from './api.js';

export const MARK = 'cmi.core.score.raw';
export const PROGRESS = 'cmi.suspend_data';
export const FULL_MARK = 100;

/** Values by their names in SCORM. */
export type Values = Readonly<Record<string, string>>;

/** Offline, and from a hidden page, Moodle answers "true" to a commit whether or not it arrives. */
const canTrustAnswers = (): boolean => navigator.onLine && !document.hidden;

const differing = (values: Values, from: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== from[name]));

/** Another value that is as good as a given one, or nearly, in case it is the last to arrive. */
function nearly(name: string, value: string): string {
  if (name === MARK) return Math.abs(Number(value) - 0.01).toFixed(2);
  return name === PROGRESS ? value.toUpperCase() : 'incomplete';
}

export class CourseRecord {
  readonly #course: Course;
  /** What the system is known to have stored. */
  #stored: Values;
  /** What the system was last given, whether or not that has been stored. */
  #given: Values;
  /** Whether a commit has failed, or may have, since the last one that is known to have arrived. */
  #isInDoubt = false;

  /** Throws if a value cannot be read, so that a launch which cannot read overwrites nothing. */
  constructor(course: Course) {
    this.#course = course;
    const mark = course.get(MARK);
    this.#stored = this.#given = {
      [STATUS]: course.get(STATUS).toLowerCase(),
      [MARK]: mark && String(Number(mark.replace(',', '.')) || 0),
      [PROGRESS]: course.get(PROGRESS),
    };
  }

  get status(): string {
    return this.#stored[STATUS]!;
  }

  get mark(): number {
    return Math.round(Number(this.#stored[MARK]));
  }

  get progress(): string {
    return this.#stored[PROGRESS]!;
  }

  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  /**
   * Sets each value that is new, and then throws the first refusal, if there was one. Setting an old value again could
   * overwrite what the student has done since on another device.
   */
  set(values: Values): void {
    const refusals: unknown[] = [];
    const changed = differing(values, this.#given);
    if (MARK in changed) {
      this.#course.setIfOffered('cmi.core.score.min', '0');
      this.#course.setIfOffered('cmi.core.score.max', String(FULL_MARK));
    }
    for (const [name, value] of Object.entries(changed)) {
      try {
        this.#course.set(name, value);
        this.#given = { ...this.#given, [name]: value };
      } catch (error) {
        refusals.push(error);
      }
    }
    if (refusals.length) throw refusals[0];
  }

  /** Sets and commits some values, without counting them as stored. */
  send(values: Values): void {
    const wasInDoubt = this.#isInDoubt;
    this.#isInDoubt = true;
    try {
      this.set(values);
    } finally {
      this.#course.commit();
    }
    this.#isInDoubt = wasInDoubt;
  }

  /**
   * Sends the values that may not have been stored, or else all of them. They are safe if it does not throw and
   * `isInDoubt` is then false.
   */
  store(values: Values, isEverything: boolean): void {
    const unsure = isEverything ? values : this.#isInDoubt ? differing(values, this.#stored) : {};
    this.#isInDoubt = true;
    try {
      if (canTrustAnswers()) this.#unsettle(unsure);
    } finally {
      this.send(values);
    }
    this.#isInDoubt = !canTrustAnswers();
    if (!this.#isInDoubt) this.#stored = { ...this.#stored, ...values };
  }

  /**
   * Moodle counts a value as sent even if its request fails, and never sends an unchanged value again. So this commits
   * slightly different values, after which the real ones count as changed once more.
   */
  #unsettle(values: Values): void {
    const unchanged = Object.entries(values).filter(([name, value]) => value === this.#given[name]);
    const others = differing(Object.fromEntries(unchanged.map(([name, value]) => [name, nearly(name, value)])), values);
    if (Object.keys(others).length) this.send(others);
  }
}
