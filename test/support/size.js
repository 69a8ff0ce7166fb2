import { gzipSync } from 'node:zlib';

/** Just above what each script weighs, so that none grows unnoticed. Lower these when a script shrinks. */
export const SIZE_CEILINGS = {
  'card-ladder.js': 43_700,
  'stack-pops.js': 50_100,
  'card-ladder-daily.js': 64_000,
  'stack-pops-daily.js': 70_200,
  'topcard.js': 84_900,
};

export const gzipped = (text) => gzipSync(text, { level: 9 }).length;
