// The students who have opened a lesson's link in this browser. Each has work of their own, stored under a random id.
import { hasWork, type Lesson, lessonOf, type LessonWork, type Score, scoreOf, workIn } from '~/progress/lesson-work';
import { earlierWork, lessonRecord } from '~/storage/lesson';
import { StoredRecord } from '~/storage/record';
import type { Store } from '~/storage/store';
import { newId } from '../shared/id.js';
import { dealGame } from './dealing.js';
import { findCodes } from './hand-in-code.js';
import { dealKey, nameKey } from './names.js';
import { type LessonLink, type Plan, readCode } from './plan.js';
import { replayWork } from './results.js';

export interface Student {
  /** The name under which the work was begun. It never changes, since a student's own deals are made from it. */
  readonly name: string;
  /** The name that the student has corrected that one to. */
  readonly renamed?: string;
  /** The lesson's `storage-key`. A hand-in carries it too, which tells two students with the same name apart. */
  readonly id: string;
  /** Whether this student has said that the work with no name is theirs. */
  readonly tookEarlierWork?: boolean;
}

interface List {
  readonly students: readonly Student[];
}

export const nameOf = ({ name, renamed }: Student): string => renamed ?? name;

/** Whether a hand-in has an id under which its work can go on. Those of earlier releases and of snippets have none. */
export const canGoOn = ({ student, work }: LessonLink): boolean => !!student && /^[\da-z]+$/.test(work);

const isStudent = ({ name, renamed = '', id }: Student): boolean =>
  [name, renamed, id].every((one) => typeof one === 'string');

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
      .sort((one, other) => nameOf(one).localeCompare(nameOf(other), this.#plan.lang, { numeric: true }));
  }

  /** The score of the work that release 0.1.0 stored with no name, until a student says that it is theirs. */
  get offered(): Score | undefined {
    const earlier = this.#earlier;
    return earlier && scoreOf(earlier.lesson, earlier.work);
  }

  /** The student who has a name, or else a new one. Returns nothing if there is work under it, which may be another's. */
  named(name: string): Student | undefined {
    if (this.#isTaken(name)) return undefined;
    return {
      ...(this.#all.find((one) => !one.renamed && dealKey(one.name) === dealKey(name)) ?? { id: newId() }),
      name,
    };
  }

  /** Corrects a student's name. Returns nothing if another student has work under the new one. */
  rename(student: Student, renamed: string): Student | undefined {
    const known = this.#known(student);
    if (renamed === nameOf(known)) return known;
    return this.#isTaken(renamed, known) ? undefined : this.#save({ ...known, renamed });
  }

  /**
   * Brings a hand-in's work to this browser, under its own id. It is merged with what is here, so an old hand-in gives
   * back no try and takes away no win.
   */
  goOn(link: LessonLink): Student {
    const { plan, student: name, renamed, work: id, progress = '' } = link;
    const lesson = lessonOf(replayWork(plan, { student: name, progress }).map(dealGame), Infinity);
    const record = lessonRecord(this.#store, id, lesson);
    record.set(workIn(lesson, progress, record.get()?.generation));
    return this.#save({ ...(renamed && { renamed }), ...this.#known({ name, id }) });
  }

  /** Goes on from the hand-in that a text holds. Returns nothing unless it is whole, and for this lesson. */
  goOnFrom(text: string): Student | undefined {
    try {
      const link = readCode(findCodes(text)[0]!);
      return link.plan.id === this.#plan.id && canGoOn(link) ? this.goOn(link) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Remembers a student. Work with no name is copied into theirs, and its own record stays. */
  enter(student: Student, takesEarlierWork: boolean): Student {
    const earlier = takesEarlierWork && this.#earlier;
    const record = earlier && lessonRecord(this.#store, student.id, earlier.lesson);
    // The offer stands until storage has really taken the copy.
    const isTaken = record && record.set({ ...earlier.work, generation: record.get()?.generation ?? 0 });
    return this.#save({ ...this.#known(student), name: student.name, ...(isTaken && { tookEarlierWork: true }) });
  }

  /** A name stays taken after it is corrected, or a student could move lost games aside and start again under it. */
  #isTaken(name: string, except?: Student): boolean {
    const others = this.returning.filter(({ id }) => id !== except?.id);
    return others.some((other) => [other.name, nameOf(other)].map(nameKey).includes(nameKey(name)));
  }

  /** A student as storage has them now. Another tab may have corrected the name. */
  #known(student: Student): Student {
    return this.#all.find(({ id }) => id === student.id) ?? student;
  }

  #save(student: Student): Student {
    this.#list.set({ students: [...this.#all.filter(({ id }) => id !== student.id), student] });
    return student;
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
