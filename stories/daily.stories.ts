import type { StoryObj } from '@storybook/web-components-vite';
import type { CardLadder } from '../src/entries/topcard.ts';
import { ladder } from '../src/engine/index.ts';
import { TAGS } from '../src/games.ts';
import { LEVELS } from './elements.ts';
import { press } from './game.ts';
import { type Args, choice, metaFor } from './wrapper.ts';

const meta = metaFor('topcard-daily', (daily, args) => {
  const game = daily.appendChild(document.createElement(args.game ?? TAGS[0]!));
  for (const name of ['level', 'series', 'note']) if (args[name]) game.setAttribute(name, args[name]);
});
const text = { control: 'text', type: 'string', table: { category: 'page' } } as const;
export default {
  ...meta,
  title: 'Daily',
  component: 'topcard-daily',
  argTypes: { ...meta.argTypes, game: choice(TAGS), level: choice(LEVELS), series: text, note: text },
};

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
  press(game, 'past-days');
});
export const Weekly = { args: { level: 'weekly', series: 'The Daily Ladder' } };
export const ChosenDeal = { args: { day: '2026-01-01', deals: '2026-01-01: 5 3 | 4 | 2 | 6' } };
export const APastDay = { args: { day: '2026-01-01' } };
export const BadSetting = { args: { timezone: 'London' } };
