import type { LessonGame } from '../../progress/lesson-work.js';
import type { LessonSnapshot } from './snapshot.js';

/** What the student has done in the summary. */
export interface LessonUi {
  /** The name to put in the hand-in link. It is not stored, because the next student may use the same computer. */
  readonly student: string;
  /** What the lesson is saying or asking just now. */
  readonly step?: 'needs-name' | 'copied' | 'copy-by-hand' | 'start-again' | 'unsaved';
}

/** All that a lesson's views are given. */
export interface LessonProps {
  readonly snapshot: LessonSnapshot;
  readonly ui: LessonUi;
  readonly actions: {
    show(ui: LessonUi): void;
    /** Goes to a game or, given none, to the summary. */
    go(game?: LessonGame): void;
    giveUp(): void;
    send(link: string): void;
    startAgain(): void;
  };
}
