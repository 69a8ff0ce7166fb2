// What the site must know about a game. Each game fills this in once, and no page knows a game in any other way.
import type { Game, Round } from 'topcard/engine';
import type { Values } from '../shared/address.js';
import type { MessageName } from '../words/en.js';

/** One way to play a game. It is also a kind of line in a lesson. */
export interface VariantDescription<Id extends string = string> {
  /** The word that names it in a lesson's address, so it must never change. */
  readonly id: Id;
  /** Its whole name in English, for teachers and site owners. */
  readonly title: string;
  /** Its short name among the players' words. A game with one variant needs none. */
  readonly label?: MessageName;
  /** The attributes that choose it. The game's first variant has none. */
  readonly settings: Values;
  /** How a teacher may name it beside a deal, as the source of a pattern that takes the flags `iu`. */
  readonly spelling: string;
  /** The level at which free play starts. */
  readonly firstLevel: number;
}

/** What has a daily deal and a streak of its own. */
export interface PuzzleDescription<Id extends string = string> {
  /** The name of its title among the players' words, and of its colour in the style sheet. */
  readonly id: MessageName;
  /** The name of the line under that title. */
  readonly blurb: MessageName;
  /** The name under which its history is stored, so it must never change. */
  readonly name: string;
  /** The variants whose wins keep its streak. Today's deal is of the first. */
  readonly variants: readonly Id[];
  /** Whether today's deal gets harder through the week. */
  readonly isWeekly: boolean;
}

export interface Description<Played extends Round = Round, Id extends string = string> {
  readonly rules: Game<Played>;
  readonly variants: readonly VariantDescription<Id>[];
  readonly puzzles: readonly PuzzleDescription<Id>[];
  readonly notation: {
    /** How to write a deal, in English, to follow "write". */
    readonly help: string;
    readonly example: string;
    /** Whether a deal is several columns with `|` between them, and not one row. */
    readonly hasColumns: boolean;
    /** The variant that accepts every deal that any of the others does. */
    readonly widestVariant: Id;
  };
}
