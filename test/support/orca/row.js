import { ENGINES } from '../pages.js';

const pops = ENGINES['stack-pops'];

/** The keys, by X11's names, of a shortest line for a row as Orca reads it out. */
export const keysToSort = (deal) =>
  pops.solve(pops.start({ deal })).map((move) => ({ send: 'Return', push: 'Up', pop: 'Down' })[move]);
