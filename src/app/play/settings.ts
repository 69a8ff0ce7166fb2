// The settings of a game's page, what they ask for, and which of them a page takes when its address has none.
import { attempt } from '~/progress/attempt';
import { isDay } from '~/progress/days';
import { isUnderWay } from '~/progress/tries';
import type { DailySummary } from '~/storage/daily-summary';
import { StoredRecord } from '~/storage/record';
import { DEAL_SETTINGS, GAMES, type Tag, variantOf } from '../games/index.js';
import { dealWaiting, type Puzzle } from '../games/puzzles.js';
import type { Records } from '../records/index.js';
import { isOn, pick, type Values } from '../shared/address.js';

/** What the address takes. */
export const SETTINGS = [...DEAL_SETTINGS, 'view', 'practice'];
/** Those that say how large and how hard a deal is. */
export const SIZE_SETTINGS = ['level', 'cards', 'difficulty'];

/** The settings in a stored address. */
export const settingsIn = (address: string): Values => pick(Object.fromEntries(new URLSearchParams(address)), SETTINGS);
export const addressOf = (settings: Values): string => String(new URLSearchParams(pick(settings, SETTINGS)));

export const attributesOf = (settings: Values): Values => ({
  ...pick(settings, [...DEAL_SETTINGS, 'view']),
  ...(isOn(settings.practice) && { controls: `${settings.deal ? '' : 'new-deal '}restart review undo hint` }),
});

/**
 * The day whose deal the settings ask for, as a date or as `daily`, found without dealing. There is none for free play,
 * or for settings that the game refuses. With no seed it is today, unless the settings name one of the seven levels.
 */
export function dayAskedFor(game: Tag, settings: Values): string | undefined {
  if (!settings.seed && /\d/.test(settings.level ?? '')) return undefined;
  const seed = attempt(() => GAMES[game].rules.read({ seed: 'daily', ...settings })).value?.seed;
  return seed === 'daily' || isDay(seed) ? seed : undefined;
}

/** An address that names only a puzzle gets the deal that is waiting. One with a seed or a size means what it says. */
export function withDealWaiting(address: Values, puzzle: Puzzle, summary: DailySummary): Values {
  const { game, variant } = puzzle;
  const namesDeal = ['seed', 'deal', 'budget', ...SIZE_SETTINGS].some((name) => address[name]);
  if (namesDeal || variantOf({ ...address, game }) !== variant || !dayAskedFor(game, address)) return address;
  return { ...address, ...(address.series ? { seed: 'daily', ...puzzle.settings } : dealWaiting(puzzle, summary)) };
}

/** The address of the last round played in any tab, while that is unfinished. */
const lastOf = ({ store }: Records, game: Tag): StoredRecord<{ readonly address: string }> =>
  new StoredRecord(store, `topcard:last:${game}`, {
    read: ({ address }) => typeof address === 'string' && { address },
  });

type TabState = Partial<Record<Tag, { readonly address: string; readonly day: string }>> | null;

/** A tab's own deal comes first, for the day. After that, the page goes on with the last round if it is unfinished. */
export function addressToResume(records: Records, game: Tag, today: string): string {
  const own = (history.state as TabState)?.[game];
  if (own) return own.day === today ? own.address : '';
  const last = lastOf(records, game).get();
  if (last) return last.address;
  // Only the first release has played here. The round in play is kept across the update.
  const [newest] = records.rounds.of(game);
  return newest && isUnderWay(newest.round) ? newest.address : '';
}

export function keepInTab(game: Tag, address: string, today: string): void {
  const state = history.state as TabState;
  const own = { address, day: today };
  // Browsers limit how often a tab's state may change.
  if (JSON.stringify(state?.[game]) !== JSON.stringify(own)) history.replaceState({ ...state, [game]: own }, '');
}

export function keepAsLast(records: Records, game: Tag, address: string): void {
  const last = lastOf(records, game);
  if (last.get()?.address !== address) last.set({ address });
}
