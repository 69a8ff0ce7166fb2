// What each of the page's controls does to the settings.
import { isUnderWay } from '~/progress/tries';
import { savedRounds } from '../records/rounds.js';
import { today } from '../shared/days.js';
import type { Attributes } from '../games/index.js';
import type { GameArea } from './area.js';
import { isPractice, settingsIn } from './settings.js';
import { kindOf, VARIANTS, variantOf } from './variants.js';

export type Mode = 'today' | 'freePlay' | 'practice';

/** Another day's deal is in none of the modes. */
export function modeOf({ table, round, day, settings }: GameArea): Mode | undefined {
  if (!table || !round) return undefined;
  if (day) return day === today() ? 'today' : undefined;
  return isPractice(settings) ? 'practice' : 'freePlay';
}

/** The size, grade and variant that go with the player to another deal. A budget suits one deal, so it stays behind. */
function carriedOver({ round, settings }: GameArea): Attributes {
  if (!round) return {};
  const variant = VARIANTS[variantOf(round)];
  return settings.deal ? variant : { cards: settings.cards ?? '', difficulty: settings.difficulty ?? '', ...variant };
}

/** A game with no seed picks a random one. */
const newSeed = ({ tag }: GameArea): string => document.createElement(tag).round!.seed!;

export const openDay = (area: GameArea, day: string): void => area.choose({ ...carriedOver(area), seed: day });

export const openNewDeal = (area: GameArea, more: Attributes = {}): void =>
  area.choose({ ...carriedOver(area), seed: newSeed(area), ...more });

/** Free play and Practice share a round. From a day's deal, they go on with the last unfinished round of its kind. */
export function chooseMode(area: GameArea, mode: Mode): void {
  if (mode === 'today') return openDay(area, today());
  const { round, day, settings, tag } = area;
  const practice = mode === 'practice' ? '1' : '';
  if (round && !day) return area.choose({ ...settings, practice, view: '' });
  const left =
    round && savedRounds(tag).find((saved) => isUnderWay(saved.round) && kindOf(saved.round) === kindOf(round));
  if (left) area.choose({ ...settingsIn(left.address), practice });
  else openNewDeal(area, { practice });
}

/** Deals the same day or seed at another size or grade. A set deal has no seed, so it gives way to a new deal. */
export function changeDeal(area: GameArea, change: Attributes): void {
  const seed = area.round?.seed ?? newSeed(area);
  area.choose({ ...carriedOver(area), ...change, seed, practice: area.settings.practice ?? '' });
}
