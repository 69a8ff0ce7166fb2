import { html, nothing, type TemplateResult } from 'lit';
import {
  burialByPush,
  cardFor,
  homelessCard,
  jamIn,
  movesOf,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
import type { BoardScene } from '../game/kit.js';
import { card, type Face, named, tag } from '../game/look/card.js';
import { sentences, spaced } from '../game/text/words.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';
import { type Item, itemsOf, sayMove, sayPile, withPile } from './narration.js';

const HEARTS = 1;
const GLYPHS: Readonly<Record<string, string>> = { Enter: '↵', ArrowUp: '↑', ArrowDown: '↓' };

/** The cards that ended the round. */
const causeOf = (round: PopsRound): unknown[] => [
  homelessCard(round),
  ...(Object.values(round.buried ?? (round.moves.at(-1) === 'jam' ? { ...jamIn(round) } : {})) as unknown[]),
];

// The controls are not <button>s: those would turn Ctrl+Space, or a key that the page has unbound, into a click.
export function draw(scene: BoardScene<PopsRound, PopsValues, PopsInteraction>): TemplateResult {
  const { say, keys, round, live, interaction, turn, marked } = scene;
  const items = itemsOf(say, round);
  const [row, piles, run] = [items[0]!, items.slice(1, -1), items.at(-1)!];
  const read = interaction.kind === 'reading' && interaction.index ? items.flat()[interaction.index] : undefined;
  const held = interaction.kind === 'dragging' && interaction.card;
  const [movedCard, markedCard] = [turn, marked].map((made) => made && cardFor(made.before, made.move));
  const cause = causeOf(round);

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

  /** A move's words. The style sheet puts its first key before them or, under a finger, an arrow. */
  const keyed = (move: PopsMove, text: string): TemplateResult => {
    const key = Object.values(keys).find((actions) => actions[move])?.[move]![0];
    return html`<span class="move" data-key=${key ? (GLYPHS[key] ?? say.keyName({ key })) : ''} .textContent=${text}></span>`;
  };

  const holder = (move: 'send' | 'pop', place: string, name: string, [top, ...under]: Item[]): TemplateResult =>
    html`<div part=${move === 'pop' ? 'pile' : 'front'} class="holder" role="button" tabindex=${move === 'pop' ? -1 : 0} data-place=${place}>
      ${named(name)}
      <div class="fan" aria-hidden="true">
        ${top ? face(top, { top: true }) : html`<div class="spot"></div>`}
        ${under.map((item, depth) => face(item, { style: `z-index:${-depth - 1}` }))}
        ${top && top.card === round.buried?.under ? tag('warning', '✕') : html`<div class="tag in-play">${keyed(move, say[move]())}</div>`}
      </div>
    </div>`;

  const pile = (cards: Item[], index: number): TemplateResult => {
    const contents = cards[0] && !round.piles ? cards.map((item) => `${item.label}.`) : [sayPile(say, round, index)];
    return html`<div class="side" data-place=${index ? 'to-pile2' : 'to-pile'}>
      ${holder('pop', index ? 'pop2' : 'pop', sentences(`${sayMove(say, round, 'pop')}.`, ...contents), cards)}
    </div>`;
  };

  /** A push or a jam: a move that has no card of its own to press. */
  const bar = (move: PopsMove): TemplateResult => {
    const burial = live && burialByPush(round, move);
    const text = burial ? say.pushBuries({ card: burial.under, buried: burial.card }) : sayMove(say, round, move);
    const part = move === 'jam' ? move : 'push';
    return html`<div
      part=${part}
      class=${spaced('bar', part, burial && 'warning', move === marked?.move && 'marked')}
      role="button"
      tabindex="-1"
      data-place=${move}
      aria-label=${withPile(say, round, move, text)}
    >${burial ? html`<span .textContent=${`✕ ${text}`}></span>` : keyed(move, text)}</div>`;
  };

  const runPlace = (item: Item, index: number): TemplateResult => {
    const open = item.card === wantedBy(round);
    const edge = index < run.length / 2 ? '' : 'end';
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
  // In reading order, which starts with the tab stop. The style sheet puts the pile on top.
  return html`<div class="places ${round.run.length === run.length ? 'full' : ''}" .style=${`--_topcard-cards:${run.length};--_topcard-piles:${piles.length}`}>
    <div class="row">
      ${holder('send', 'send', frontName, row.slice(0, 1))}
      <div class="rest" data-slides>${row.slice(1).map((item) => face(item, { label: item.label }))}</div>
      ${label(say.row())}
    </div>
    <div class="bars in-play">${movesOf(round)
      .filter((move) => move !== 'send' && move !== 'pop')
      .map(bar)}</div>
    <div class="piles">${piles.map(pile)}${label(say.pile())}</div>
    <div part="run" class="run" data-place="to-run">${run.map(runPlace)}${label(say.run())}</div>
  </div>`;
}
