import { pops, type PopsRound } from '../../engine/pops/index.js';
import type { GameKit } from '../game/board.js';
import { GameElement } from '../game/element.js';
import { PopsBoard } from './input.js';
import { keys } from './keys.js';
import { english, type PopsValues } from './messages.js';
import { speech } from './speech.js';
import { styles } from './styles.js';

const kit: GameKit<PopsRound, PopsValues> = {
  engine: pops,
  section: 'pops',
  english,
  keys,
  mainKeys: ['keySend', 'keyPush', 'keyPop'],
  styles,
  speech,
  createBoard: (table) => new PopsBoard(table),
};

/**
 * Stack Pops: sort a row of cards into a run, with one stack to park them on.
 *
 * @tagname stack-pops
 * @csspart front - The front card of the row, which sends it.
 * @csspart pile - The pile, which pops its top card.
 * @csspart push - The control that pushes the front card.
 * @csspart run - The run and its places.
 */
export class StackPops extends GameElement<PopsRound> {
  constructor() {
    super(kit);
  }
}
