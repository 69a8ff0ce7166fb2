import { html, nothing, type TemplateResult } from 'lit';
import { burialByPush, cardFor, type PopsRound, wantedBy } from '../../engine/pops/index.js';
import type { BoardScene } from '../game/kit.js';
import { card, named, tag } from '../game/look/card.js';
import { sentences } from '../game/text/words.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';
import { type Item, itemsOf, sayMove } from './narration.js';

const HEARTS = 1;
/** A longer run takes two lines, so that its places stay wide enough to read on a phone. */
const LONGEST_LINE = 7;

export function draw({
  say,
  round,
  interaction,
  marked,
}: BoardScene<PopsRound, PopsValues, PopsInteraction>): TemplateResult {
  const items = itemsOf(say, round);
  const [row, pile, run] = items;
  const read = interaction.kind === 'reading' && interaction.index ? items.flat()[interaction.index] : undefined;
  const markedCard = marked && cardFor(marked.before, marked.move);
  const playing = round.status === 'playing';
  const burial = playing && burialByPush(round);
  const pushLabel = burial ? say.pushBuries({ card: burial.under, buried: burial.card }) : sayMove(say, round, 'push');
  const perLine = run.length > LONGEST_LINE ? Math.ceil(run.length / 2) : run.length;

  const face = (item: Item, place = 0, label?: string): TemplateResult =>
    card({
      id: item.card,
      rank: item.card,
      suit: HEARTS,
      place,
      label,
      look: item === read || item.card === markedCard ? 'marked' : '',
    });

  const runPlace = (item: Item, index: number): TemplateResult => {
    const open = item.card === wantedBy(round);
    const edge = index % perLine ? ((index + 1) % perLine ? '' : 'end') : 'start';
    return html`<div class="place" role="img" aria-label=${item.label}>
      ${
        round.run[index]
          ? face(item, index)
          : html`<div class="spot ${open ? 'open' : ''} ${item === read ? 'marked' : ''}" translate="no" .textContent=${item.card}></div>`
      }
      ${open ? tag(`ok ${edge}`, '▲', say.wanted()) : nothing}
    </div>`;
  };

  // The controls are not <button>s: those would turn Ctrl+Space, or a key that the page has unbound, into a click.
  return html`<div class="row ${run.length > LONGEST_LINE ? 'long' : ''}">
      <p class="label" aria-hidden="true" .textContent=${say.row()}></p>
      <div
        part="front"
        class="front"
        role="button"
        tabindex="0"
        data-place="send"
      >
        ${named(row[0] ? sayMove(say, round, 'send') : `${say.send()}. ${say.rowEmpty()}`)}
        <div class="stack" aria-hidden="true">
          <div class="spot"></div>
          ${row[0] ? face(row[0]) : nothing}${tag(row[0] && playing ? '' : 'idle', '↵', say.send())}
        </div>
      </div>
      <div class="rest">
        ${run.slice(1).map((_, index) => {
          const item = row[index + 1];
          return item ? face(item, 0, item.label) : html`<div></div>`;
        })}
      </div>
    </div>
    <div
      part="push"
      class="push ${burial ? 'warning' : row[0] && playing ? '' : 'idle'}"
      role="button"
      tabindex="-1"
      data-place="push"
      aria-label=${pushLabel}
      .textContent=${`${burial ? '✕' : '↑'} ${pushLabel}`}
    ></div>
    <div class="side">
      <p class="label" aria-hidden="true" .textContent=${say.pile()}></p>
      <div
        part="pile"
        class="pile"
        role="button"
        tabindex="-1"
        data-place="pop"
      >
        ${named(sentences(`${sayMove(say, round, 'pop')}.`, ...pile.map(({ label }) => `${label}.`), !pile[0] && say.pileEmpty()))}
        <div class="stack" aria-hidden="true" .style=${`--_topcard-count:${pile.length};--_topcard-most:${run.length}`}>
          <div class="spot"></div>
          ${[...pile].reverse().map((item, place) => face(item, place))}${tag(pile[0] && playing ? '' : 'idle', '↓', say.pop())}
        </div>
      </div>
    </div>
    <div part="run" class="run" .style=${`--_topcard-line-length:${perLine}`}>
      <p class="label" aria-hidden="true" .textContent=${say.run()}></p>
      ${run.map(runPlace)}
    </div>`;
}
