// What a launch keeps in the browser, and hears from the student's other tabs. The course system's record is the real
// one, and this covers the gaps in it.
import { browserStore } from '~/storage/browser';
import { StoredRecord } from '~/storage/record';
import { MOODLE_ACTIVITY } from './api.js';

/** The browser's copy of the work of one attempt. A copy of release 1.0.0 has no activity, and may have no attempt. */
export interface WorkCopy {
  readonly progress: string;
  readonly attempt?: string;
  readonly activity?: string;
  /** The course system has accepted no commit of this attempt, so it cannot have begun another in its place. */
  readonly isUnsent?: boolean;
}

const copyAt = (key: string): StoredRecord<WorkCopy> =>
  new StoredRecord(browserStore(), key, {
    read: (fields) => typeof fields.progress === 'string' && (fields as unknown as WorkCopy),
  });

export class StudentTabs {
  /** What the student's launches in this browser have done, except at an activity that is known to be another. */
  readonly copies: readonly WorkCopy[];
  readonly #student: string;
  readonly #prefix: string;

  constructor(lessonId: string, student: string) {
    this.#student = student;
    this.#prefix = `topcard:attempt:${lessonId}:${encodeURIComponent(student)}:`;
    const attempts = browserStore().keysUnder(this.#prefix);
    this.copies = [`topcard:scorm:${lessonId}:${student}`, ...attempts.map((attempt) => this.#prefix + attempt)]
      .flatMap((key) => copyAt(key).get() ?? [])
      .filter(({ activity }) => !activity || activity === MOODLE_ACTIVITY);
  }

  /** Returns whether the copy was stored. Without a student's id it is not, since the next person would get it. */
  keep(copy: WorkCopy): boolean {
    return !!this.#student && copyAt(this.#prefix + copy.attempt).set({ ...copy, activity: MOODLE_ACTIVITY });
  }

  /** Tells the student's other launches that this one has begun, and listens for a newer one. */
  takeOver(onReplaced: () => void): void {
    const channel = new BroadcastChannel(this.#prefix + MOODLE_ACTIVITY);
    // The fraction settles which is newer when a browser reopens two tabs at once.
    const launchedAt = Date.now() + Math.random();
    channel.onmessage = ({ data }: MessageEvent<number>): void => {
      if (data <= launchedAt) return channel.postMessage(launchedAt);
      onReplaced();
      channel.close();
    };
    channel.postMessage(launchedAt);
  }
}
