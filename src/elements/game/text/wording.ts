export type { Wording } from './messages.js';
