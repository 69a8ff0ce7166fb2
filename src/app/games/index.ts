// The site's one list of games, and what follows from their descriptions. It loads in Node too.
import type {} from 'topcard';
import { cardsIn, type Difficulty, optionsOf, type Round, type Settings, SettingsError } from 'topcard/engine';
import { DEAL_SETTINGS, GAMES as LISTED, type Tag, TAGS, VARIANT_SETTINGS } from '~/games';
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

export const sizesOf = (tag: Tag, variant: Settings): string[] =>
  optionsOf(GAMES[tag].rules.settingsFor(variant).cards);
