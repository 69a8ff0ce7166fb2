// What the stories of both games share. Their controls and events come from custom-elements.json.
import { action } from 'storybook/actions';
import { expect, userEvent } from 'storybook/test';
import manifest from '../custom-elements.json';

const PLAIN_PROPERTIES = /-(font|radius|card-width|motion)$/;
const THEMES = ['felt', 'newsprint', 'midnight', 'playroom'];
const choice = (options, description) => ({ options, description, control: 'select', table: { category: 'page' } });

export function metaFor(tag) {
  const { attributes, cssProperties, events, members, cssParts, slots } = manifest.modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === tag);
  const controlsFor = (items, control) =>
    Object.fromEntries(items.map(({ name }) => [name, { control: control(name) }]));

  return {
    args: { ...Object.fromEntries([...attributes, ...cssProperties].map(({ name }) => [name, ''])), seed: 'monday' },
    argTypes: {
      ...controlsFor([...members, ...events, ...cssParts, ...slots], () => false),
      ...controlsFor(attributes, () => 'text'),
      ...controlsFor(cssProperties, (name) => (PLAIN_PROPERTIES.test(name) ? 'text' : 'color')),
      theme: choice(THEMES, 'An example theme from `stories/themes.css`.'),
      scheme: choice(['light', 'dark'], "The page's `color-scheme`."),
      lang: choice(['en', 'es', 'de', 'ja', 'ar'], "The page's language."),
      width: choice(['280px', '375px', '768px'], 'The width of the box that holds the game.'),
    },

    render(args) {
      const game = document.createElement(tag);
      for (const { name } of attributes) if (args[name]) game.setAttribute(name, args[name]);
      for (const { name } of cssProperties) if (args[name]) game.style.setProperty(name, args[name]);
      for (const { name } of events) game.addEventListener(name, ({ detail }) => action(name)(detail));
      const page = document.createElement('div');
      if (args.theme) page.className = `theme-${args.theme}`;
      if (args.lang) Object.assign(page, { lang: args.lang, dir: args.lang === 'ar' ? 'rtl' : 'ltr' });
      Object.assign(page.style, { colorScheme: args.scheme ?? '', width: args.width ?? '' });
      page.append(game);
      return page;
    },
  };
}

const gameIn = (root) => root.querySelector('card-ladder, stack-pops');

/** A story that starts after some moves. They are made as it renders, so that the docs page shows them too. */
export const after = (prepare, args) => ({
  args,
  decorators: [
    (story) => {
      const page = story();
      const game = gameIn(page);
      game.updateComplete.then(() => game.round && prepare(game));
      return page;
    },
  ],
});

export const won = (engine) => after((game) => engine.solve(game.round).forEach((move) => game.play(move)));

/** A story whose play function wins the round from the keyboard. */
export const wonByKeyboard = (engine, keysFor) => ({
  async play({ canvasElement }) {
    const game = gameIn(canvasElement);
    game.focus();
    for (const move of engine.solve(game.round)) await userEvent.keyboard(keysFor(move), { delay: 150 });
    await expect(game.round.status).toBe('won');
  },
});
