// Where a player stands with a daily puzzle: the state of each date, the address that opens it, and the streak.
import { attempt } from '~/progress/attempt';
import { type DayState, stateOf } from '~/progress/daily-records';
import { addDays } from '~/progress/days';
import { type Marks, SOLVED, statsOf } from '~/progress/history';
import { type AnyRound, cardsIn, variantOf } from '../games/index.js';
import { dailyName, type Puzzle, puzzleOf, PUZZLES } from '../games/puzzles.js';
import type { Values } from '../shared/address.js';
import type { Records, StoredDay } from './index.js';

/** The chart's last bar holds the wins on this try or a later one. */
export const LAST_TRY_CHARTED = 6;

export interface PuzzleDay {
  readonly day: string;
  readonly state: DayState | undefined;
  /** The settings that open it. They are those of the player's own round if there is one, at whatever size. */
  readonly settings: Values;
}

/** Works out a stored day's settings from its round. There are none if it was played on a budget of its own. */
function settingsBehind(puzzle: Puzzle, { name, round }: StoredDay): Values | undefined {
  const { settings } = variantOf(round);
  const { level = '', difficulty = '' } = round as AnyRound;
  const candidates = [
    puzzle.settings,
    settings,
    { ...settings, level: String(level) },
    { ...settings, cards: String(cardsIn(round)), difficulty },
  ];
  // An imported round may be of a size that is never dealt.
  return attempt(() => candidates.find((candidate) => dailyName(puzzle.game, candidate) === name)).value;
}

/** The state of one size, whatever has been played at the others. */
function ownState(stored: StoredDay): DayState | undefined {
  if (stored.done) return stored.done === 'solved' ? 'solved' : 'unsolved';
  return stateOf({ days: { [stored.day]: stored }, marks: {}, sharedDays: [] }, stored.day);
}

export class Standing {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
  readonly #today: string;
  readonly #days: readonly StoredDay[];
  /** Yesterday, while a round of it can still be finished for the streak and today's deal has not been taken up. */
  readonly leftOver: PuzzleDay | undefined;

  /** It knows the rounds of the dates from `since` on, which must include yesterday. */
  constructor(records: Records, puzzle: Puzzle, today: string, since = addDays(today, -1)) {
    this.puzzle = puzzle;
    this.marks = records.marksOf(puzzle);
    this.#today = today;
    this.#days = records.daysOf(puzzle, since);
    const yesterday = this.on(addDays(today, -1));
    const isInTime = this.#days.some(({ day, done, begun = day }) => day === yesterday.day && !done && begun <= day);
    this.leftOver = yesterday.state === 'under-way' && isInTime && !this.on(today).state ? yesterday : undefined;
  }

  on(day: string): PuzzleDay {
    const { puzzle } = this;
    const played = this.#days
      .filter((stored) => stored.day === day)
      .map((stored) => ({ state: ownState(stored), settings: settingsBehind(puzzle, stored) }))
      .filter(({ state, settings }) => state && settings);
    const marked = stateOf({ days: {}, marks: this.marks, sharedDays: [] }, day);
    // A day that was given up at one size can still be won at another.
    const state = marked !== 'solved' && played.some((one) => one.state === 'under-way') ? 'under-way' : marked;
    const found = played.filter((one) => one.state === state).map(({ settings }) => settings);
    const other = found.includes(puzzle.settings) ? undefined : found[0];
    return { day, state, settings: other ? { seed: day, ...other } : this.dealOn(day) };
  }

  /** The settings of a date's one deal. The seed `daily` follows the date, but it may reopen yesterday's round. */
  dealOn(day: string): Values {
    const { game, settings } = this.puzzle;
    const stored = (date: string): StoredDay | undefined =>
      this.#days.find((one) => one.day === date && one.name === dailyName(game, settings));
    const yesterday = stored(addDays(this.#today, -1));
    const follows = day === this.#today && (!yesterday || yesterday.done || stored(day));
    return { seed: follows ? 'daily' : day, ...settings };
  }

  /** What to play first. */
  get next(): PuzzleDay {
    return this.leftOver ?? this.on(this.#today);
  }

  /** A streak is not broken while yesterday's round can still keep it. */
  get streak(): number {
    return statsOf(this.marks, this.leftOver?.day ?? this.#today).streak;
  }

  /** How many days were solved on each try, from the first. A day that was solved at two sizes counts once. */
  get winsByTry(): number[] {
    const tries = new Map<string, number>();
    for (const { day, done, used } of this.#days)
      if (done === 'solved') tries.set(day, Math.min(used, tries.get(day) ?? LAST_TRY_CHARTED));
    return Array.from(
      { length: LAST_TRY_CHARTED },
      (_, index) => [...tries.values()].filter((used) => used === index + 1).length,
    );
  }
}

/** Whether the player has never won this puzzle, on any day or in free play. */
export const isNewTo = (records: Records, { puzzle, marks }: Standing): boolean =>
  !Object.values(marks).some((mark) => mark & SOLVED) &&
  !records.results.all().some((result) => result.won && puzzleOf(result) === puzzle);

/** The first puzzle after this one, in the home page's order, that has not been finished today. */
export function puzzleAfter(records: Records, puzzle: Puzzle, today: string): Puzzle | undefined {
  const place = PUZZLES.indexOf(puzzle);
  return [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, place)].find((other) => !records.marksOf(other)[today]);
}
