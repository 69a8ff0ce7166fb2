// The games that one student gets. Class results deals them again from the student's name, and saved work is filed by
// deal, so nothing that decides a deal here may ever change.
import { fingerprint } from '~/progress/codes';
import { cardsIn, KINDS } from '../games/index.js';
import { dealGame } from './dealing.js';
import { dealKey } from './names.js';
import type { Plan, PlannedGame } from './plan.js';

/** Whether a game is one in which students get different deals. */
export const differs = ({ different }: Plan, { varies }: PlannedGame): boolean => different && varies;

export const isPersonal = (plan: Plan): boolean => plan.games.some((game) => differs(plan, game));

/**
 * Names each game by what the teacher set and not by its place, so that it keeps its name when other games are changed.
 * A game that is set more than once is told apart by a count.
 */
export const gameNames = (plan: Plan): string[] =>
  plan.games
    .map((game) => `${differs(plan, game) ? 'like ' : ''}${game.kind} ${game.deal}`)
    .map((name, index, names) => `${name} #${names.slice(0, index).filter((other) => other === name).length}`);

/** Fingerprints keep the longest id and name within the length of a series. */
const seriesOf = ({ id }: Plan, student: string): string => `${fingerprint(id)} ${fingerprint(dealKey(student))}`;

/** A student's deal for one of the plan's games. It has the kind, the size, the grade and the answer of the teacher's. */
export function gameFor(plan: Plan, student: string, index: number): PlannedGame {
  const game = plan.games[index]!;
  if (!differs(plan, game)) return game;
  const { engine, fresh } = dealGame(game);
  const settings = {
    ...KINDS[game.kind].settings,
    cards: cardsIn(fresh),
    difficulty: (fresh as { difficulty?: string }).difficulty,
    series: seriesOf(plan, student),
  };
  for (let attempt = 0; ; attempt++) {
    const round = engine.start({ ...settings, seed: `${gameNames(plan)[index]} ${attempt}` });
    if (engine.cannotBeWon(round) === engine.cannotBeWon(fresh)) return { ...game, deal: round.deal };
  }
}

/**
 * The same text for games that may trade places. Rows that may jam are shuffled, or "the second one jams" would be true
 * for the whole class. They trade only with rows of their own size, and never pass a note or carry one, so that
 * whatever a note says stays true.
 */
function groupOf(plan: Plan, place: number): string {
  const game = plan.games[place]!;
  const dealt = differs(plan, game) && !game.note && dealGame(game);
  if (!dealt || !dealt.engine.hidesPar(dealt.fresh)) return String(place);
  return `${game.kind} ${cardsIn(dealt.fresh)} ${plan.games.slice(0, place).filter(({ note }) => note).length}`;
}

/** A student's games, in their own order. `student` is a name, or the id that a course system gives. */
export function gamesFor(plan: Plan, student: string): PlannedGame[] {
  const games = gameNames(plan).map((name, index) => ({
    index,
    group: groupOf(plan, index),
    rank: fingerprint(`${seriesOf(plan, student)} ${name}`),
  }));
  const shuffled = [...games].sort((one, other) => (one.rank < other.rank ? -1 : 1));
  return games.map(({ group }) => {
    const [next] = shuffled.splice(
      shuffled.findIndex((game) => game.group === group),
      1,
    );
    return gameFor(plan, student, next!.index);
  });
}
