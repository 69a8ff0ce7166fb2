// What the stories of all games share. Their controls come from the game's table and custom-elements.json.
import type { ArgTypes, Meta } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { needsWrapper } from '../scripts/manual/reference.ts';
import { GAMES, type Tag } from '../src/games.ts';
import { type Args, declarationOf, field, type Item, PAGE_CONTROLS, pageChoice, settingControls } from './elements.ts';

const PLAIN_PROPERTIES = /-(font|radius|card-width|motion)$/;
const THEMES = ['felt', 'newsprint', 'midnight', 'playroom'];

const rowsFor = (items: readonly Item[], row: (item: Item) => ArgTypes[string]): ArgTypes =>
  Object.fromEntries(items.map((item) => [item.name, row(item)]));

/** Rows that only describe. They replace Storybook's own, where the part `error` would hide the property `error`. */
const reference = (category: string, items: readonly Item[]): ArgTypes =>
  Object.fromEntries(
    items.map(({ name, description, type }) => [
      `${category} ${name}`,
      { name, description, control: false, table: { category, type: { summary: type?.text } } },
    ]),
  );

export function metaFor(tag: Tag): Meta<Args> {
  const settings = settingControls(tag);
  const attributes = Object.keys(settings);
  const { cssProperties, events, members, cssParts, slots } = declarationOf(tag);
  const methods = members.filter(({ kind }) => kind === 'method');
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);

  return {
    args: {
      ...Object.fromEntries([...attributes, ...cssProperties.map(({ name }) => name)].map((name) => [name, ''])),
      seed: 'monday',
    },
    argTypes: {
      ...rowsFor([...properties, ...methods, ...events, ...slots, ...cssParts], () => ({ table: { disable: true } })),
      ...settings,
      ...rowsFor(cssProperties, ({ name }) => field(PLAIN_PROPERTIES.test(name) ? 'text' : 'color')),
      theme: pageChoice(THEMES, 'One of the four example themes.'),
      ...PAGE_CONTROLS,
      height: pageChoice(['320px', '440px', '720px'], 'A height for the game to fill.'),
      width: pageChoice(['280px', '375px', '768px'], 'The width of the box that holds the game.'),
      ...reference('properties', properties),
      ...reference('methods', methods),
      ...reference('events', events),
      ...reference('slots', slots),
      ...reference(
        'css shadow parts',
        cssParts.filter((part) => !needsWrapper(part)),
      ),
      ...reference('parts inside a daily or a lesson', cssParts.filter(needsWrapper)),
    },

    render(args) {
      const game: HTMLElement = document.createElement(tag);
      game.style.height = args.height ?? '';
      for (const name of attributes) if (args[name]) game.setAttribute(name, args[name]);
      for (const { name } of cssProperties) if (args[name]) game.style.setProperty(name, args[name]);
      for (const { name } of events)
        game.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
      const page = document.createElement('div');
      if (args.theme) page.className = `theme-${args.theme}`;
      if (args.lang) Object.assign(page, { lang: args.lang, dir: args.lang === 'ar' ? 'rtl' : 'ltr' });
      Object.assign(page.style, { colorScheme: args.scheme ?? '', width: args.width ?? '' });
      page.append(game);
      return page;
    },
  };
}

/** A story with the fewest or the most cards that a game deals. */
export const sized = (tag: Tag, end: 'least' | 'most') => ({
  args: { cards: String(GAMES[tag].settings.cards.range[end]) },
});
