// The students who have opened a lesson's link in this browser. Each has work of their own, stored under a random id.
import { hasWork, type Lesson, lessonOf, type LessonWork, type Score, scoreOf } from '~/progress/lesson-work';
import { earlierWork, lessonRecord } from '~/storage/lesson';
import { StoredRecord } from '~/storage/record';
import type { Store } from '~/storage/store';
import { newId } from '../shared/id.js';
import { dealGame } from './dealing.js';
import { nameKey, type Plan } from './plan.js';

export interface Student {
  readonly name: string;
  /** The lesson's `storage-key`. A hand-in carries it too, which tells two students with the same name apart. */
  readonly id: string;
  /** Whether this student has said that the work with no name is theirs. */
  readonly tookEarlierWork?: boolean;
}

interface List {
  readonly students: readonly Student[];
}

const isStudent = ({ name, id }: Student): boolean => typeof name === 'string' && typeof id === 'string';

const mergeLists = (ours: List, stored: List): List => ({
  students: [...new Map([...stored.students, ...ours.students].map((student) => [student.id, student])).values()],
});

/** Seeing whether a record holds any work needs no games. */
const NO_GAMES = lessonOf([], 0);

export class Students {
  readonly #store: Store;
  readonly #plan: Plan;
  readonly #list: StoredRecord<List>;

  constructor(store: Store, plan: Plan) {
    this.#store = store;
    this.#plan = plan;
    this.#list = new StoredRecord<List>(store, `topcard:students:${plan.id}`, {
      read: ({ students }) => (students as Student[]).every(isStudent) && { students: students as Student[] },
      merge: mergeLists,
    });
  }

  /** Those who have work here, by name. A name that was mistyped and left at once is not among them. */
  get returning(): Student[] {
    return this.#all
      .filter(({ id }) => hasWork(lessonRecord(this.#store, id, NO_GAMES).get()))
      .sort((one, other) => one.name.localeCompare(other.name, this.#plan.lang, { numeric: true }));
  }

  /** The score of the work that release 0.1.0 stored with no name, until a student says that it is theirs. */
  get offered(): Score | undefined {
    const earlier = this.#earlier;
    return earlier && scoreOf(earlier.lesson, earlier.work);
  }

  /** The student who has a name, or else a new one. Returns nothing if there is work under it, which may be another's. */
  named(name: string): Student | undefined {
    const hasName = (student: Student): boolean => nameKey(student.name) === nameKey(name);
    return this.returning.some(hasName) ? undefined : { id: newId(), ...this.#all.find(hasName), name };
  }

  /** Remembers a student. Work with no name is copied into theirs, and its own record stays. */
  enter(student: Student, takesEarlierWork: boolean): void {
    const earlier = takesEarlierWork && this.#earlier;
    const record = earlier && lessonRecord(this.#store, student.id, earlier.lesson);
    // The offer stands until storage has really taken the copy.
    const isTaken = record && record.set({ ...earlier.work, generation: record.get()?.generation ?? 0 });
    const entered = { ...student, ...(isTaken && { tookEarlierWork: true }) };
    this.#list.set({ students: [...this.#all.filter(({ id }) => id !== student.id), entered] });
  }

  get #all(): readonly Student[] {
    return this.#list.get()?.students ?? [];
  }

  get #earlier(): { readonly lesson: Lesson; readonly work: LessonWork } | undefined {
    const { id, games, different } = this.#plan;
    if (different || this.#all.some(({ tookEarlierWork }) => tookEarlierWork)) return undefined;
    const lesson = lessonOf(games.map(dealGame), Infinity);
    const work = earlierWork(this.#store, id, lesson);
    return hasWork(work) ? { lesson, work } : undefined;
  }
}
