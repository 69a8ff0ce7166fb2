import { type Lesson, type LessonWork, mergeWork, storedProgressOf, workIn } from '../progress/lesson-work.js';
import { StoredRecord } from './record.js';
import type { Store } from './store.js';

/** Other deals under the same storage key have a record of their own, so changing a lesson destroys nothing. */
export const lessonKey = (storageKey: string, { fingerprint }: Lesson): string =>
  `topcard:lesson:${storageKey}:${fingerprint}`;

/** The stored work on one lesson. */
export const lessonRecord = (store: Store, storageKey: string, lesson: Lesson): StoredRecord<LessonWork> =>
  new StoredRecord<LessonWork>(store, lessonKey(storageKey, lesson), {
    read: ({ progress, generation = 0 }) =>
      Number.isSafeInteger(generation) && workIn(lesson, progress, generation as number),
    write: (work) => ({ progress: storedProgressOf(lesson, work), generation: work.generation || undefined }),
    merge: (ours, stored) => mergeWork(lesson, ours, stored),
  });
