// All that a lesson remembers, and how each request changes it.
import type { Round } from '../engine/types.js';
import {
  gameToResume,
  type Lesson,
  type LessonGame,
  type LessonWork,
  limitIn,
  mergeWork,
  triesIn,
  withTries,
  workIn,
} from './lesson-work.js';
import { hasChecksum, mostMovesIn, readProgress } from './progress-text.js';
import { type PlayRequest, triesAfter } from './tries.js';

export interface LessonState {
  readonly work: LessonWork;
  /** The `id` of the game on show. */
  readonly shown?: string;
  readonly isOnSummary: boolean;
  /** Whether the student has moved or chosen a game. Until then the lesson chooses, since more games may yet arrive. */
  readonly hasBegun: boolean;
  /** The rounds of games that are being played again after they were done, by `id`. They count for nothing. */
  readonly practice: Readonly<Record<string, Round>>;
}

export type LessonRequest =
  | (PlayRequest & { readonly game: LessonGame })
  | { readonly kind: 'go-to'; readonly game: LessonGame }
  | { readonly kind: 'open-summary' }
  /** Throws a `SettingsError` for a progress that is damaged, or has none of the lesson's deals. */
  | { readonly kind: 'restore'; readonly progress: unknown }
  | { readonly kind: 'start-again' }
  /** The page has set other games or settings. `stored` is what storage holds for them. */
  | { readonly kind: 'set'; readonly stored: LessonWork | undefined }
  /** Storage has changed, in this tab or another. */
  | { readonly kind: 'stored'; readonly stored: LessonWork };

export const NEW_LESSON: LessonState = {
  work: { entries: {}, generation: 0 },
  isOnSummary: false,
  hasBegun: false,
  practice: {},
};

/** If the chosen game has been taken off the page, another is shown until it comes back. */
export const shownGame = (lesson: Lesson, { shown, work }: LessonState): LessonGame =>
  lesson.games.find(({ id }) => id === shown) ?? gameToResume(lesson, work) ?? lesson.games.at(-1)!;

/** The round of a game that is being played again after it was done. */
export const practiceIn = (lesson: Lesson, { work, practice }: LessonState, game: LessonGame): Round | undefined =>
  triesIn(lesson, work, game).done && practice[game.id];

/** Opens some work on the game to come back to, or on the summary when every game is done. */
function resume(lesson: Lesson, work: LessonWork): LessonState {
  const game = gameToResume(lesson, work);
  return { ...NEW_LESSON, work, shown: (game ?? lesson.games.at(-1))?.id, isOnSummary: !game };
}

function play(lesson: Lesson, state: LessonState, request: PlayRequest & { readonly game: LessonGame }): LessonState {
  const { game, kind, round } = request;
  const before = triesIn(lesson, state.work, game);
  if (before.done) return kind === 'give-up' ? state : { ...state, practice: { ...state.practice, [game.id]: round } };
  const after = triesAfter(before, request, limitIn(lesson, game));
  // Only a round with no budget can get this long, and such a round has one try.
  const isTooLong = !after.done && round.status === 'playing' && round.moves.length >= mostMovesIn(round);
  return {
    ...state,
    work: withTries(state.work, game, isTooLong ? { used: after.used + 1, round, done: 'spent' } : after),
    shown: shownGame(lesson, state).id,
    hasBegun: true,
    practice: Object.fromEntries(Object.entries(state.practice).filter(([id]) => id !== game.id)),
  };
}

export function lessonAfter(lesson: Lesson, state: LessonState, request: LessonRequest): LessonState {
  const { work } = state;
  switch (request.kind) {
    case 'go-to':
      return { ...state, shown: request.game.id, isOnSummary: false, hasBegun: true };
    case 'open-summary':
      return { ...state, isOnSummary: true, hasBegun: true };
    case 'restore':
      if (!hasChecksum(request.progress)) readProgress(lesson.games, request.progress);
      return resume(lesson, workIn(lesson, request.progress, work.generation + 1));
    case 'start-again':
      return resume(lesson, { entries: {}, generation: work.generation + 1 });
    case 'set': {
      const merged = request.stored ? mergeWork(lesson, work, request.stored) : work;
      return state.hasBegun ? { ...state, work: merged } : { ...resume(lesson, merged), practice: state.practice };
    }
    case 'stored': {
      const { entries, generation } = request.stored;
      if (generation > work.generation) return resume(lesson, request.stored);
      return { ...state, work: { ...work, entries: { ...work.entries, ...entries } } };
    }
    default:
      return play(lesson, state, request);
  }
}
