// A lesson on paper. It is drawn from the deals alone, so no move or answer can reach it.
import { html, nothing, type TemplateResult } from 'lit';
import type { DealtGame } from '../../progress/progress-text.js';
import type { Paper } from '../game/kit.js';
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

const text = (className: string, content: string): TemplateResult =>
  html`<div class=${className} .textContent=${content}></div>`;

function cardsView({ cards }: Paper): TemplateResult {
  const faces = (some: readonly string[]): TemplateResult[] => some.map((card) => text('card', card));
  if ('row' in cards) return html`<div class="row">${faces(cards.row)}</div>`;
  return html`<div class="columns">${cards.columns.map((column) => html`<div class="column">${faces(column)}</div>`)}</div>`;
}

function item(element: WrappedGame, { engine, fresh }: DealtGame, paper: Paper, index: number): TemplateResult {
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
    ${text('title', `${index + 1}. ${facts.filter(Boolean).join(' · ')}`)}
    ${note ? html`<div class="note" dir="auto" .textContent=${note}></div>` : nothing}
    ${text('', sentences(paper.goal, isSecret && say.mayBeImpossible()))}
    ${cardsView(paper)}
    ${Array.from({ length: lines }, () => html`<div class="line"></div>`)}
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
    <div class="items">${papers.map((paper, index) => item(elements[index]!, lesson.games[index]!, paper, index))}</div>
  </div>`;
}
