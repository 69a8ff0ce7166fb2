// A lesson on paper. It is drawn from the deals alone, so no move or answer can reach it.
import { html, nothing, type TemplateResult } from 'lit';
import type { DealtGame } from '../../progress/progress-text.js';
import type { Paper } from '../game/kit.js';
import { card } from '../game/look/card.js';
import { readNote } from '../game/round/settings.js';
import type { GameValues } from '../game/text/messages.js';
import { sentences, spaced } from '../game/text/words.js';
import type { WrappedGame } from '../game/wrapper.js';
import { lessonWords } from './messages.js';
import type { LessonSettings } from './settings.js';

/** How many moves a student can write by hand on one line. */
const MOVES_PER_LINE = 5;
/** There is room for a few moves over par. */
const SPARE_MOVES = 3;
const FEWEST_LINES = 2;
const HEARTS = 1;

const text = (className: string, content: string): TemplateResult =>
  html`<div class=${className} .textContent=${content}></div>`;

const face = (rank: string, suit: number, isTop: boolean, strip?: 'upper'): TemplateResult =>
  card({ id: 0, rank: 0, text: rank, suit, top: isTop, strip });
const times = (length: number, className: string): TemplateResult[] =>
  Array.from({ length }, () => html`<div class=${className}></div>`);

/** The board as the game lays it out, and the lines for the moves. A student can write in the run's places and the piles. */
function boardView({ cards, suits, piles = 1 }: Paper, lines: number): TemplateResult {
  if ('row' in cards) {
    return html`<div class="row">${cards.row.map((rank, place) => face(rank, HEARTS, !place))}</div>
      <div class="work">
        <div><div class="run">${times(cards.row.length, 'place')}</div>${times(lines, 'line')}</div>
        ${times(piles, 'pile')}
      </div>`;
  }
  const columnView = (ranks: readonly string[], column: number): TemplateResult =>
    html`<div class="column">${ranks.map((rank, place) => {
      const isTop = place === ranks.length - 1;
      return face(rank, suits?.[column]?.[place] ?? HEARTS, isTop, isTop ? undefined : 'upper');
    })}</div>`;
  return html`<div class="columns">${cards.columns.map(columnView)}</div>${times(lines, 'line')}`;
}

function item(
  element: WrappedGame,
  { engine, fresh }: DealtGame,
  paper: Paper,
  index: number,
  student: string,
): TemplateResult {
  const say = lessonWords(element);
  const note = readNote(element.settings);
  const isSecret = engine.hidesPar(fresh);
  const facts = [
    element.words<GameValues>().title(),
    paper.piles && say.piles({ count: paper.piles }),
    !isSecret && spaced(say.parLabel(), fresh.par),
  ];
  // Where par is a secret, the room must not give it away. Two moves for each card are always enough there.
  const moves = isSecret ? 2 * Object.values(paper.cards).flat(2).length : fresh.par + SPARE_MOVES;
  const lines = Math.max(FEWEST_LINES, Math.ceil(moves / MOVES_PER_LINE));
  return html`<div class="item">
    <div class="head">
      ${text('title', `${index + 1}. ${facts.filter(Boolean).join(' · ')}`)}
      ${student ? html`<bdi .textContent=${student}></bdi>` : nothing}
    </div>
    ${note ? html`<div class="note" dir="auto" .textContent=${note}></div>` : nothing}
    ${text('', sentences(paper.goal, isSecret && (paper.proof ?? say.mayBeImpossible())))}
    ${boardView(paper, lines)}
  </div>`;
}

export function worksheet(settings: LessonSettings | undefined): TemplateResult | typeof nothing {
  if (!settings) return nothing;
  const { name, student, lesson, elements } = settings;
  const first = elements[0]!;
  const say = lessonWords(first);
  const papers = elements.map((element, index) => element.paper(lesson.games[index]!.fresh));
  const all = papers.map(({ notation }, index) => `${elements[index]!.words<GameValues>().title()}: ${notation}`);
  // A variant's notation may be the usual one with a sentence added, and then it serves for both.
  const notations = new Set(all.filter((one) => !all.some((other) => other !== one && other.startsWith(one))));
  return html`<div part="worksheet" lang=${first.language() ?? nothing}>
    ${text('title name', name)}${text('line', spaced(say.student(), student))}
    <div class="help">${[say.worksheet(), ...notations].map((line) => text('', line))}</div>
    <div class="items">${papers.map((paper, index) => item(elements[index]!, lesson.games[index]!, paper, index, student))}</div>
  </div>`;
}
