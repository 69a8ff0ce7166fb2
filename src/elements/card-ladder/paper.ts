import { type LadderRound, writeRank } from '../../engine/ladder/index.js';
import type { Paper } from '../game/kit.js';
import type { Words } from '../game/text/words.js';
import type { LadderValues } from './messages.js';

export const paper = (say: Words<LadderValues>, { columns }: LadderRound): Paper => ({
  goal: say.goal(),
  notation: say.writeMoves(),
  cards: { columns: columns.map((ranks) => ranks.map(writeRank)) },
});
