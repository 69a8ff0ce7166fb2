// A lesson at one moment, and how the next moment is worked out from the page and storage.
import type { LessonWork } from '../../progress/lesson-work.js';
import { lessonAfter, type LessonState, NEW_LESSON } from '../../progress/lesson.js';
import { lessonRecord } from '../../storage/lesson.js';
import type { StoredRecord } from '../../storage/record.js';
import type { Store } from '../../storage/store.js';
import type { LessonSettings } from './settings.js';

export interface LessonSnapshot {
  readonly settings: LessonSettings;
  readonly store: Store;
  readonly record: StoredRecord<LessonWork>;
  /** What the record held when it was last read. */
  readonly stored: LessonWork | undefined;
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
  const state = lessonAfter(lesson, isSameWork ? last.state : NEW_LESSON, { kind: 'set', stored });
  return { settings, store, record, stored, state };
}
