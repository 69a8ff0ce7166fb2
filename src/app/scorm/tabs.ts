// What a launch keeps in the browser, and hears from the student's other tabs. The course system's record is the real
// one, and this covers the gaps in it.
import { browserStore } from '~/storage/browser';
import { StoredRecord } from '~/storage/record';

/** The browser's copy of the work. */
export interface WorkCopy {
  readonly progress: string;
  /** The id of the attempt. There is none until the course system is known to hold something of that attempt. */
  readonly attempt?: string;
}

/** Tabs know each other by the lesson and the student, and not by the path, which Moodle changes at every upload. */
export class StudentTabs {
  readonly #key: string;
  /** Without a student's id there is no copy, since it might be someone else's. */
  readonly #copy: StoredRecord<WorkCopy> | undefined;

  constructor(lessonId: string, student: string) {
    this.#key = `topcard:scorm:${lessonId}:${student}`;
    this.#copy = student
      ? new StoredRecord<WorkCopy>(browserStore(), this.#key, {
          read: ({ progress, attempt }) => typeof progress === 'string' && ({ progress, attempt } as WorkCopy),
        })
      : undefined;
  }

  /** What the student's last launch in this browser had done, whether or not that reached the course system. */
  get copy(): WorkCopy | undefined {
    return this.#copy?.get();
  }

  keep(copy: WorkCopy): void {
    this.#copy?.set(copy);
  }

  /** Tells the student's other launches that this one has begun, and listens for a newer one. */
  takeOver(onReplaced: () => void): void {
    const channel = new BroadcastChannel(this.#key);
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
