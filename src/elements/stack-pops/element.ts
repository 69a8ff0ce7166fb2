import { pops, type PopsRound } from '../../engine/pops/index.js';
import type { Settings } from '../../engine/types.js';
import type { GameKit } from '../game/kit.js';
import { GameElement } from '../game/element.js';
import { board } from './board.js';
import type { PopsInteraction } from './interaction.js';
import { keys } from './keys.js';
import { english, type PopsValues } from './messages.js';
import { narration } from './narration.js';
import { paper } from './paper.js';
import { styles } from './styles.js';

const kit: GameKit<PopsRound, PopsValues, PopsInteraction> = {
  engine: pops,
  section: 'pops',
  english,
  keys,
  mainKeys: ['keySend', 'keyPush', 'keyPop', 'jam'],
  board,
  narration,
  paper,
};

/**
 * Stack Pops: sort a row of cards into a run, with one stack to park them on.
 *
 * @tagname stack-pops
 * @csspart front - The front card of the row, which sends it.
 * @csspart pile - Each pile, which pops its top card.
 * @csspart push - Each control that pushes the front card, in the order of the piles.
 * @csspart jam - The control that says that the row cannot be sorted, with `rows="any"`.
 * @csspart run - The run and its places.
 */
export class StackPops extends GameElement<PopsRound> {
  /** @internal */
  static override properties = { piles: {}, rows: {}, difficulty: {} };

  /** @internal */
  static override styles = styles;

  constructor() {
    super(kit);
  }

  /**
   * `1` or `2`. With two, the move `push2` pushes onto the second. Absent, 1.
   * @attr
   */
  get piles(): string | null {
    return this.getSetting('piles');
  }
  set piles(value: Settings['piles']) {
    this.setSetting('piles', value);
  }

  /**
   * `sortable`, or `any` for rows that may jam, which the move `jam` says. One pile only. Absent, `sortable`.
   * @attr
   */
  get rows(): string | null {
    return this.getSetting('rows');
  }
  set rows(value: Settings['rows']) {
    this.setSetting('rows', value);
  }

  /**
   * With two piles: `easy`, `medium` or `hard`. Absent, `medium`. With one pile it is not read.
   * @attr
   */
  get difficulty(): string | null {
    return this.getSetting('difficulty');
  }
  set difficulty(value: Settings['difficulty']) {
    this.setSetting('difficulty', value);
  }
}
