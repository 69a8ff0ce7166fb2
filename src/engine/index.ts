export { ladder, type Difficulty, type LadderMove, type LadderRound } from './ladder/index.js';
export { pops, type PopsMove, type PopsRound } from './pops/index.js';
export { SettingsError, TooTangledError, type ErrorCode, type ErrorParams } from './errors.js';
export { levelOn } from './level.js';
export { cardsIn } from './round.js';
export { optionsOf } from './table.js';
export type { Setting, Table } from './table.js';
export type { SettingValue } from './text.js';
export type { Choices, Game, Review, Round, Settings } from './types.js';
