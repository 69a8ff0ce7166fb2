// The site's one list of games, and what follows from their descriptions. It loads in Node too.
import type {} from 'topcard';
import { cardsIn, type Difficulty, optionsOf, type Round, type Settings } from 'topcard/engine';
import { DEAL_SETTINGS, GAMES as LISTED, type Tag, TAGS, VARIANT_SETTINGS } from '~/games';
import { attempt } from '~/progress/attempt';
import type { Values } from '../shared/address.js';
import { cardLadder } from './card-ladder.js';
import type { Description, VariantDescription } from './description.js';
import { stackPops } from './stack-pops.js';

const DESCRIBED = { 'card-ladder': cardLadder, 'stack-pops': stackPops } satisfies Record<Tag, unknown>;

export { cardsIn, DEAL_SETTINGS, type Tag, TAGS, VARIANT_SETTINGS };
export type GameElement = HTMLElementTagNameMap[Tag];
export type AnyRound = Round & { readonly difficulty?: Difficulty };
/** The id of a variant. */
export type Kind = (typeof DESCRIBED)[Tag]['variants'][number]['id'];

export interface Variant extends VariantDescription<Kind> {
  readonly game: Tag;
}

function describe(game: Tag) {
  const description: Description<Round, Kind> = DESCRIBED[game];
  const variants: readonly Variant[] = description.variants.map((variant) => ({ ...variant, game }));
  return { ...LISTED[game], ...description, variants };
}

type SiteGame = ReturnType<typeof describe>;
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
  const meaning = attempt(() => rules.normalise(Object.fromEntries(given))).value;
  return variants.find((variant) => rules.normalise(variant.settings) === meaning) ?? variants[0]!;
}

/** The settings that ask for a round's level, or else for its size and grade. */
export const sizeOf = (round: AnyRound): Values =>
  round.level
    ? { level: String(round.level) }
    : { cards: String(cardsIn(round)), ...(round.difficulty && { difficulty: round.difficulty }) };

export const sizesOf = (tag: Tag, variant: Settings): string[] =>
  optionsOf(GAMES[tag].rules.settingsFor(variant).cards);
