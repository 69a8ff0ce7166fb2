import type { Allowance } from './types.js';

/**
 * The cap on one call's search. It counts positions, not time, so a deal is accepted or refused alike
 * on every machine. It may rise but never fall: a deal once accepted stays accepted.
 */
export const POSITION_CAP = 250_000;

export const fullAllowance = (): Allowance => ({ positions: POSITION_CAP });
