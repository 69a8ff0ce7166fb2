import type { TemplateResult } from 'lit';
import { isLegal, isOutOfReach, type PopsMove, type PopsRound, wantedBy } from '../../engine/pops/index.js';
import type { Board, Table, Turn } from '../game/board.js';
import type { Press } from '../game/keyboard.js';
import { pressesControl } from '../game/keys.js';
import { sentences } from '../game/words.js';
import type { PopsValues } from './messages.js';
import { itemsOf, sayRefusal } from './speech.js';
import { placesView, type PopsView } from './view.js';

/** Turns keys and clicks into moves. It holds the reading cursor, which never takes the focus off the front card. */
export class PopsBoard implements Board<PopsRound>, PopsView {
  reading = 0;
  readonly #table: Table<PopsRound, PopsValues>;
  #last: Turn<PopsRound> | undefined;

  constructor(table: Table<PopsRound, PopsValues>) {
    this.#table = table;
  }

  render(round: PopsRound, marked?: Turn<PopsRound>): TemplateResult {
    return placesView(this.#table.say, round, this, marked);
  }

  hint(round: PopsRound): { text: string; warning?: boolean } {
    const { say } = this.#table;
    const warning = sentences(this.#last && sayRefusal(say, this.#last), isOutOfReach(round) && say.outOfReach());
    return { text: warning || say.runWants({ card: wantedBy(round) }), warning: !!warning };
  }

  act(action: string, press: Press, round: PopsRound, { key, target }: KeyboardEvent): boolean {
    if (action === 'left' || action === 'right') {
      const items = itemsOf(this.#table.say, round).flat();
      this.reading = (this.reading + items.length + (action === 'left' ? -1 : 1)) % items.length;
      this.#table.update();
      this.#table.announce(items[this.reading]!.label);
      return true;
    }
    // A screen reader can put the focus on any control, and Enter then does what that control says.
    const move = (action === 'send' && pressesControl(key) ? (target as HTMLElement).dataset.move : action) as PopsMove;
    // Shift is also how people pause a screen reader, so it never costs a refused move.
    if (press === 'tap' && !(this.#table.playing && isLegal(round, move))) return false;
    if (press !== 'repeat') this.#table.play(move);
    return true;
  }

  moved(turn: Turn<PopsRound>): void {
    this.reading = 0;
    this.#last = turn;
  }

  reset(): void {
    this.reading = 0;
    this.#last = undefined;
  }

  onClick(move: PopsMove, { currentTarget, detail }: MouseEvent): void {
    // A screen reader's own click leaves its user on the control that they chose.
    if (detail || currentTarget !== this.#table.root!.activeElement) this.#table.focus();
    this.#table.play(move);
  }
}
