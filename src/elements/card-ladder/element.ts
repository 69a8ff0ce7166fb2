import { ladder, type LadderRound } from '../../engine/ladder/index.js';
import type { Settings } from '../../engine/types.js';
import type { GameKit } from '../game/kit.js';
import { GameElement } from '../game/element.js';
import { board } from './board.js';
import type { LadderInteraction } from './interaction.js';
import { keys } from './keys.js';
import { english, type LadderValues } from './messages.js';
import { narration } from './narration.js';
import { paper } from './paper.js';
import { styles } from './styles.js';
import { tutorial } from './tutorial.js';

const kit: GameKit<LadderRound, LadderValues, LadderInteraction> = {
  engine: ladder,
  section: 'ladder',
  english,
  keys: () => keys,
  mainKeys: ['keyCursor', 'keySelect'],
  board,
  narration,
  paper,
  tutorial,
};

/**
 * Card Ladder: stack all the cards in one column, each on a card one rank higher or lower.
 *
 * @tagname card-ladder
 * @csspart column - Each of the five columns, in order.
 */
export class CardLadder extends GameElement<LadderRound> {
  /** @internal */
  static override properties = { difficulty: {} };

  /** @internal */
  static override styles = [styles, GameElement.styles];

  constructor() {
    super(kit);
  }

  /**
   * How hard the deal is: `easy`, `medium` or `hard`. The default is `medium`.
   * @attr
   * @type {'easy' | 'medium' | 'hard' | null}
   */
  get difficulty(): string | null {
    return this.getSetting('difficulty');
  }
  set difficulty(value: Settings['difficulty']) {
    this.setSetting('difficulty', value);
  }
}
