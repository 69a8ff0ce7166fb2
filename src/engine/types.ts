import type { Refuse } from './errors.js';
import type { Random } from './random.js';
import type { GAME_SETTINGS, Given, Table } from './table.js';

/** The settings of any game. Each game adds those of its own table. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Settings extends Given<typeof GAME_SETTINGS> {}

/** What the rounds of every game have in common. A round is plain, frozen and safe to store as JSON. */
export interface Round<Move = unknown, Name extends string = string, Loss extends string = string> {
  /** The format of this value. */
  readonly version: 1;
  readonly game: Name;
  /** The normalised seed, or `null` for a round started from a `deal`. */
  readonly seed: string | null;
  /** The starting layout, in `deal` notation. */
  readonly deal: string;
  /** From 1 to 7. It is there only if the round was dealt by level. */
  readonly level?: number;
  /** The fewest moves that win the deal. */
  readonly par: number;
  readonly budget: number | null;
  readonly movesLeft: number | null;
  /** Every move that cost one. */
  readonly moves: readonly Move[];
  readonly status: 'playing' | 'won' | 'lost';
  readonly reason: Loss | 'out-of-moves' | null;
  /** How many undos and hints were used; absent when none was. */
  readonly assists?: number;
}

export type MoveOf<R extends Round> = R['moves'][number];

export type MoveList<Move> = readonly (Move | readonly Move[])[];

export interface Review<Move> {
  /** The index in `moves` of the move where the round turned, or `null` for a win at par. */
  readonly turningPoint: number | null;
  /** A shortest line from the position before that move, or from the start. */
  readonly line: Move[];
}

/** What the `cards`, `difficulty` and `level` settings may be. */
export interface Choices {
  readonly sizes: { readonly least: number; readonly usual: number; readonly most: number };
  /** `undefined` where deals are not graded. */
  readonly grades?: { readonly choices: readonly string[]; readonly usual: string };
  /** The size of each level, from level 1. */
  readonly levels: readonly { readonly cards: number }[];
}

/** A game's engine. No function changes the round that it is given. */
export interface Game<R extends Round, Move = MoveOf<R>> {
  /** Every setting of the game. */
  readonly settings: Table;
  /** Deals a round. Throws a `SettingsError` for a bad setting. */
  start(settings?: Settings): R;
  /** The moves that would not be refused. */
  legalMoves(round: R): Move[];
  /**
   * A list that holds every move that could be recorded next, refused or not. A saved lesson keeps each move as its
   * place in this list, so the order must never change. Many rare moves may share one place, as a list of their own,
   * so that they do not make every move longer to write.
   * @internal
   */
  moveList(round: R): MoveList<Move>;
  /** The round after a move: the very same round for a free refusal or after the end. */
  play(round: R, move: Move): R;
  /** A shortest line from here, whatever the budget, or `null` when there is proved to be none. */
  solve(round: R): Move[] | null;
  /** Where a finished round turned; `null` while it is in play. */
  review(round: R): Review<Move> | null;
  /** Replays a stored round. Throws a `SettingsError` for a value that does not replay. */
  restore(stored: unknown): R;
  /** As `restore`, but also refuses a round that is not of the deal and the budget that the settings give. */
  verify(stored: unknown, settings: Settings): R;
  /** The round as it stood after its first `count` moves. */
  rewind(round: R, count: number): R;
  /** The round one move earlier, with one more assist; the very same round when it has no move. */
  undo(round: R): R;
  /**
   * The round with one more assist, and the next move of a shortest line, or `null` when no line wins
   * within the moves left. After the end, the very same round and `null`.
   */
  hint(round: R): { round: R; move: Move | null };
  /** Whether this round's par and shortest line would give its answer away. */
  hidesPar(round: R): boolean;
  /** Whether the cards of a round's deal cannot be played out, so that it is won by saying so. */
  cannotBeWon(round: R): boolean;
  /** A generated round on a later seed, with a layout other than this round's. It keeps the round's level, unless the settings name another. */
  next(round: R, settings?: Settings): R;
  /** Checks the settings without dealing. The text is equal for settings that mean the same. */
  normalise(settings: Settings): string;
  /** Checks the settings without dealing, and gives those that decide the deal, with their defaults. They deal alike. */
  read(settings: Settings): Readonly<Record<string, string>>;
  /**
   * Names a round's deal and rules, whatever its seed and budget. Stored fingerprints are made of it, so it must never change.
   * @internal
   */
  dealName(round: R): string;
  /** The settings that apply to the variant that these ask for. Throws a `SettingsError` when there is no such variant. */
  settingsFor(settings: Settings): Table;
  /** The sizes, grades and levels of that variant. */
  choices(settings?: Settings): Choices;
}

/** What a search may spend. Searches of one round may share it. */
export interface Allowance {
  /** How many more positions may be looked at. */
  positions: number;
  /** The solver's keys of positions already proved unwinnable, which the next search need not pay for again. */
  deadEnds?: ReadonlySet<number>;
}

export interface Size {
  readonly cards: number;
  /** Given when the size is a level's. */
  readonly level?: number;
}

/** What a dealer is asked for. */
export interface Order extends Size {
  /** A choice of `difficulty`. It is empty when the game has none, and for a level. */
  readonly difficulty: string;
  /** No deal with a higher par will do. */
  readonly longest: number;
}

/**
 * The table that a game fills in for each of its variants; `createGame` does the rest. A `Position` is the fields
 * that the game adds to a round, so a round can stand wherever a position is asked for.
 */
export interface Rules<Position, Move, Name extends string = string, Loss extends string = string> {
  readonly game: Name;
  /** The settings that apply to this variant. With no `budget` among them, a round has none. */
  readonly settings: Table;
  readonly levels: Choices['levels'];
  /** The setting that chooses this table. A game's usual table has none. */
  readonly variant?: readonly [setting: string, value: string];
  /** The variant whose deals this one shares, if it has none of its own. */
  readonly dealsAs?: Rules<Position, Move>['variant'];
  readonly hidesPar?: boolean;
  cannotBeWon?(position: Position): boolean;
  /** The lowest par of any generated deal of this size. */
  leastPar(size: Size): number;
  generate(random: Random, order: Order): { position: Position; par: number };
  /** Reads `deal` notation, refusing what cannot be read or plainly cannot be played. */
  read(text: string, refuse: Refuse): Position;
  write(position: Position): string;
  /** A copy of the move with nothing else on it, or `undefined` for a value that is no move of this variant. A move is never falsy. */
  asMove(value: unknown, position: Position): Move | undefined;
  legalMoves(position: Position): Move[];
  /** Every move of a game in which a refused move costs one too. Saved lessons depend on its order. */
  allMoves?(position: Position): MoveList<Move>;
  /** The position after a move that costs one, or `null` for a free refusal. */
  step(position: Position, move: Move): Position | null;
  /** How the cards and moves, budget aside, end the round, if they do. */
  ending(position: Position): 'won' | Loss | null;
  /** A shortest line if there is one of at most `longest` moves, or else `null`. */
  solve(position: Position, longest: number, allowance: Allowance): Move[] | null;
}
