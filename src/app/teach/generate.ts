import type { Settings } from 'topcard/engine';
import { type Kind, KINDS, GAMES } from '../games/index.js';
import { type SetDeal } from '../lesson/dealing.js';

/** A small size has few deals, so the search for new ones gives up after this many repeats. */
const MOST_REPEATS = 200;

/** Up to `count` deals, each unlike the others and those that the lesson has. */
export function generate(kind: Kind, settings: Settings, count: number, existing: readonly SetDeal[]): SetDeal[] {
  const seen = new Set(existing.map(({ deal }) => deal));
  const deals: SetDeal[] = [];
  for (let repeats = 0; deals.length < count && repeats < MOST_REPEATS;) {
    const { deal } = GAMES[KINDS[kind].game].rules.start({ ...KINDS[kind].settings, ...settings });
    if (seen.has(deal)) repeats++;
    else deals.push({ kind, deal });
    seen.add(deal);
  }
  return deals;
}
