// Combines the accounts of a student's work that a launch may have: the course system's and the browser's.
import type { TopcardLesson } from 'topcard';
import type { Round } from 'topcard/engine';
import { attempt } from '~/progress/attempt';
import {
  handInProgressOf,
  lessonOf,
  type LessonWork,
  mergeWork,
  type Score,
  scoreOf,
  workIn,
} from '~/progress/lesson-work';
import { type DealtGame, isBlank, joinParts, type Part } from '~/progress/progress-text';
import { type GameElement, GAMES } from '../games/index.js';

function dealtGameOf(game: GameElement): DealtGame {
  const engine = GAMES[game.round!.game].rules;
  const round: Round = { ...game.round!, assists: 0 };
  return { engine, fresh: engine.rewind(round, 0) };
}

/** Every entry just as it is. The lesson applies its own limit of tries when it restores them. */
const textOf = ({ entries }: LessonWork): string =>
  joinParts(Object.entries(entries).flatMap(([deal, all]) => all.map((entry): Part => [deal, entry])));

export interface OtherWork {
  readonly score: Score;
  /** Whether it has got further than the lesson in any game. */
  readonly adds: boolean;
  /** Takes those games into the lesson. */
  take(): void;
}

/** Compares a progress with the lesson's. Returns nothing for one that is damaged or has none of the lesson's deals. */
export function compare(element: TopcardLesson, progress: string): OtherWork | undefined {
  const lesson = lessonOf(Array.from(element.children as HTMLCollectionOf<GameElement>, dealtGameOf), Infinity);
  const ours = (): LessonWork => workIn(lesson, element.progress);
  const theirs = attempt(() => (isBlank(progress) ? ours() : workIn(lesson, progress))).value;
  if (!theirs) return undefined;
  const both = (): LessonWork => mergeWork(lesson, ours(), theirs);
  const adds = handInProgressOf(lesson, both()) !== handInProgressOf(lesson, ours());
  const take = (): unknown => textOf(both()) !== textOf(ours()) && element.restore(textOf(both()));
  return { score: scoreOf(lesson, theirs), adds, take };
}
