import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  burialByPush,
  cardFor,
  homelessCard,
  isLegal,
  jamIn,
  movesOf,
  type PopsMove,
  type PopsRound,
  wantedBy,
} from '../../engine/pops/index.js';
import type { BoardScene } from '../game/kit.js';
import { card, type Face, named } from '../game/look/card.js';
import { icon, ICONS } from '../game/look/icons.js';
import { sentences, spaced } from '../game/text/words.js';
import type { PopsInteraction } from './interaction.js';
import type { PopsValues } from './messages.js';
import { type Item, itemsOf, sayMove, sayPile, withPile } from './narration.js';

type PopsScene = BoardScene<PopsRound, PopsValues, PopsInteraction>;

export const HEARTS = 1;
/** With more cards than this the pile may need the board's whole width, so Push lies under it and not beside it. */
const MOST_BESIDE_PUSH = 8;
/** With more cards than this the row needs its whole tray, so its name stays above it even in a short board. */
const MOST_BESIDE_NAME = 10;
/** Fewer pops than this are as quickly made one by one. */
const FEWEST_TO_FINISH = 3;
const GLYPHS: Readonly<Record<string, string>> = { Enter: '↵', ArrowUp: '↑', ArrowDown: '↓' };

/** The cards that ended the round. */
const causeOf = (round: PopsRound): unknown[] => [
  homelessCard(round),
  ...(Object.values(round.buried ?? (round.moves.at(-1) === 'jam' ? { ...jamIn(round) } : {})) as unknown[]),
];

/** The control whose move has just been refused, if one has. */
function refusedPlace({ interaction, turn, live }: PopsScene): string | undefined {
  if (interaction.kind === 'wrong-pile') return interaction.pile ? 'pop2' : 'pop';
  if (interaction.kind === 'would-bury') return 'send';
  return live && turn && !isLegal(turn.before, turn.move) ? turn.move : undefined;
}

/** A move's words after an arrow that shows where the card goes. For a keyboard, the style sheet shows its key instead. */
function moveLabel({ say, keys }: PopsScene, move: PopsMove, text: string): TemplateResult {
  const key = Object.values(keys).find((actions) => actions[move])?.[move]![0];
  const arrow = move === 'jam' ? nothing : icon(move.startsWith('push') ? ICONS.up : ICONS.down);
  return html`<span class="action" data-key=${key ? (GLYPHS[key] ?? say.keyName({ key })) : nothing}>${arrow}<span .textContent=${text}></span></span>`;
}

/** A push or a jam, which has no card of its own to press. */
function moveButton(scene: PopsScene, move: PopsMove): TemplateResult {
  const { say, round, marked } = scene;
  const burial = burialByPush(round, move);
  const [card, onto] = [round.row[0], (move === 'push' ? round.pile : round.pile2)?.at(-1)];
  const sayWhere = round.piles && card && (onto ? say.pushOnCard({ card, onto }) : say.pushOnEmpty({ card }));
  const text = burial
    ? say.pushBuries({ card: burial.under, buried: burial.card })
    : sayWhere || sayMove(say, round, move);
  // A label of another length gets a new node, because centring the old one again would be a layout shift.
  return html`<div
    part=${move === 'jam' ? 'button jam' : 'button push'}
    class=${spaced('move', burial && 'warning', move === marked?.move && 'marked', move === refusedPlace(scene) && 'refused')}
    role="button"
    tabindex="-1"
    data-place=${move}
    aria-label=${withPile(say, round, move, text)}
  >${burial ? html`<span .textContent=${`✕ ${text}`}></span>` : keyed(text.length, moveLabel(scene, move, text))}</div>`;
}

/** Takes the place of Push once the row is empty. No key is bound to it. */
const finishButton = ({ say }: PopsScene): TemplateResult =>
  html`<div part="button finish" class="move" role="button" tabindex="-1" data-place="finish">
    <span class="action">${icon(ICONS.down)}<span .textContent=${say.popRest()}></span></span>
  </div>`;

// The controls are not <button>s: those would turn Ctrl+Space, or a key that the page has unbound, into a click.
export function draw(scene: PopsScene): TemplateResult {
  const { say, round, live, interaction, turn, marked } = scene;
  const items = itemsOf(say, round);
  const [row, piles, run] = [items[0]!, items.slice(1, -1), items.at(-1)!];
  const read = interaction.kind === 'reading' && interaction.index ? items.flat()[interaction.index] : undefined;
  const held = interaction.kind === 'dragging' && interaction.card;
  const [movedCard, markedCard] = [turn, marked].map((made) => made && cardFor(made.before, made.move));
  const cause = causeOf(round);
  const wanted = wantedBy(round);
  /** The marked move, while it is still to make, so that the tray where its card goes is marked too. */
  const coming = marked?.before.moves.length === round.moves.length ? marked.move : undefined;
  const moves = live ? movesOf(round).filter((move) => move !== 'send' && move !== 'pop') : [];

  // A newcomer presses whatever is marked, and a press on the front card is a send.
  const isButtonMarked = scene.isTutorial && moves.some((move) => move === coming);
  const canFinish = !row[0] && piles.flat().length >= FEWEST_TO_FINISH;
  const buttons = moves.filter((move) => !canFinish || move === 'jam').map((move) => moveButton(scene, move));

  const face = (item: Item, more?: Partial<Face>): TemplateResult =>
    card({
      id: item.card,
      rank: item.card,
      text: item.card,
      suit: HEARTS,
      lifted: item.card === held,
      grip: more?.top && live,
      classes: spaced(
        (item === read || (item.card === markedCard && !isButtonMarked)) && 'marked',
        item.card === movedCard && 'moved',
        cause.includes(item.card) && 'cause',
        // With two piles even a push that buries nothing can lose, so a swipe up the page must never make one.
        round.piles && item === row[0] && 'scrolls',
      ),
      ...more,
    });

  const holder = (move: 'send' | 'pop', place: string, name: string, [top, ...under]: Item[]): TemplateResult =>
    html`<div
      part=${move === 'pop' ? 'pile' : 'front'}
      class=${spaced('holder', place === refusedPlace(scene) && 'refused')}
      role="button"
      tabindex=${move === 'pop' ? -1 : 0}
      data-place=${place}
    >
      ${named(name)}
      <div class="fan" aria-hidden="true">
        ${top ? face(top, { top: true, action: live ? moveLabel(scene, move, say[move]()) : undefined }) : html`<div class="spot"></div>`}
        ${under.map((item, depth) => face(item, { style: `z-index:${-depth - 1}` }))}
      </div>
    </div>`;

  const heading = (text: string): TemplateResult => html`<p class="name" aria-hidden="true" .textContent=${text}></p>`;

  const pileTray = (cards: Item[], index: number): TemplateResult => {
    const contents = cards[0] && !round.piles ? cards.map((item) => `${item.label}.`) : [sayPile(say, round, index)];
    const pop = cards[0] ? say.popCard({ card: cards[0].card }) : say.pop();
    return html`<div
      part="tray"
      class=${spaced('tray', coming === (index ? 'push2' : 'push') && 'target')}
      data-place=${index ? 'to-pile2' : 'to-pile'}
      .style=${`--_topcard-count:${Math.max(cards.length - 1, 0)}`}
    >
      ${heading(round.piles ? say.pileNumber({ pile: index + 1 }) : say.pile())}
      ${holder('pop', index ? 'pop2' : 'pop', sentences(`${pop}.`, ...contents), cards)}
    </div>`;
  };

  const runPlace = (item: Item, index: number): TemplateResult =>
    round.run[index]
      ? face(item, { label: item.label, style: `--_topcard-place:${index}` })
      : html`<div
          class=${spaced('spot', item.card === wanted && 'open', item === read && 'marked')}
          role="img"
          aria-label=${item.label}
          translate="no"
          .textContent=${item.card}
        ></div>`;

  const frontName = row[0] ? sayMove(say, round, 'send') : `${say.send()}. ${say.rowEmpty()}`;
  const layout = !live ? 'still' : moves[1] || run.length > MOST_BESIDE_PUSH ? 'stacked' : 'beside';
  // In reading order, which starts with the tab stop. The style sheet puts the piles on top.
  return html`<div class=${spaced('trays', layout, run.length > MOST_BESIDE_NAME && 'long', wanted > run.length && 'full')} .style=${`--_topcard-cards:${run.length}`}>
    <div part="tray" class="tray row">
      ${heading(say.row())}${holder('send', 'send', frontName, row.slice(0, 1))}
      <div class="rest" data-slides>${row.slice(1).map((item) => face(item, { label: item.label }))}</div>
    </div>
    ${live ? html`<div class="moves">${canFinish ? finishButton(scene) : nothing}${buttons}</div>` : nothing}
    <div class="piles">${piles.map(pileTray)}</div>
    <div part="tray run" class="tray run" data-place="to-run">
      <p class="name" aria-hidden="true">
        <span .textContent=${say.run()}></span>
        ${live ? html`<span class="wanted">${icon(ICONS.down)}<span .textContent=${`${say.wanted()}: ${wanted}`}></span></span>` : nothing}
      </p>
      ${run.map(runPlace)}
    </div>
  </div>`;
}
