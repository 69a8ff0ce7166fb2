import type { StoryObj } from '@storybook/web-components-vite';
import type { StackPops } from '../src/entries/topcard.ts';
import { pops } from '../src/engine/index.ts';
import { press } from './game.ts';
import { type Args, metaFor } from './wrapper.ts';

const GAMES = `
  <stack-pops deal="2 1 3" note="The 2 must wait on the pile until the 1 has gone."></stack-pops>
  <stack-pops deal="3 1 4 5 2" rows="any"></stack-pops>
  <stack-pops deal="5 2 4 1 6 3" piles="2" controls="undo hint"></stack-pops>
  <card-ladder seed="week 3" difficulty="easy"></card-ladder>
`;

const meta = metaFor('topcard-lesson', (lesson) => (lesson.innerHTML = GAMES));
export default {
  ...meta,
  title: 'Lesson',
  component: 'topcard-lesson',
  args: { ...meta.args, name: 'Stacks, week 3' },
};

/** Wins the first game, and then presses one of its buttons. */
const afterWin = (part?: string): StoryObj<Args> => ({
  async play({ canvasElement }) {
    const game = canvasElement.querySelector<StackPops>('stack-pops')!;
    for (const move of pops.solve(game.round!)!) game.play(move);
    await game.updateComplete;
    if (part) press(game, part);
  },
});

export const Playground = {};
export const FirstGameWon = afterWin();
export const RowThatMayJam = afterWin('onward');
export const Summary = { ...afterWin('summary'), args: { 'hand-in': 'https://example.com/homework?progress=' } };
export const BadSetting = { args: { tries: '0' } };
