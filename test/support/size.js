import { gzipSync } from 'node:zlib';

/** Just above what each script weighs, so that none grows unnoticed. Lower these when a script shrinks. */
export const SIZE_CEILINGS = {
  'card-ladder.js': 40_000,
  'stack-pops.js': 43_000,
  'card-ladder-daily.js': 56_000,
  'stack-pops-daily.js': 58_900,
  'topcard.js': 73_100,
};

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
