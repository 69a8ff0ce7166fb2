import { pops } from '../src/engine/index.ts';
import { after, metaFor, won, wonByKeyboard } from './game.ts';

export default { ...metaFor('stack-pops'), title: 'Stack Pops', component: 'stack-pops' };

const pushes = (count: number) => after((game) => Array.from({ length: count }, () => game.play('push')));

export const Playground = {};
export const Fresh = { args: { deal: '3 1 2 7 5 4 6' } };
export const AboutToBury = pushes(2);
export const Won = won(pops);
export const Lost = pushes(3);
export const WonByKeyboard = wonByKeyboard(
  pops,
  (move) => ({ send: '{Enter}', push: '{ArrowUp}', pop: '{ArrowDown}' })[move],
);
export const Smallest = { args: { cards: '4' } };
export const Largest = { args: { cards: '13' } };
export const BadSetting = { args: { cards: '99' } };
export const Narrow = { args: { width: '280px' } };
export const Dark = { args: { scheme: 'dark' } };
export const ThemeFelt = { args: { theme: 'felt' } };
export const ThemeNewsprint = { args: { theme: 'newsprint' } };
export const ThemeMidnight = { args: { theme: 'midnight' } };
export const ThemePlayroom = { args: { theme: 'playroom' } };
export const RightToLeft = { args: { lang: 'ar' } };
