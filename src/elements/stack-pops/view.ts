import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { burialByPush, cardFor, cardsOfEnding, isLegal, type PopsMove, wantedBy } from '../../engine/pops/index.js';
import { type Face, named } from '../game/look/card.js';
import { icon, ICONS } from '../game/look/icons.js';
import { sentences, spaced } from '../game/text/words.js';
import { drawCall } from './call-view.js';
import { callOnShow } from './call.js';
import { type Item, itemsOf, sayMove, sayPile, withPile } from './narration.js';
import { actionLabel, covered, heading, heart, type PopsScene, SPRING } from './pieces.js';

/** A row of more cards than this takes two lines in a narrow board. */
const MOST_IN_ONE_LINE = 9;
/** Fewer pops than this are as quickly made one by one. */
const FEWEST_TO_FINISH = 3;
const PUSHES = ['push', 'push2'] as const;

/** The track from the front card to the run, and the branch that bends off it towards the piles. */
const JUNCTION = html`<div class="junction"><svg class="mirrored" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 0a21 21 0 0 0 21 21M9 0a15 15 0 0 0 15 15" /><path d="M6 0a18 18 0 0 0 18 18" /></svg></div>`;

/** The control whose move has just been refused, if one has. */
function refusedPlace({ interaction, turn, live }: PopsScene): string | undefined {
  if (interaction.kind === 'wrong-pile') return interaction.pile ? 'pop2' : 'pop';
  if (interaction.kind === 'would-bury') return 'send';
  return live && turn && !isLegal(turn.before, turn.move) ? turn.move : undefined;
}

/** A control that has no card of its own to press. */
const button = (scene: PopsScene, place: string, name: string, content: unknown, warns?: boolean): TemplateResult => {
  const kind = place.replace('2', '');
  const isMarked = place === scene.marked?.move.split(' ')[0];
  return html`<div
    part="button ${kind}"
    class=${spaced('move', kind, warns && 'warning', isMarked && 'marked', place === refusedPlace(scene) && 'refused')}
    role="button"
    tabindex="-1"
    data-place=${place}
    aria-label=${name}
  >${content}</div>`;
};

/** The place above a pile. */
function pushButton(scene: PopsScene, move: PopsMove): TemplateResult {
  const { say, round } = scene;
  const burial = burialByPush(round, move);
  const [card, onto] = [round.row[0], (move === 'push' ? round.pile : round.pile2)?.at(-1)];
  const sayWhere = round.piles && card && (onto ? say.pushOnCard({ card, onto }) : say.pushOnEmpty({ card }));
  const text = burial
    ? say.pushBuries({ card: burial.under, buried: burial.card })
    : sayWhere || sayMove(say, round, move);
  // A label of another length gets a new node, because centring the old one again would be a layout shift.
  const content = burial
    ? html`<span .textContent=${`✕ ${text}`}></span>`
    : keyed(text.length, actionLabel(scene, move, text));
  return button(scene, move, withPile(say, round, move, text), content, !!burial);
}

// The controls are not <button>s: those would turn Ctrl+Space, or a key that the page has unbound, into a click.
export function draw(scene: PopsScene): TemplateResult {
  const call = callOnShow(scene);
  if (call) return drawCall(scene, call);

  const { say, round, live, interaction, turn, marked } = scene;
  const items = itemsOf(say, round);
  const [row, piles, run] = [items[0]!, items.slice(1, -1), items.at(-1)!];
  const read = interaction.kind === 'reading' && interaction.index ? items.flat()[interaction.index] : undefined;
  const held = interaction.kind === 'dragging' && interaction.card;
  const [movedCard, markedCard] = [turn, marked].map((made) => made && cardFor(made.before, made.move));
  const cause = cardsOfEnding(round);
  const count = run.length;
  const wanted = wantedBy(round);
  /** The marked move, while it is still to make. */
  const coming = marked?.before.moves.length === round.moves.length ? marked.move : undefined;
  // A newcomer presses whatever is marked, and a press on the front card is a send.
  const isButtonMarked = scene.isTutorial && coming?.startsWith('push');
  const canFinish = live && !row[0] && piles.flat().length >= FEWEST_TO_FINISH;

  const face = (item: Item, more?: Partial<Face>): TemplateResult =>
    heart(item.card, {
      lifted: item.card === held,
      grip: more?.top && live,
      classes: spaced(
        (item === read || (item.card === markedCard && !isButtonMarked)) && 'marked',
        item.card === movedCard && 'moved',
        cause.includes(item.card) && 'cause',
        more?.top && 'scrolls',
      ),
      ...more,
    });

  // A pile or a run of another length gets new nodes, because moving the old ones would be a layout shift.
  const holder = (move: 'send' | 'pop', place: string, name: string, [top, ...under]: Item[]): TemplateResult =>
    html`<div
      part=${move === 'pop' ? 'pile' : 'front'}
      class=${spaced('holder', !top && 'vacant', place === refusedPlace(scene) && 'refused')}
      role="button"
      tabindex=${move === 'pop' ? -1 : 0}
      data-place=${place}
    >
      ${named(name)}
      ${keyed(
        under.length,
        html`<div class="fan" aria-hidden="true">
          ${top && face(top, { top: true, action: live ? actionLabel(scene, move, say[move]()) : undefined })}
          ${under.map((item, index) => face(item, covered(index + 1)))}
        </div>`,
      )}
    </div>`;

  const pileTray = (cards: Item[], index: number): TemplateResult => {
    const contents = cards[0] && !round.piles ? cards.map((item) => `${item.label}.`) : [sayPile(say, round, index)];
    const pop = cards[0] ? say.popCard({ card: cards[0].card }) : say.pop();
    return html`<div
      part="tray"
      class=${spaced('well', !live && coming === PUSHES[index] && 'target')}
      data-place=${index ? 'to-pile2' : 'to-pile'}
      .style=${`--_topcard-count:${Math.max(cards.length - 1, 0)}`}
    >
      ${holder('pop', index ? 'pop2' : 'pop', sentences(`${pop}.`, ...contents), cards)}
      ${keyed(cards.length, [SPRING, heading(round.piles ? say.pileNumber({ pile: index + 1 }) : say.pile())])}
    </div>`;
  };

  const runPlace = (item: Item, index: number): TemplateResult =>
    round.run[index]
      ? face(item, {
          label: item.label,
          strip: wanted <= count ? 'side' : undefined,
          style: `--_topcard-place:${index}`,
        })
      : html`<div
          class=${spaced('spot', item.card === wanted && 'open', item === read && 'marked')}
          role="img"
          aria-label=${item.label}
          translate="no"
          .textContent=${item.card}
        ></div>`;

  const frontName = row[0] ? sayMove(say, round, 'send') : `${say.send()}. ${say.rowEmpty()}`;
  return html`<div
    class=${spaced('trays', round.piles && 'two', count > MOST_IN_ONE_LINE && 'long', !live && 'still', wanted > count && 'full')}
    .style=${`--_topcard-cards:${count};--_topcard-half:${Math.ceil(count / 2)}`}
  >
    <div part="tray" class="row">
      ${row[0] && heading(say.row(), icon(ICONS.back))}${holder('send', 'send', frontName, row.slice(0, 1))}
      <div class="rest" data-slides>${row.slice(1).map((item) => face(item, { label: item.label }))}</div>
    </div>
    ${JUNCTION}
    <div class="moves">${
      canFinish
        ? button(scene, 'finish', say.popRest(), actionLabel(scene, 'finish', say.popRest()))
        : PUSHES.slice(0, live ? piles.length : 0).map((move) => pushButton(scene, move))
    }</div>
    ${live && round.rows ? button(scene, 'jam', say.jam(), actionLabel(scene, 'jam', say.jam())) : nothing}
    <div class="piles">${piles.map(pileTray)}</div>
    <div part="tray run" class="run" data-place="to-run">
      <div class="places">${keyed(wanted, run.map(runPlace))}</div>
      <p class="name" aria-hidden="true">
        <span .textContent=${say.run()}></span>
        ${live ? html`<span class="wanted" .textContent=${`${say.wanted()}: ${wanted}`}></span>` : nothing}
      </p>
    </div>
  </div>`;
}
