import { type LadderRound, writeRank } from '../../engine/ladder/index.js';
import type { Paper } from '../game/kit.js';
import type { Words } from '../game/text/words.js';
import type { LadderValues } from './messages.js';
import { suitedColumns, SUITS } from './suits.js';

export const paper = (say: Words<LadderValues>, round: LadderRound): Paper => ({
  goal: say.goal(),
  notation: say.writeMoves(),
  cards: { columns: round.columns.map((ranks) => ranks.map(writeRank)) },
  suits: suitedColumns(round).map((cards) => cards.map((card) => card % SUITS)),
});
