// Compares and combines the accounts of a student's work that a launch may have: the course system's and the browser's.
import type { TopcardLesson } from 'topcard';
import { type Round, SettingsError } from 'topcard/engine';
import { type DealtGame, readProgress, writeProgress } from '~/progress/progress-text';
import type { Tries } from '~/progress/tries';
import { type GameElement, GAMES, TAGS } from '../games/index.js';

/** Whether anything has been played. The entry of a game that has not been touched is `0`. */
export const hasWork = (progress: string): boolean => !!progress && !/^1(?:-0)+-\w+$/.test(progress);

export const gamesIn = (lesson: TopcardLesson): GameElement[] => [...lesson.querySelectorAll<GameElement>(TAGS.join())];

function dealtGameOf(game: GameElement): DealtGame {
  const engine = GAMES[game.round!.game].rules;
  const round: Round = { ...game.round!, assists: 0 };
  return { engine, fresh: engine.rewind(round, 0) };
}

/** As a game goes on, the first of these numbers to change always rises. */
const stageOf = ({ done, used, round }: Tries): number[] => [
  Number(done === 'solved'),
  Number(!!done),
  used,
  // A try that was lost has been counted, so the next one's first moves come after it.
  Number(round.status === 'playing'),
  round.assists ?? 0,
  round.moves.length,
];

function furtherOf(one: Tries, other: Tries): Tries {
  const stage = stageOf(one);
  const lead = stageOf(other).map((number, index) => number - stage[index]!);
  return (lead.find(Boolean) ?? 0) > 0 ? other : one;
}

/**
 * Takes into the lesson each game in which a progress has got further. Returns false, and changes nothing, for a
 * progress that is damaged or for other deals.
 */
export function takeUp(lesson: TopcardLesson, progress: string): boolean {
  if (!progress) return true;
  const games = gamesIn(lesson).map(dealtGameOf);
  try {
    const theirs = readProgress(games, progress);
    const both = readProgress(games, lesson.progress).map((ours, index) => furtherOf(ours, theirs[index]!));
    const combined = writeProgress(games, both);
    if (combined !== lesson.progress) lesson.restore(combined);
    return true;
  } catch (error) {
    if (error instanceof SettingsError) return false;
    throw error;
  }
}
