import { html, nothing, type TemplateResult } from 'lit';
import { type LadderRound, writeRank } from '../../engine/ladder/index.js';
import type { BoardScene } from '../game/kit.js';
import type { Turn } from '../game/round/intent.js';
import { card, named, tag } from '../game/look/card.js';
import { spaced } from '../game/text/words.js';
import { FIGURES } from './figures.js';
import { type LadderInteraction, liftedIn, targetsOf } from './interaction.js';
import { lanesOf } from './lanes.js';
import type { LadderValues } from './messages.js';
import { columnName, sayMark } from './narration.js';
import { rankOf, suitedColumns, SUITS } from './suits.js';

/** A longer ladder is spread in two flights, so that every rank still shows on a phone. */
const LONGEST_FLIGHT = 12;
/** A ladder that spans fewer ranks than this does not use the whole height, or its steps would be leaps. */
const FEWEST_RUNGS = 4;

/** A column makes room for this many cards at a time, so that most moves leave its other cards as they are. */
const ROOM_STEP = 3;

/** Where a card of a won column lies once it is spread into its ladder: across by its place, and up by its rank. */
function spreadAt(cards: readonly number[], place: number): string {
  const flights = cards.length > LONGEST_FLIGHT ? 2 : 1;
  const length = Math.ceil(cards.length / flights);
  const ranks = cards.map(rankOf);
  const [low, high] = [Math.min(...ranks), Math.max(...ranks)];
  const drop = 0.5 + ((low + high) / 2 - ranks[place]!) / Math.max(high - low, FEWEST_RUNGS);
  const across = (place % length) - (length - 1) / 2;
  return `--_topcard-flights:${flights};--_topcard-length:${length};--_topcard-flight:${Math.floor(place / length)};--_topcard-across:${across};--_topcard-drop:${drop}`;
}

export function draw(scene: BoardScene<LadderRound, LadderValues, LadderInteraction>): TemplateResult {
  const { say, round, live, interaction, turn, marked, height } = scene;
  const columns = suitedColumns(round);
  const from = live ? liftedIn(interaction) : undefined;
  const targets = targetsOf(round, from);
  const won = round.status === 'won';
  const refused = interaction.kind === 'dragging' ? undefined : interaction.refused;
  // A won column is spread in its own way, across the whole board.
  const { lanes, capacity } = lanesOf(round.columns, won ? Infinity : height, live || won);
  const dead = round.reason === 'no-legal-move';
  /** The column that holds a turn's card: the turn may be one that is still to make. */
  const holderOf = (made: Turn<LadderRound> | undefined): number | undefined =>
    made?.before.moves.length === round.moves.length ? made.move.from : made?.move.to;

  const { cursor, parked } = interaction;
  const cursorOf = (index: number): unknown =>
    live && parked !== undefined && (index === cursor ? 'cursor' : 'passed-over');

  const columnView = (cards: number[], index: number): TemplateResult => {
    const lifted = index === from;
    const takes = targets.includes(index);
    const state = sayMark(say, round, index, from);
    const perLane = Math.ceil(cards.length / (lanes[index] || 1));
    const room = Math.max(perLane, Math.min(Math.ceil(perLane / ROOM_STEP) * ROOM_STEP, capacity));
    const positionOf = (place: number): string =>
      `--_topcard-place:${place % perLane};--_topcard-lane:${Math.floor(place / perLane)}`;
    const topClasses = spaced(
      index === holderOf(turn) && 'moved',
      index === holderOf(marked) ? 'marked' : index === marked?.move.to && 'target',
      dead && 'cause',
      lifted && interaction.kind === 'lifted' && 'tilted',
      index === refused?.from && 'refused',
    );
    const faces = cards.map((id, place) => {
      const top = place === cards.length - 1;
      return card({
        id,
        rank: rankOf(id),
        text: writeRank(rankOf(id)),
        suit: id % SUITS,
        top,
        lifted: top && lifted,
        grip: top && live,
        strip: top ? undefined : won ? 'side' : 'upper',
        figure: FIGURES[rankOf(id)],
        classes: top ? topClasses : '',
        style: `${positionOf(place)};${won ? spreadAt(cards, place) : ''}`,
      });
    });
    // A dragged card has left its column, so no tag stays behind there.
    const mark = lifted
      ? interaction.kind === 'lifted' && tag('accent', `▲ ${state}`)
      : takes
        ? tag('ok', `✓ ${state}`)
        : dead && cards[0] && tag('warning', '✕');
    // Not a <button>: that would turn Ctrl+Space, or a key that the page has unbound, into a click. A card that
    // changes its look is given a new node, so that nothing which stays on the board ever shifts.
    return html`<div
      part="column"
      class=${spaced('column', lifted && 'lifted', takes && 'takes', cursorOf(index), !lanes[index] && 'lent')}
      .style=${`--_topcard-lanes:${lanes[index]};--_topcard-count:${room}`}
      role="button"
      tabindex=${index ? -1 : 0}
      data-place=${index}
    >
      ${named(columnName(say, round, index, state))}
      <div class="stack" aria-hidden="true">
        <div class="spot" translate="no" .textContent=${index + 1}></div>
        ${won ? html`${faces}` : html`${faces.slice(0, -1)}${faces.at(-1)}${mark ? html`<div .style=${positionOf(cards.length - 1)}>${mark}</div>` : nothing}`}
      </div>
    </div>`;
  };
  return html`<div class="columns">${columns.map(columnView)}</div>`;
}
