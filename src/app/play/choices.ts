// The settings that each of the page's controls leads to.
import { isUnderWay } from '~/progress/tries';
import { GAMES, type Variant, variantOf } from '../games/index.js';
import { dailyName } from '../games/puzzles.js';
import { isOn, pick, type Values } from '../shared/address.js';
import { settingsIn, SIZE_SETTINGS } from './settings.js';
import type { PlayState } from './state.js';

export type Mode = 'today' | 'freePlay' | 'practice';

/** Whether the deal on show is the one that everyone has on its day. A link may ask for a day at another size. */
export const isDayForEveryone = ({ game, day, settings, puzzle }: PlayState): boolean =>
  !!day && dailyName(game, settings) === dailyName(game, puzzle.settings);

/** Another day's deal is in none of the modes. */
export function modeOf(state: PlayState): Mode | undefined {
  const { round, day, today, settings } = state;
  if (day) return day === today && isDayForEveryone(state) ? 'today' : undefined;
  return round && (isOn(settings.practice) ? 'practice' : 'freePlay');
}

export const variantIn = ({ game, settings }: PlayState): Variant => variantOf({ ...settings, game });

/** An engine that is given no seed picks a random one. */
export const newSeed = ({ game }: PlayState): string => GAMES[game].rules.start().seed!;

/** A new deal of free play, at the level or size that the player last had in that variant, or else at its first level. */
export function newDeal(state: PlayState, variant: Variant): Values {
  const last = state.rounds.find(({ round }) => variantOf(round) === variant);
  const size = pick(settingsIn(last?.address ?? ''), SIZE_SETTINGS);
  const level = String(variant.firstLevel);
  return { ...(Object.keys(size).length ? size : { level }), ...variant.settings, seed: newSeed(state) };
}

/** Free play and Practice share a round. From a day's deal, they go on with the last unfinished round of its variant. */
export function inMode(state: PlayState, mode: Mode): Values {
  const { round, day, today, settings, puzzle, summary, rounds } = state;
  // The seed `daily` follows the date, but it would reopen a round that is waiting from yesterday.
  if (mode === 'today') return { seed: summary.waiting === today ? 'daily' : today, ...puzzle.settings };
  const practice = mode === 'practice' ? '1' : '';
  if (round && !day) return { ...settings, practice, view: '' };
  const variant = variantIn(state);
  const left = rounds.find((saved) => isUnderWay(saved.round) && variantOf(saved.round) === variant);
  return { ...(left ? settingsIn(left.address) : newDeal(state, variant)), practice };
}

/**
 * The same seed at another level, size or grade. A level and a size exclude each other, a budget suits one deal, and a
 * set deal has no seed, so those stay behind.
 */
export function resized(state: PlayState, size: Values): Values {
  const { round, settings } = state;
  const kept = pick(settings, ['series', 'practice', ...(size.level || settings.deal ? [] : ['cards', 'difficulty'])]);
  return { ...kept, ...size, ...variantIn(state).settings, seed: round?.seed ?? newSeed(state) };
}
