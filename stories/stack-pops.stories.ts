import { pops } from '../src/engine/index.ts';
import { metaFor, sized } from './game.ts';
import { after, help, practice, won, wonByKeyboard } from './states.ts';

export default { ...metaFor('stack-pops'), title: 'Stack Pops', component: 'stack-pops' };

const pushes = (count: number) => after((game) => Array.from({ length: count }, () => game.play('push')));

const KEYS: Record<string, string> = { send: '{Enter}', push: '{ArrowUp}', push2: '2', pop: '{ArrowDown}', jam: 'j' };

export const Playground = {};
export const Fresh = { args: { deal: '3 1 2 7 5 4 6' } };
export const AboutToBury = pushes(2);
export const Won = won(pops);
export const Lost = pushes(3);
export const WonByKeyboard = wonByKeyboard(pops, (move) => KEYS[move]!);
export const Help = help;
export const Mistake = after(
  (game) => {
    game.play('push');
    game.play('push');
    game.review();
  },
  { piles: '2', deal: '5 2 4 1 6 3' },
);
export const Practice = practice;
export const Solution = { args: { view: 'solution' } };
export const TwoPiles = { args: { piles: '2' } };
export const MayJam = { args: { rows: 'any' } };
export const Jammed = after((game) => game.play('jam'), { rows: 'any', deal: '3 1 4 5 2' });
export const Prove = { args: { rows: 'prove' } };
export const Picking = after(
  ({ shadowRoot }) => {
    for (const place of ['jam', '0', '2']) shadowRoot!.querySelector<HTMLElement>(`[data-place="${place}"]`)?.click();
  },
  { rows: 'prove', deal: '3 1 4 5 2' },
);
export const WrongCards = after((game) => game.play('jam 3 1 4'), { rows: 'prove', deal: '3 1 4 5 2' });
export const Level = { args: { level: '7' } };
export const Note = { args: { note: 'Which card could be buried here?' } };
export const Smallest = sized('stack-pops', 'least');
export const Largest = sized('stack-pops', 'most');
export const BadSetting = { args: { budget: '3' } };
export const Narrow = { args: { width: '280px' } };
export const LeastBox = { args: { width: '280px', height: '320px' } };
export const Slide = { args: { height: '720px' } };
export const Dark = { args: { scheme: 'dark' } };
export const ThemeFelt = { args: { theme: 'felt' } };
export const ThemeNewsprint = { args: { theme: 'newsprint' } };
export const ThemeMidnight = { args: { theme: 'midnight' } };
export const ThemePlayroom = { args: { theme: 'playroom' } };
export const RightToLeft = { args: { lang: 'ar' } };
