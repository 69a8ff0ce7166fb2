// What custom-elements.json and the tables of settings say of each tag.
import type { ArgTypes } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import { optionsOf, type Setting } from '../src/engine/table.ts';
import { TABLES } from '../src/games.ts';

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

// Storybook reads a value back from the address only if it fits the control's `type`.
export const field = (control: 'text' | 'color'): ArgTypes[string] => ({ control, type: 'string' });
const choice = (options: readonly string[]): ArgTypes[string] => ({ options, control: 'select', type: 'string' });

export const pageChoice = (options: readonly string[], description: string): ArgTypes[string] => ({
  ...choice(options),
  description,
  table: { category: 'page' },
});

export function controlFor(setting: Setting): ArgTypes[string] {
  const options = optionsOf(setting);
  return options.length ? choice(options) : field('text');
}

/** A control for each row of a tag's table. Left to itself, Storybook would describe the attribute `note` as the part of that name. */
export const settingControls = (tag: string): ArgTypes =>
  Object.fromEntries(
    Object.entries(TABLES[tag]!).map(([name, setting]) => [
      name,
      {
        ...controlFor(setting),
        description: declarationOf(tag).attributes.find((attribute) => attribute.name === name)?.description,
        table: { category: 'attributes', defaultValue: { summary: setting.usual } },
      },
    ]),
  );

export const PAGE_CONTROLS: ArgTypes = {
  scheme: pageChoice(['light', 'dark'], "The page's `color-scheme`."),
  lang: pageChoice(['en', 'es', 'de', 'ja', 'ar'], "The page's language."),
};
