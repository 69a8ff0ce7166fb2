import type { ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import type { CardLadder } from '../src/entries/topcard.ts';
import { ladder } from '../src/engine/index.ts';
import { TAGS } from '../src/games.ts';
import { declarationOf } from './elements.ts';

type Args = Record<string, string | undefined>;
const { attributes, events } = declarationOf('topcard-daily');
const choice = (options: readonly string[]): ArgTypes[string] => ({
  options,
  control: 'select',
  type: 'string',
  table: { category: 'page' },
});

const meta: Meta<Args> = {
  title: 'Daily',
  component: 'topcard-daily',
  args: Object.fromEntries(attributes.map(({ name }) => [name, ''])),
  argTypes: {
    ...Object.fromEntries(attributes.map(({ name }) => [name, { control: 'text', type: 'string' }])),
    game: choice(TAGS),
    scheme: choice(['light', 'dark']),
    lang: choice(['en', 'es', 'de', 'ja', 'ar']),
  },
  render(args) {
    const daily = document.createElement('topcard-daily');
    for (const { name } of attributes) if (args[name]) daily.setAttribute(name, args[name]);
    for (const { name } of events) daily.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
    Object.assign(daily, { lang: args.lang ?? 'en', dir: args.lang === 'ar' ? 'rtl' : 'ltr' });
    daily.style.colorScheme = args.scheme ?? '';
    daily.append(document.createElement(args.game ?? TAGS[0]!));
    return daily;
  },
};
export default meta;

/** A story with a record of its own, cleared each time, so that it always shows the same state. */
const after = (key: string, prepare: (game: CardLadder) => void): StoryObj<Args> => ({
  args: { 'storage-key': `story-${key}` },
  decorators: [
    (story) => {
      for (const stored of Object.keys(localStorage))
        if (stored.includes(`:story-${key}`)) localStorage.removeItem(stored);
      const daily = story() as HTMLElement;
      const game = daily.querySelector('card-ladder');
      void game?.updateComplete.then(() => prepare(game));
      return daily;
    },
  ],
});

const win = (game: CardLadder): void => ladder.solve(game.round!)!.forEach((move) => game.play(move));

export const Playground = {};
export const SecondTry = after('second', (game) => {
  game.play(ladder.legalMoves(game.round!)[0]!);
  game.restart();
});
export const Won = after('won', win);
export const PastDays = after('calendar', (game) => {
  win(game);
  game.shadowRoot!.querySelector<HTMLElement>('[part~=past-days]')?.click();
});
export const APastDay = { args: { day: '2026-01-01' } };
export const BadSetting = { args: { timezone: 'London' } };
