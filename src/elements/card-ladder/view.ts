import { html, nothing, type TemplateResult } from 'lit';
import { type LadderRound, writeRank } from '../../engine/ladder/index.js';
import type { Turn } from '../game/board.js';
import { card, named, tag } from '../game/card.js';
import { columnName, type LadderWords } from './speech.js';
import { suitedColumns, SUITS } from './suits.js';

export interface LadderView {
  readonly lifted: number | undefined;
  readonly targets: readonly number[];
  onClick(column: number, event: MouseEvent): void;
  moveCursor(column: number): void;
  onPointerDown(event: PointerEvent, column: number): void;
}

export function columnsView(
  say: LadderWords,
  round: LadderRound,
  view: LadderView,
  marked?: Turn<LadderRound>,
): TemplateResult {
  const columns = suitedColumns(round);
  const markedCard = marked && suitedColumns(marked.before)[marked.move.from]!.at(-1);

  const columnView = (cards: number[], index: number): TemplateResult => {
    const lifted = index === view.lifted;
    const takes = view.targets.includes(index);
    const state = lifted ? say.lifted() : takes ? say.takesIt() : '';
    // Not a <button>: that would turn Ctrl+Space, or a key that the page has unbound, into a click.
    return html`<div
      part="column"
      class="column ${lifted ? 'lifted' : takes ? 'takes' : ''}"
      role="button"
      tabindex=${index ? -1 : 0}
      @click=${(event: MouseEvent) => view.onClick(index, event)}
      @focus=${() => view.moveCursor(index)}
      @pointerdown=${(event: PointerEvent) => view.onPointerDown(event, index)}
    >
      ${named(columnName(say, round, index, state))}
      <p aria-hidden="true" translate="no" .textContent=${index + 1}></p>
      <div class="stack" aria-hidden="true" .style=${`--count:${cards.length};--most:${columns.flat().length}`}>
        <div class="spot"></div>
        ${cards.map((id, place) =>
          card({
            id,
            place,
            rank: writeRank((id / SUITS) | 0),
            suit: id % SUITS,
            look: `${place === cards.length - 1 ? 'top' : ''} ${id === markedCard ? 'marked' : ''}`,
          }),
        )}
        ${state ? tag(takes ? 'ok' : '', takes ? '✓' : '▲', state) : nothing}
      </div>
    </div>`;
  };
  return html`${columns.map(columnView)}`;
}
