import { pops, type PopsRound } from '../../engine/pops/index.js';
import type { GameKit } from '../game/kit.js';
import { GameElement } from '../game/element.js';
import { board } from './board.js';
import type { PopsInteraction } from './interaction.js';
import { keys } from './keys.js';
import { english, type PopsValues } from './messages.js';
import { narration } from './narration.js';
import { styles } from './styles.js';

const kit: GameKit<PopsRound, PopsValues, PopsInteraction> = {
  engine: pops,
  section: 'pops',
  english,
  keys,
  mainKeys: ['keySend', 'keyPush', 'keyPop'],
  help: ['rules'],
  board,
  narration,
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
  /** @internal */
  static override styles = styles;

  constructor() {
    super(kit);
  }
}
