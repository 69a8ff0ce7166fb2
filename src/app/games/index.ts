import type {} from 'topcard';
import * as engines from 'topcard/engine';
import type { Game, Round, Settings } from 'topcard/engine';
import { GAMES as LISTED, type Tag, TAGS } from '~/games';

export { type Tag, TAGS };
export type GameElement = HTMLElementTagNameMap[Tag];
export type AnyRound = NonNullable<GameElement['round']>;

interface GameFacts {
  readonly title: string;
  readonly rules: Game<Round>;
}

const factsOf = (tag: Tag): GameFacts => ({ ...LISTED[tag], rules: engines[LISTED[tag].engine] });

export const GAMES = Object.fromEntries(TAGS.map((tag) => [tag, factsOf(tag)])) as Readonly<Record<Tag, GameFacts>>;

export function sizesOf(tag: Tag, variant: Settings): string[] {
  const { least, most } = GAMES[tag].rules.choices(variant).sizes;
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
}

export const cardsIn = ({ deal }: Round): number => deal.match(/\w+/g)?.length ?? 0;

/** Attribute names and their values. */
export type Attributes = Readonly<Record<string, string>>;

/** The named values that are present and not blank. */
export const pickFrom = (values: URLSearchParams | FormData, names: readonly string[]): Attributes =>
  Object.fromEntries(
    names.map((name) => [name, String(values.get(name) ?? '')] as const).filter(([, value]) => value.trim()),
  );

export function createGame(tag: Tag, attributes: Attributes): GameElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}
