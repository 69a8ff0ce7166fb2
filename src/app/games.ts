import type { CardLadder, LadderRound, PopsRound, StackPops } from 'topcard';
import { ladder, pops } from 'topcard/engine';

export type GameElement = CardLadder | StackPops;
export type AnyRound = LadderRound | PopsRound;
export type Tag = AnyRound['game'];

interface GameFacts {
  readonly title: string;
  readonly sizes: { readonly least: number; readonly usual: number; readonly most: number };
  readonly grades: readonly string[];
  restore(stored: unknown): AnyRound;
}

export const GAMES: Readonly<Record<Tag, GameFacts>> = {
  'card-ladder': {
    title: 'Card Ladder',
    sizes: { least: 8, usual: 10, most: 20 },
    grades: ['easy', 'medium', 'hard'],
    restore: ladder.restore,
  },
  'stack-pops': { title: 'Stack Pops', sizes: { least: 4, usual: 7, most: 13 }, grades: [], restore: pops.restore },
};
export const TAGS = Object.keys(GAMES) as Tag[];
export const USUAL_GRADE = 'medium';

export const isTag = (value: unknown): value is Tag => TAGS.includes(value as Tag);

export function sizesOf(tag: Tag): string[] {
  const { least, most } = GAMES[tag].sizes;
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
}

/** Attribute names and their values. */
export type Attributes = Readonly<Record<string, string>>;

/** The named values that are present and not blank. */
export const pickFrom = (values: URLSearchParams | FormData, names: readonly string[]): Attributes =>
  Object.fromEntries(names.map((name) => [name, String(values.get(name) ?? '')]).filter(([, value]) => value!.trim()));

export function createGame(tag: Tag, attributes: Attributes): GameElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}
