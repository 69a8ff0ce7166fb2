import { html, nothing, type TemplateResult } from 'lit';
import { type LadderRound, writeRank } from '../../engine/ladder/index.js';
import type { BoardScene } from '../game/kit.js';
import { card, named, tag } from '../game/look/card.js';
import { type LadderInteraction, liftedIn, targetsOf } from './interaction.js';
import type { LadderValues } from './messages.js';
import { columnName } from './narration.js';
import { suitedColumns, SUITS } from './suits.js';

export function draw({
  say,
  round,
  interaction,
  marked,
}: BoardScene<LadderRound, LadderValues, LadderInteraction>): TemplateResult {
  const from = liftedIn(interaction);
  const targets = targetsOf(round, from);
  const columns = suitedColumns(round);
  const markedCard = marked && suitedColumns(marked.before)[marked.move.from]!.at(-1);

  const columnView = (cards: number[], index: number): TemplateResult => {
    const lifted = index === from;
    const takes = targets.includes(index);
    const state = lifted ? say.lifted() : takes ? say.takesIt() : '';
    // Not a <button>: that would turn Ctrl+Space, or a key that the page has unbound, into a click.
    return html`<div
      part="column"
      class="column ${lifted ? 'lifted' : takes ? 'takes' : ''}"
      role="button"
      tabindex=${index === interaction.cursor ? 0 : -1}
      data-place=${index}
    >
      ${named(columnName(say, round, index, state))}
      <p aria-hidden="true" translate="no" .textContent=${index + 1}></p>
      <div class="stack" aria-hidden="true" .style=${`--_topcard-count:${cards.length};--_topcard-most:${columns.flat().length}`}>
        <div class="spot"></div>
        ${cards.map((id, place) =>
          card({
            id,
            place,
            grip: place === cards.length - 1 && round.status === 'playing',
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
