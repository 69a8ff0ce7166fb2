// The test asks for completions inside each empty string, and compares them with the comment on its line.
import 'topcard';
import { pops } from 'topcard/engine';

export function setProperties(anyText: string) {
  const game = document.createElement('stack-pops');
  game.difficulty = ''; // Offers easy, medium, hard
  game.rows = ''; // Offers sortable, any, prove
  game.piles = ''; // Offers 1, 2
  game.view = ''; // Offers solution
  game.budget = ''; // Offers par, par+2, none
  game.controls = ''; // Offers new-deal, restart, review, undo, hint, none
  document.createElement('card-ladder').difficulty = ''; // Offers easy, medium, hard
  document.createElement('topcard-daily').tries = ''; // Offers none
  pops.start({ rows: '' }); // Offers sortable, any, prove
  game.difficulty = game.rows = game.view = anyText;
  pops.start({ difficulty: anyText });
}

export const templates = (anyText: string) => [
  <card-ladder difficulty="" />, // Offers easy, medium, hard
  <stack-pops rows="" />, // Offers sortable, any, prove
  <stack-pops view="" />, // Offers solution
  <stack-pops difficulty={anyText} rows={anyText} view={anyText} />,
];
