// What custom-elements.json says of each tag.
import manifest from '../custom-elements.json';

export type Args = Record<string, string | undefined>;

export interface Item {
  readonly name: string;
  readonly description: string;
  readonly kind?: string;
  readonly attribute?: string;
  readonly type?: { readonly text: string };
}
type Kind = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
export type Declaration = Readonly<Record<Kind, readonly Item[]>> & { readonly tagName: string };

export const declarationOf = (tag: string): Declaration =>
  manifest.modules.flatMap(({ declarations }): Declaration[] => declarations).find(({ tagName }) => tagName === tag)!;

export const LEVELS = ['1', '2', '3', '4', '5', '6', '7', 'weekly'];
