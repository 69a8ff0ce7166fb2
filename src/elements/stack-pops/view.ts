import { html, nothing, type TemplateResult } from 'lit';
import { burialByPush, cardFor, type PopsMove, type PopsRound, wantedBy } from '../../engine/pops/index.js';
import type { BoardScene } from '../game/kit.js';
import { card, type Face, named, tag } from '../game/look/card.js';
import { sentences, spaced } from '../game/text/words.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';
import { type Item, itemsOf, sayMove } from './narration.js';

const HEARTS = 1;
const GLYPHS: Readonly<Record<string, string>> = { Enter: '↵', ArrowUp: '↑', ArrowDown: '↓' };

export function draw(scene: BoardScene<PopsRound, PopsValues, PopsInteraction>): TemplateResult {
  const { say, keys, round, live, interaction, turn, marked } = scene;
  const items = itemsOf(say, round);
  const [row, pile, run] = items;
  const read = interaction.kind === 'reading' && interaction.index ? items.flat()[interaction.index] : undefined;
  const held = interaction.kind === 'dragging' && interaction.card;
  const [movedCard, markedCard] = [turn, marked].map((made) => made && cardFor(made.before, made.move));
  const cause = Object.values(round.buried ?? {}) as number[];

  const face = (item: Item, more?: Partial<Face>): TemplateResult =>
    card({
      id: item.card,
      rank: item.card,
      text: item.card,
      suit: HEARTS,
      lifted: item.card === held,
      grip: more?.top && live,
      classes: spaced(
        (item === read || item.card === markedCard) && 'marked',
        item.card === movedCard && 'moved',
        cause.includes(item.card) && 'cause',
      ),
      ...more,
    });

  /** A move's word after its first key, which the style sheet swaps for an arrow under a finger. */
  const keyed = (move: PopsMove, word: string): TemplateResult => {
    const key = Object.values(keys).find((actions) => actions[move])?.[move]![0];
    const glyph = key ? `${GLYPHS[key] ?? say.keyName({ key })} ` : '';
    return html`<span class="move"><kbd .textContent=${glyph}></kbd><span .textContent=${word}></span></span>`;
  };

  // The controls are not <button>s: those would turn Ctrl+Space, or a key that the page has unbound, into a click.
  const holder = (part: string, move: PopsMove, name: string, [top, ...under]: Item[]): TemplateResult =>
    html`<div part=${part} class="holder ${part}" role="button" tabindex=${move === 'send' ? 0 : -1} data-place=${move}>
      ${named(name)}
      <div class="fan" aria-hidden="true">
        ${top ? face(top, { top: true }) : html`<div class="spot"></div>`}
        ${under.map((item, place) => face(item, { style: `z-index:${-place - 1}` }))}
        ${top && cause.includes(top.card) ? tag('warning', '✕') : html`<div class="tag in-play">${keyed(move, say[move]())}</div>`}
      </div>
    </div>`;

  const burial = live && burialByPush(round);
  const pushLabel = burial ? say.pushBuries({ card: burial.under, buried: burial.card }) : sayMove(say, round, 'push');

  const runPlace = (item: Item, index: number): TemplateResult => {
    const open = item.card === wantedBy(round);
    const edge = index < run.length / 4 ? 'start' : index + 1 > (run.length * 3) / 4 ? 'end' : '';
    return html`<div class="place" role="img" aria-label=${item.label}>
      ${
        round.run[index]
          ? face(item, { style: `--_topcard-place:${index}` })
          : html`<div class=${spaced('spot', open && 'open', item === read && 'marked')} translate="no" .textContent=${item.card}></div>`
      }
      ${open ? tag(`ok in-play ${edge}`, `▲ ${say.wanted()}`) : nothing}
    </div>`;
  };
  const label = (text: string): TemplateResult =>
    html`<p class="label in-play" aria-hidden="true" .textContent=${text}></p>`;

  const frontName = row[0] ? sayMove(say, round, 'send') : `${say.send()}. ${say.rowEmpty()}`;
  const pileName = sentences(
    `${sayMove(say, round, 'pop')}.`,
    ...pile.map((item) => `${item.label}.`),
    !pile[0] && say.pileEmpty(),
  );
  // In reading order, which starts with the tab stop. The style sheet puts the pile on top.
  return html`<div class="places" .style=${`--_topcard-cards:${run.length}`}>
    <div class="row">
      ${holder('front', 'send', frontName, row.slice(0, 1))}
      <div class="rest">${row.slice(1).map((item) => face(item, { label: item.label }))}</div>
      ${label(say.row())}
    </div>
    <div class="pushes">
      <div part="push" class="push ${burial ? 'warning' : ''}" role="button" tabindex="-1" data-place="push" aria-label=${pushLabel}>
        ${burial ? html`<span .textContent=${`✕ ${pushLabel}`}></span>` : keyed('push', pushLabel)}
      </div>
    </div>
    <div class="piles" data-place="to-pile">${holder('pile', 'pop', pileName, pile)}${label(say.pile())}</div>
    <div part="run" class="run" data-place="to-run">${run.map(runPlace)}${label(say.run())}</div>
  </div>`;
}
