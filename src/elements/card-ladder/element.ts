import { ladder, type LadderRound } from '../../engine/ladder/index.js';
import { GAME_SETTINGS } from '../../engine/table.js';
import type { Settings } from '../../engine/types.js';
import { propertiesOf } from '../game/base.js';
import type { GameKit } from '../game/kit.js';
import { GameElement } from '../game/element.js';
import { inEnglish } from '../game/text/english.js';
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
  /** The table of the tag's settings. */
  static readonly settings = ladder.settings;
  /** Words a move or a refused setting in English, as the game does. */
  static readonly english = inEnglish(kit);

  /** @internal */
  static override properties = propertiesOf(ladder.settings, GAME_SETTINGS);
  /** @internal */
  static override styles = styles;

  constructor() {
    super(kit);
  }

  /** How hard the deal is: `easy`, `medium` or `hard`. The default is `medium`. */
  get difficulty(): string | null {
    return this.getSetting('difficulty');
  }
  set difficulty(value: Settings['difficulty']) {
    this.setSetting('difficulty', value);
  }
}
