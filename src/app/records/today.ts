// How far the player has got with today's deal of each puzzle, and the address that opens it.
import { openDaily } from '~/progress/daily';
import { type DailyRecords, type DayState, isUnfinished, stateOf } from '~/progress/daily-records';
import { browserStore } from '~/storage/browser';
import { DailyStorage, storedDays } from '~/storage/daily';
import { writeAddress } from '../shared/address.js';
import { today } from '../shared/days.js';
import { type AnyRound, type Attributes, cardsIn, GAMES } from '../games/index.js';
import { dailyName, type Puzzle, PUZZLES, settingsOf } from '../games/puzzles.js';
import { marksOf } from './history.js';

/** A storage remembers what it has replayed, so each is kept. */
const storages = new Map<string, DailyStorage>();

function storageFor({ game }: Puzzle, name: string): DailyStorage {
  if (!storages.has(name)) storages.set(name, new DailyStorage(browserStore(), name, GAMES[game].rules));
  return storages.get(name)!;
}

/** The seed that opens today's deal. It is `daily`, unless that would reopen a round that was left yesterday. */
export function todaysSeed(puzzle: Puzzle, dealSettings: Attributes): string {
  const records = storageFor(puzzle, dailyName(puzzle, dealSettings)).load(today());
  const { day } = openDaily({ engine: GAMES[puzzle.game].rules, limit: Infinity }, records, today());
  return day === today() ? 'daily' : today();
}

/** The settings of a stored day, worked out from its round. There are none if it was played on a budget of its own. */
function settingsBehind(puzzle: Puzzle, name: string, round: AnyRound): Attributes | undefined {
  const usual = settingsOf(puzzle);
  const chosen = {
    cards: String(cardsIn(round)),
    ...('difficulty' in round && round.difficulty && { difficulty: round.difficulty }),
    ...usual,
    ...('rows' in round && { rows: 'any' }),
  };
  try {
    return [usual, chosen].find((settings) => dailyName(puzzle, settings) === name);
  } catch {
    // An imported round may be of a size that is never dealt.
    return undefined;
  }
}

export interface Today {
  readonly state: DayState | undefined;
  /** The size and grade that the player has taken up, or else the usual ones. */
  readonly settings: Attributes;
  readonly link: string;
}

/** The state of one size and grade, whatever has been played at the others. */
function ownState(records: DailyRecords, day: string): DayState | undefined {
  const done = records.days[day]?.done;
  if (done) return done === 'solved' ? 'solved' : 'unsolved';
  return isUnfinished(records, day) ? 'under-way' : undefined;
}

export function todayOf(puzzle: Puzzle): Today {
  const day = today();
  const played = storedDays(browserStore(), puzzle.name)
    .filter((stored) => stored.day === day)
    .flatMap(({ name }) => {
      const records = storageFor(puzzle, name).load(day);
      const state = ownState(records, day);
      const settings = state && settingsBehind(puzzle, name, records.days[day]!.round as AnyRound);
      return settings ? { settings, state } : [];
    });
  const marked = stateOf({ days: {}, marks: marksOf(puzzle), sharedDays: [] }, day);
  // A day that was given up at one size can still be won at another.
  const state = marked !== 'solved' && played.some(({ state }) => state === 'under-way') ? 'under-way' : marked;
  const settings = played.find((one) => one.state === state)?.settings ?? settingsOf(puzzle);
  return {
    state,
    settings,
    link: `${puzzle.game}.html?${writeAddress({ seed: todaysSeed(puzzle, settings), ...settings })}`,
  };
}

export const isDoneToday = (puzzle: Puzzle): boolean => !!marksOf(puzzle)[today()];

/** The first puzzle after this one, in the home page's order, that has not been finished today. */
export function puzzleAfter(puzzle: Puzzle): Puzzle | undefined {
  const place = PUZZLES.indexOf(puzzle);
  return [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, place)].find((other) => !isDoneToday(other));
}
