// The site's one list of games, and what follows from their descriptions. It loads in Node too.
import type {} from 'topcard';
import { type Difficulty, type Round, type Settings, SettingsError } from 'topcard/engine';
import { GAMES as LISTED, type Tag, TAGS } from '~/games';
import { cardLadder } from './card-ladder.js';
import { DEAL_SETTINGS, type Description, VARIANT_SETTINGS, type VariantDescription } from './description.js';
import { stackPops } from './stack-pops.js';

const DESCRIBED = { 'card-ladder': cardLadder, 'stack-pops': stackPops } satisfies Record<Tag, unknown>;

export { DEAL_SETTINGS, type Tag, TAGS, VARIANT_SETTINGS };
export type GameElement = HTMLElementTagNameMap[Tag];
export type AnyRound = Round & { readonly difficulty?: Difficulty };
/** The id of a variant. */
export type Kind = (typeof DESCRIBED)[Tag]['variants'][number]['id'];

export interface Variant extends VariantDescription<Kind> {
  readonly game: Tag;
}

export interface SiteGame extends Description<Round, Kind> {
  readonly title: string;
  /** Its section in a locale. */
  readonly engine: (typeof LISTED)[Tag]['engine'];
  readonly variants: readonly Variant[];
}

function describe(game: Tag): SiteGame {
  const description: Description<Round, Kind> = DESCRIBED[game];
  return { ...LISTED[game], ...description, variants: description.variants.map((variant) => ({ ...variant, game })) };
}

export const GAMES = Object.fromEntries(TAGS.map((tag) => [tag, describe(tag)])) as Readonly<Record<Tag, SiteGame>>;
export const VARIANTS: readonly Variant[] = TAGS.flatMap((tag) => GAMES[tag].variants);
export const KINDS = Object.fromEntries(VARIANTS.map((one) => [one.id, one])) as Readonly<Record<Kind, Variant>>;

/**
 * The variant of a round, or the one that settings with a `game` ask for, however they are spelt. Settings that the
 * game would refuse give its first variant.
 */
export function variantOf(played: { readonly game: string }): Variant {
  const { rules, variants } = GAMES[played.game as Tag];
  const given = Object.entries(played).filter(([name]) => VARIANT_SETTINGS.includes(name));
  if (!given.length) return variants[0]!;
  try {
    const meaning = rules.normalise(Object.fromEntries(given));
    return variants.find((variant) => rules.normalise(variant.settings) === meaning)!;
  } catch (error) {
    if (error instanceof SettingsError) return variants[0]!;
    throw error;
  }
}

export function sizesOf(tag: Tag, variant: Settings): string[] {
  const { least, most } = GAMES[tag].rules.choices(variant).sizes;
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
}

export const cardsIn = ({ deal }: Round): number => deal.match(/\w+/g)?.length ?? 0;

/** Each move of a line in English, from the round before the first. */
export function sayMoves(start: Round, moves: readonly unknown[]): string[] {
  const game = GAMES[start.game as Tag];
  let round = start;
  return moves.map((move) => {
    const before = round;
    round = game.rules.play(before, move);
    return game.sayMove(before, round);
  });
}
