import { fingerprintOf, readProgress, writeProgress } from '../../progress/progress-text.js';
import { Slot } from '../../storage/slot.js';
import { isUnderWay } from '../../progress/tries.js';
import { limitFor } from '../wrapper/tries.js';
import type { LessonProgress } from './events.js';
import type { Exercise } from './exercise.js';

/** A student's work on one list of games. With a storage key, it is kept in step with the browser's storage. */
export class Work {
  readonly exercises: readonly Exercise[];
  readonly limit: number;
  readonly #slot: Slot<{ progress: string }> | undefined;
  /** The stored progress, as it was last read or written. */
  #seen: string | undefined;

  constructor(exercises: readonly Exercise[], limit: number, storageKey: string) {
    this.exercises = exercises;
    this.limit = limit;
    // Other deals under the same key have a record of their own, so changing a lesson destroys nothing.
    if (storageKey) {
      this.#slot = new Slot(`topcard:lesson:${storageKey}:${fingerprintOf(exercises)}`, {
        read: ({ progress }) => readProgress(exercises, progress) && { progress: progress as string },
      });
    }
  }

  get state(): LessonProgress {
    const { exercises } = this;
    const all = exercises.map(({ tries }) => tries);
    const solved = all.filter(({ done }) => done === 'solved').length;
    return { score: { solved, total: all.length }, progress: writeProgress(exercises, all) };
  }

  /** The next game that is not done, going round from a given one, which comes last. */
  after(exercise: Exercise): Exercise | undefined {
    const { exercises } = this;
    return [...exercises.slice(exercises.indexOf(exercise) + 1), ...exercises].find(({ tries }) => !tries.done);
  }

  /** The game to come back to. */
  get due(): Exercise | undefined {
    const open = this.exercises.filter(({ tries }) => !tries.done);
    return open.find(({ tries }) => isUnderWay(tries.round)) ?? open[0];
  }

  /** Throws a `SettingsError`, and changes nothing, for a progress that does not replay. */
  load(progress: unknown): void {
    readProgress(this.exercises, progress).forEach((tries, index) => {
      const exercise = this.exercises[index]!;
      const isSpent = !tries.done && tries.used >= limitFor(exercise.guest, tries.round, this.limit);
      exercise.tries = isSpent ? { ...tries, done: 'spent' } : tries;
    });
  }

  save(): void {
    this.#seen = this.state.progress;
    this.#slot?.set({ progress: this.#seen });
  }

  /** Takes up what another tab or an earlier visit has stored. */
  pull(): void {
    const progress = this.#slot?.get()?.progress;
    if (!progress || progress === this.#seen) return;
    this.#seen = progress;
    this.load(progress);
  }
}
