// Combines the accounts of a student's work that a launch may have: the course system's and the browser's.
import type { TopcardLesson } from 'topcard';
import type { Round } from 'topcard/engine';
import { attempt } from '~/progress/attempt';
import { lessonOf, type LessonWork, mergeWork, workIn } from '~/progress/lesson-work';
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

/**
 * Takes into the lesson each game in which a progress has got further. Returns false, and changes nothing, for a
 * progress that is damaged or has none of the lesson's deals.
 */
export function takeUp(element: TopcardLesson, progress: string): boolean {
  if (isBlank(progress)) return true;
  const lesson = lessonOf(Array.from(element.children as HTMLCollectionOf<GameElement>, dealtGameOf), Infinity);
  return !attempt(() => {
    const ours = workIn(lesson, element.progress);
    const both = textOf(mergeWork(lesson, ours, workIn(lesson, progress)));
    if (both !== textOf(ours)) element.restore(both);
  }).error;
}
