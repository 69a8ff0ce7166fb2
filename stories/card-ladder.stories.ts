import { ladder } from '../src/engine/index.ts';
import { metaFor, sized } from './game.ts';
import { after, help, practice, won, wonByKeyboard } from './states.ts';

export default { ...metaFor('card-ladder'), title: 'Card Ladder', component: 'card-ladder' };

export const Playground = {};
export const Fresh = { args: { deal: 'Q 8 7 | 9 | 9 8 | K | J Q 10' } };
export const Lifted = after((game) => game.shadowRoot!.querySelector<HTMLElement>('[part~=column]')!.click());
export const Won = won(ladder);
export const Lost = after((game) => game.play({ from: 0, to: 1 }), { deal: '4 | 5 | 6' });
export const WonByKeyboard = wonByKeyboard(ladder, ({ from, to }) => `${from + 1}${to + 1}`);
export const Help = help;
export const Practice = practice;
export const Solution = { args: { view: 'solution' } };
export const Level = { args: { level: '7' } };
export const Note = { args: { note: 'Choose the winning column before your first move.' } };
export const Smallest = sized('card-ladder', 'least');
export const Largest = sized('card-ladder', 'most');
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
