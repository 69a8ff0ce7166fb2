import type { TemplateResult } from 'lit';
import { ladder, type LadderMove, type LadderRound } from '../../engine/ladder/index.js';
import type { Board, Table, Turn } from '../game/board.js';
import type { Press } from '../game/keyboard.js';
import { followDrag } from './drag.js';
import type { LadderValues } from './messages.js';
import { sayLifted, sayRefusal } from './speech.js';
import { columnsView, type LadderView } from './view.js';

/** Turns keys, clicks and drags on the columns into moves. It holds the cursor and the lifted card. */
export class LadderBoard implements Board<LadderRound>, LadderView {
  lifted: number | undefined;
  readonly #table: Table<LadderRound, LadderValues>;
  #cursor = 0;
  #refused: LadderMove | undefined;
  #stopDrag: (() => void) | undefined;
  /** The click that ends a drag is no move of its own. */
  #dragged = false;

  constructor(table: Table<LadderRound, LadderValues>) {
    this.#table = table;
  }

  /** The columns that take the lifted card. */
  get targets(): number[] {
    const round = this.#table.playing;
    return round ? ladder.legalMoves(round).flatMap(({ from, to }) => (from === this.lifted ? [to] : [])) : [];
  }

  render(round: LadderRound, marked?: Turn<LadderRound>): TemplateResult {
    return columnsView(this.#table.say, round, this, marked);
  }

  hint(round: LadderRound): { text: string; warning?: boolean } {
    const { say } = this.#table;
    if (this.#refused) return { text: sayRefusal(say, round, this.#refused), warning: true };
    return { text: this.lifted === undefined ? say.chooseCard() : sayLifted(say, round, this.lifted, this.targets) };
  }

  act(action: string, press: Press, { columns }: LadderRound): boolean {
    const cursor = this.#cursor;
    const { targets } = this;
    const count = columns.length;
    const jump = {
      left: (cursor + count - 1) % count,
      right: (cursor + 1) % count,
      first: 0,
      last: count - 1,
      previousTarget: targets.findLast((target) => target < cursor) ?? targets.at(-1) ?? cursor,
      nextTarget: targets.find((target) => target > cursor) ?? targets[0] ?? cursor,
    }[action];

    if (jump !== undefined) this.#goTo(jump);
    else if (action === 'cancel' && this.lifted === undefined) return false;
    else if (press === 'repeat') return true;
    else if (action === 'cancel') this.#choose(this.lifted!);
    else this.#pick(action === 'select' ? cursor : Number(action.at(-1)) - 1);
    return true;
  }

  moved({ before, move }: Turn<LadderRound>, after: LadderRound): void {
    if (after === before && move.from !== move.to) this.#refused = move;
    else this.#hold(undefined);
  }

  reset(): void {
    this.#hold(undefined);
    this.moveCursor(0);
  }

  onClick(column: number, event: MouseEvent): void {
    // A screen reader's click has no press before it, and a `detail` of 0.
    if (!this.#dragged || !event.detail) this.#pick(column);
  }

  /** Moves the tab stop by hand: a render that changed the focused column's `tabindex` would force a layout. */
  moveCursor(column: number): void {
    this.#cursor = column;
    this.#columns.forEach((element, index) => (element.tabIndex = index === column ? 0 : -1));
  }

  onPointerDown(event: PointerEvent, column: number): void {
    this.#dragged = false;
    const card = (event.target as Element).closest<HTMLElement>('.top');
    if (!card || event.button || !event.isPrimary || !this.#table.playing) return;
    this.#stopDrag = followDrag(event, card, {
      lift: () => {
        this.#dragged = true;
        this.lifted = undefined;
        this.#pick(column);
      },
      drop: (point) => {
        const under = point ? this.#table.root!.elementsFromPoint(point.clientX, point.clientY) : [];
        const target = this.#columns.findIndex((element) => under.includes(element));
        this.#pick(target < 0 ? column : target);
      },
    });
  }

  get #columns(): HTMLElement[] {
    return [...(this.#table.root?.querySelectorAll<HTMLElement>('.column') ?? [])];
  }

  #goTo(column: number): void {
    this.moveCursor(column);
    this.#columns[column]!.focus({ preventScroll: true });
  }

  #pick(column: number): void {
    // The cards are measured first, because a change of focus would make that cost a layout.
    this.#table.redraw();
    this.#goTo(column);
    this.#choose(column);
  }

  /** Lifts this column's card, or plays the lifted card here. The engine refuses for free what is no move. */
  #choose(column: number): void {
    const round = this.#table.playing;
    if (!round) return;
    if (this.lifted !== undefined || !round.columns[column]!.length) {
      this.#table.play({ from: this.lifted ?? column, to: column });
    } else {
      this.#hold(column);
      this.#table.announce(sayLifted(this.#table.say, round, column, this.targets));
    }
  }

  #hold(column: number | undefined): void {
    if (column === undefined) this.#stopDrag?.();
    this.lifted = column;
    this.#refused = undefined;
  }
}
