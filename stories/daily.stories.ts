import { ladder, type LadderRound } from '../src/engine/index.ts';
import { ANY_GAME, TAGS } from '../src/games.ts';
import { controlFor, pageChoice } from './elements.ts';
import { after, type Story, won } from './states.ts';
import { metaFor } from './wrapper.ts';

const OF_GAME = ['level', 'series', 'note'];

const meta = metaFor('topcard-daily', (daily, args) => {
  const game = daily.appendChild(document.createElement(args.game ?? TAGS[0]!));
  for (const name of OF_GAME) if (args[name]) game.setAttribute(name, args[name]);
});
export default {
  ...meta,
  title: 'Daily',
  component: 'topcard-daily',
  argTypes: {
    ...meta.argTypes,
    game: pageChoice(TAGS, 'The game inside.'),
    ...Object.fromEntries(
      OF_GAME.map((name) => [name, { ...controlFor(ANY_GAME[name]!), table: { category: 'page' } }]),
    ),
  },
};

/** Gives a story a record of its own, cleared each time, so that it always shows the same state. */
const withRecord = (key: string, story: Story): Story => ({
  ...story,
  args: { 'storage-key': `story-${key}` },
  beforeEach() {
    for (const stored of Object.keys(localStorage))
      if (stored.includes(`:story-${key}`)) localStorage.removeItem(stored);
  },
});

export const Playground = {};
export const SecondTry = withRecord(
  'second',
  after<LadderRound>((game) => {
    game.play(ladder.legalMoves(game.round!)[0]!);
    game.restart();
  }),
);
export const Won = withRecord('won', won(ladder));
export const PastDays = withRecord('calendar', won(ladder, 'past-days'));
export const Weekly = { args: { level: 'weekly', series: 'The Daily Ladder' } };
export const Tile = { args: { ...Weekly.args, view: 'tile', href: 'https://example.com/games' } };
export const ChosenDeal = { args: { day: '2026-01-01', deals: '2026-01-01: 5 3 | 4 | 2 | 6' } };
export const APastDay = { args: { day: '2026-01-01' } };
export const BadSetting = { args: { timezone: 'London' } };
