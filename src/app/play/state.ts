// All that a game's page is drawn from.
import type { TopcardDaily } from 'topcard';
import type { Shared } from '~/browser/share';
import type { DailySummary } from '~/storage/daily-summary';
import type { AnyRound, GameElement, Tag } from '../games/index.js';
import { dealWaiting, type Puzzle, puzzleOf, PUZZLES } from '../games/puzzles.js';
import type { Records } from '../records/index.js';
import type { SavedRound } from '../records/rounds.js';
import type { Values } from '../shared/address.js';
import { linkTo } from '../shared/views.js';

/** A deal on the page, with whatever saves it. */
export interface Session {
  /** The tag round the game. */
  readonly element: HTMLElement;
  readonly game: GameElement;
  /** The tag round a day's deal. Free play has none. */
  readonly daily?: TopcardDaily;
  /** The settings of the deal on show. */
  readonly settings: Values;
  /** Those for the address. Where the page has picked a day's deal unasked, they leave it to pick again. */
  readonly address: Values;
  /** Ends its watch on storage. */
  leave?(): void;
}

/** Why the page has no game: its address contradicts itself, or asks for the solution of a day's deal. */
export type Obstacle =
  { readonly kind: 'conflict'; readonly message: string } | { readonly kind: 'spoiler'; readonly day: string };

/** What the records say. Reading them takes longer as they grow, so that is not done for each move. */
export interface Overview {
  readonly today: string;
  readonly puzzle: Puzzle;
  readonly summary: DailySummary;
  /** The first puzzle after this one, in the home page's order, that is not done today. */
  readonly onward: { readonly puzzle: Puzzle; readonly link: string } | undefined;
  /** The game's rounds of free play, newest first. */
  readonly rounds: readonly SavedRound[];
}

export interface PlayState extends Overview {
  readonly game: Tag;
  readonly settings: Values;
  readonly session: Session | undefined;
  readonly obstacle: Obstacle | undefined;
  /** There is none if the settings cannot be used. */
  readonly round: AnyRound | undefined;
  /** The date whose deal is on show. Free play has none. */
  readonly day: string | undefined;
  /** What became of the text that the player last shared. */
  readonly shared: { readonly text: string; readonly outcome: Shared } | undefined;
}

/** What a view is given. */
export interface PlayProps extends PlayState {
  /** Moves to other settings, and to their round as it was left. Given none, it only returns to the board. */
  choose(settings?: Values): void;
  share(text: string): void;
}

export const isDoneOn = ({ history }: DailySummary, day: string): boolean =>
  !!history[day] && history[day] !== 'under-way';

export function overviewOf(records: Records, game: Tag, settings: Values, today: string): Overview {
  const puzzle = puzzleOf({ ...settings, game });
  const place = PUZZLES.indexOf(puzzle);
  const others = [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, place)];
  const next = others.find((other) => !isDoneOn(records.summaryOf(other, today), today));
  return {
    today,
    puzzle,
    summary: records.summaryOf(puzzle, today),
    onward: next && { puzzle: next, link: linkTo(next.game, dealWaiting(next, records.summaryOf(next, today))) },
    rounds: records.rounds.of(game),
  };
}
