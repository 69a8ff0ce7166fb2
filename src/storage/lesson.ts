import { readText } from '../engine/text.js';
import { type Lesson, type LessonWork, mergeWork, workIn } from '../progress/lesson-work.js';
import { type Entries, fingerprintOf } from '../progress/progress-text.js';
import { StoredRecord } from './record.js';
import type { Store } from './store.js';

export const lessonKey = (storageKey: string): string => `topcard:work:${storageKey}`;

const isEntries = (value: unknown): value is Entries =>
  Object.values(value as object).every((all) => Array.isArray(all) && all.every((entry) => typeof entry === 'string'));

/** The stored work under one storage key, on every deal that the lesson has ever had. */
export const lessonRecord = (store: Store, storageKey: string, lesson: Lesson): StoredRecord<LessonWork> =>
  new StoredRecord<LessonWork>(store, lessonKey(storageKey), {
    read: ({ entries, generation }) =>
      isEntries(entries) && Number.isSafeInteger(generation) && { entries, generation: generation as number },
    merge: (ours, stored) => mergeWork(lesson, ours, stored),
  });

/**
 * What release 0.1.0 stored for exactly these games, in a record that is only ever read. It counts as older than any
 * Start again or `restore()` since.
 */
export function earlierWork(store: Store, storageKey: string, lesson: Lesson): LessonWork | undefined {
  const key = `topcard:lesson:${readText('storage-key', storageKey)}:${fingerprintOf(...lesson.games)}`;
  const work = new StoredRecord<LessonWork>(store, key, {
    read: ({ progress, generation = 0 }) =>
      Number.isSafeInteger(generation) && workIn(lesson, progress, generation as number),
    merge: (ours, stored) => mergeWork(lesson, ours, stored),
  }).get();
  return work && { ...work, generation: 0 };
}
