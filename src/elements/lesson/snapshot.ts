// A lesson at one moment, and how the next moment is worked out from the page and storage.
import { type LessonWork, mergeWork } from '../../progress/lesson-work.js';
import { lessonAfter, type LessonState, NEW_LESSON } from '../../progress/lesson.js';
import { earlierWork, lessonRecord } from '../../storage/lesson.js';
import type { StoredRecord } from '../../storage/record.js';
import type { Store } from '../../storage/store.js';
import type { LessonSettings } from './settings.js';

export interface LessonSnapshot {
  readonly settings: LessonSettings;
  readonly store: Store;
  readonly record: StoredRecord<LessonWork>;
  /** What the record held when it was last read. */
  readonly stored: LessonWork | undefined;
  /** Whether some of the work came from a record of release 0.1.0, which a correction would put out of reach. */
  readonly hasEarlierWork: boolean;
  readonly state: LessonState;
}

/** The snapshot that follows `last`. The work is carried over to other games, but not to another storage key. */
export function loadSnapshot(settings: LessonSettings, store: Store, last: LessonSnapshot | undefined): LessonSnapshot {
  const { lesson, storageKey } = settings;
  if (last?.settings === settings) {
    const stored = last.record.get();
    if (!stored || stored === last.stored) return last;
    return { ...last, stored, state: lessonAfter(lesson, last.state, { kind: 'stored', stored }) };
  }
  const record = lessonRecord(store, storageKey, lesson);
  const stored = record.get();
  const isSameWork = last?.store === store && last.settings.storageKey === storageKey;
  const earlier = stored?.generation ? undefined : earlierWork(store, storageKey, lesson);
  const found = stored && earlier ? mergeWork(lesson, stored, earlier) : (stored ?? earlier);
  const state = lessonAfter(lesson, isSameWork ? last.state : NEW_LESSON, { kind: 'set', stored: found });
  return { settings, store, record, stored, hasEarlierWork: !!earlier, state };
}

/**
 * Writes what the student did in this tab, and work of an earlier release when it is first read. Returns false if
 * storage refused it.
 */
export function saveSnapshot(
  snapshot: LessonSnapshot,
  before: LessonSnapshot | undefined,
  isRequested: boolean,
): boolean {
  const { record, state, hasEarlierWork } = snapshot;
  const isDue = (isRequested && state.work !== before?.state.work) || (hasEarlierWork && record !== before?.record);
  return !isDue || record.set(state.work);
}
