// The games that one student gets. Class results deals them again from the student's name, and saved work is filed by
// deal, so nothing that decides a deal here may ever change.
import { fingerprint } from '~/progress/codes';
import type { DealtGame } from '~/progress/progress-text';
import { cardsIn, KINDS } from '../games/index.js';
import { dealGame } from './dealing.js';
import { nameKey, type Plan, type PlannedGame } from './plan.js';

/** Whether a game is one in which students get different deals. */
export const differs = ({ different }: Plan, { varies }: PlannedGame): boolean => different && varies;

/**
 * Names a game by what the teacher set and not by its place, so that it keeps its name when other games are changed.
 * A game that is set more than once is told apart by a count.
 */
export function gameName(plan: Plan, index: number): string {
  const nameOf = (game: PlannedGame): string => `${differs(plan, game) ? 'like ' : ''}${game.kind} ${game.deal}`;
  const name = nameOf(plan.games[index]!);
  return `${name} #${plan.games.slice(0, index).filter((game) => nameOf(game) === name).length}`;
}

/** Fingerprints keep the longest id and name within the length of a series. */
const seriesOf = ({ id }: Plan, student: string): string => `${fingerprint(id)} ${fingerprint(nameKey(student))}`;

/** Where par is a secret, a deal that cannot be won is answered by the one move that says so. */
const cannotBeWon = ({ engine, fresh }: DealtGame): boolean => engine.hidesPar(fresh) && fresh.par === 1;

/** A student's deal for one of the plan's games. It has the kind, the size, the grade and the answer of the teacher's. */
export function gameFor(plan: Plan, student: string, index: number): PlannedGame {
  const game = plan.games[index]!;
  if (!differs(plan, game)) return game;
  const model = dealGame(game);
  const { engine, fresh } = model;
  const settings = {
    ...KINDS[game.kind].settings,
    cards: cardsIn(fresh),
    difficulty: (fresh as { difficulty?: string }).difficulty,
    series: seriesOf(plan, student),
  };
  for (let attempt = 0; ; attempt++) {
    const round = engine.start({ ...settings, seed: `${gameName(plan, index)} ${attempt}` });
    if (cannotBeWon({ engine, fresh: round }) === cannotBeWon(model)) return { ...game, deal: round.deal };
  }
}

/**
 * The games that may trade places with one game, by their indexes. Rows that may jam are shuffled, or "the second one
 * jams" would be true for the whole class. They trade only with rows of their own size, and never pass a note or carry
 * one, so that whatever a note says stays true.
 */
function placesLike(plan: Plan, index: number): number[] {
  const groupOf = (game: PlannedGame, place: number): string => {
    const dealt = differs(plan, game) && !game.note && dealGame(game);
    if (!dealt || !dealt.engine.hidesPar(dealt.fresh)) return String(place);
    const notesAbove = plan.games.slice(0, place).filter(({ note }) => note).length;
    return `${game.kind} ${cardsIn(dealt.fresh)} ${notesAbove}`;
  };
  const groups = plan.games.map(groupOf);
  return groups.flatMap((group, place) => (group === groups[index] ? place : []));
}

/** A student's games, in their own order. `student` is a name, or the id that a course system gives. */
export function gamesFor(plan: Plan, student: string): PlannedGame[] {
  const ranks = plan.games.map((_, index) => fingerprint(`${seriesOf(plan, student)} ${gameName(plan, index)}`));
  return plan.games.map((_, place) => {
    const places = placesLike(plan, place);
    const shuffled = [...places].sort((one, other) => (ranks[one]! < ranks[other]! ? -1 : 1));
    return gameFor(plan, student, shuffled[places.indexOf(place)]!);
  });
}
