import { pops, type PopsRound } from '../../engine/pops/index.js';
import { GAME_SETTINGS } from '../../engine/table.js';
import type { Settings } from '../../engine/types.js';
import { propertiesOf } from '../game/base.js';
import type { GameKit } from '../game/kit.js';
import { GameElement } from '../game/element.js';
import { inEnglish } from '../game/text/english.js';
import { board } from './board.js';
import type { PopsInteraction } from './interaction.js';
import { keys } from './keys.js';
import { english, type PopsValues } from './messages.js';
import { narration } from './narration.js';
import { paper } from './paper.js';
import { styles } from './styles.js';
import { tutorial } from './tutorial.js';

const kit: GameKit<PopsRound, PopsValues, PopsInteraction> = {
  engine: pops,
  section: 'pops',
  english,
  keys,
  mainKeys: ['keySend', 'keyPush', 'keyPop', 'jam'],
  board,
  narration,
  paper,
  tutorial,
};

/**
 * Stack Pops: sort a row of cards into a run, with one stack to park them on.
 *
 * @tagname stack-pops
 * @csspart tray - Each of the named trays: the pile or piles, the row and the run.
 * @csspart front - The front of the row. Pressing it sends the front card.
 * @csspart pile - The cards of each pile. Pressing them pops the top card.
 * @csspart push - The place above each pile. Pressing it pushes the front card.
 * @csspart finish - The "Pop the rest" button, which takes the place of Push once the row is empty and three or more cards are left.
 * @csspart jam - With `rows="any"` or `rows="prove"`, the button that says that the row cannot be sorted.
 * @csspart pick - With `rows="prove"`, the control round each card that can be picked.
 * @csspart call - The button that confirms the three picked cards.
 * @csspart cancel - The button that goes back from picking.
 * @csspart run - The run's tray, with its places.
 */
export class StackPops extends GameElement<PopsRound> {
  /** The table of the tag's settings. */
  static readonly settings = pops.settings;
  /** Words a move or a refused setting in English, as the game does. */
  static readonly english = inEnglish(kit);

  /** @internal */
  static override properties = propertiesOf(pops.settings, GAME_SETTINGS);
  /** @internal */
  static override styles = styles;

  constructor() {
    super(kit);
  }

  /** How many piles there are: `1` or `2`. With two, the move `push2` pushes onto the second pile. The default is 1. */
  get piles(): string | null {
    return this.getSetting('piles');
  }
  set piles(value: Settings['piles']) {
    this.setSetting('piles', value);
  }

  /** Set it to `any` to deal rows that may be impossible to sort, which the player says with the move `jam`. With `prove`, that move must also name three cards, as in `jam 3 4 2`. Both work only with one pile. The default is `sortable`. */
  get rows(): string | null {
    return this.getSetting('rows');
  }
  set rows(value: Settings['rows']) {
    this.setSetting('rows', value);
  }

  /** How hard a deal with two piles is: `easy`, `medium` or `hard`. The default is `medium`. With one pile it is ignored. */
  get difficulty(): string | null {
    return this.getSetting('difficulty');
  }
  set difficulty(value: Settings['difficulty']) {
    this.setSetting('difficulty', value);
  }
}
