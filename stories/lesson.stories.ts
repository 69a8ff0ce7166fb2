import { pops } from '../src/engine/index.ts';
import { won } from './states.ts';
import { metaFor } from './wrapper.ts';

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

export const Playground = {};
export const FirstGameWon = won(pops);
export const RowThatMayJam = won(pops, 'onward');
export const Summary = won(pops, 'summary', { 'hand-in': 'https://example.com/homework?progress=' });
export const BadSetting = { args: { 'hand-in': 'my teacher' } };
