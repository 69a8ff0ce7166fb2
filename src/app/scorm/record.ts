// The student's record in the course system: what it held at the launch, and how new values get there safely.
import { type Course, MOODLE_ACTIVITY, STATUS } from './api.js';

export const MARK = 'cmi.core.score.raw';
export const PROGRESS = 'cmi.suspend_data';
/** SCORM does not number attempts, so the first launch of each leaves a random id in this bookmark. */
export const ATTEMPT = 'cmi.core.lesson_location';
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
  if (name === STATUS) return value === 'incomplete' ? 'browsed' : 'incomplete';
  return value.toUpperCase();
}

export class CourseRecord {
  /** What the system is known to have stored. */
  stored: Readonly<Record<typeof STATUS | typeof MARK | typeof PROGRESS | typeof ATTEMPT, string>>;
  /** Whether a commit has failed, or may have, since the last one that is known to have arrived. */
  isInDoubt = false;
  /** What the system was last given, whether or not that has been stored. */
  #given: Values;
  readonly #course: Course;

  /** Throws if a value cannot be read, so that a launch which cannot read overwrites nothing. */
  constructor(course: Course) {
    this.#course = course;
    const mark = course.get(MARK);
    this.stored = this.#given = {
      [STATUS]: course.get(STATUS).toLowerCase(),
      [MARK]: mark && String(Number(mark.replace(',', '.')) || 0),
      [PROGRESS]: course.get(PROGRESS),
      [ATTEMPT]: course.getIfOffered(ATTEMPT).toLowerCase(),
    };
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
        if (name !== ATTEMPT) refusals.push(error);
      }
    }
    if (refusals.length) throw refusals[0];
  }

  /** Sets and commits some values, without counting them as stored. */
  send(values: Values): void {
    const wasInDoubt = this.isInDoubt;
    this.isInDoubt = true;
    try {
      this.set(values);
    } finally {
      this.#course.commit();
    }
    this.isInDoubt = wasInDoubt;
  }

  /** Sends the values that may not be stored, or else all. They are safe if it does not throw or leave `isInDoubt` set. */
  store(values: Values, isEverything: boolean): void {
    const unsure = isEverything ? values : this.isInDoubt ? differing(values, this.stored) : {};
    // Moodle never sends a value twice, even if its request failed, so it must first be sent a slightly different one.
    const repeats = Object.entries(unsure).filter(([name, value]) => value === this.#given[name]);
    this.isInDoubt = true;
    try {
      if (!MOODLE_ACTIVITY) this.#given = differing(this.#given, unsure);
      else if (repeats.length && canTrustAnswers())
        this.send(Object.fromEntries(repeats.map(([name, value]) => [name, nearly(name, value)])));
    } finally {
      this.send(values);
    }
    this.isInDoubt = !canTrustAnswers();
    if (!this.isInDoubt) this.stored = { ...this.stored, ...values };
  }
}
