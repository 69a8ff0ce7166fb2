import type { Settings } from 'topcard/engine';
import { GAMES, type Kind, KINDS } from '../games/index.js';
import type { SetDeal } from '../lesson/dealing.js';
import type { PlannedGame } from '../lesson/plan.js';

/** A small size has few deals, so the search for new ones gives up after this many repeats. */
const MOST_REPEATS = 200;

/** Up to `count` games, each unlike the others and those that the lesson has. */
export function generate(kind: Kind, settings: Settings, count: number, existing: readonly SetDeal[]): PlannedGame[] {
  const seen = new Set(existing.map(({ deal }) => deal));
  const games: PlannedGame[] = [];
  for (let repeats = 0; games.length < count && repeats < MOST_REPEATS;) {
    const { deal } = GAMES[KINDS[kind].game].rules.start({ ...KINDS[kind].settings, ...settings });
    if (seen.has(deal)) repeats++;
    else games.push({ kind, deal, note: '', varies: true });
    seen.add(deal);
  }
  return games;
}
