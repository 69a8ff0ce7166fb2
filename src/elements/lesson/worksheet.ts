// A lesson on paper. It is drawn from the deals alone, so no move or answer can reach it.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Round, Settings } from '../../engine/types.js';
import type { GameValues } from '../game/text/messages.js';
import { sentences, spaced } from '../game/text/words.js';
import type { Exercise } from './exercise.js';
import { english, type LessonValues } from './messages.js';

const text = (className: string, content: string): TemplateResult =>
  html`<div class=${className} .textContent=${content}></div>`;

/** In `deal` notation, spaces part the cards of a row or a column, `|` parts columns, and `-` is an empty one. */
function cards({ deal }: Round): TemplateResult {
  const groups = deal.split(' | ').map((group) => group.split(' ').filter((card) => card !== '-'));
  return html`<div class=${groups[1] ? 'columns' : 'row'}>
    ${groups.map((group) => html`<div class="cards">${group.map((card) => text('card', card))}</div>`)}
  </div>`;
}

function item({ guest, engine, fresh }: Exercise, index: number): TemplateResult {
  const game = guest.words<GameValues>();
  const say = guest.words<LessonValues>('lesson', english);
  const { piles } = fresh as Settings;
  const isSecret = engine.hidesPar(fresh);
  const facts = [
    game.title(),
    piles && say.piles({ count: Number(piles) }),
    !isSecret && spaced(say.parLabel(), fresh.par),
  ];
  return html`<div class="item">
    ${text('title', `${index + 1}. ${facts.filter(Boolean).join(' · ')}`)}
    ${text('', sentences(game.goal(), isSecret && say.mayBeImpossible()))}
    ${cards(fresh)}${[1, 2, 3].map(() => text('line', ''))}
  </div>`;
}

export function worksheet(name: string, exercises: readonly Exercise[]): TemplateResult | typeof nothing {
  const guest = exercises[0]?.guest;
  if (!guest) return nothing;
  const say = guest.words<LessonValues>('lesson', english);
  return html`<div part="worksheet" lang=${guest.language() ?? nothing}>
    ${text('title name', name)}${text('line', say.student())}${text('', say.worksheet())}
    <div class="items">${exercises.map(item)}</div>
  </div>`;
}

export const worksheetStyles = css`
  [part='worksheet'] {
    display: none;
    background: #fff;
    color: #000;
    font: 10pt / 1.25 a;
    font-family: var(--topcard-font);
  }
  @media print {
    :host(:not([hidden])) {
      display: block !important;
      height: auto !important;
      max-height: none !important;
      aspect-ratio: auto !important;
    }
    slot {
      display: none;
    }
    slot:not([hidden]) + div {
      display: block;
    }
  }
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21em), 1fr));
    column-gap: 2em;
  }
  .item {
    padding-top: 1.8em;
    break-inside: avoid;
  }
  .title {
    font-weight: 700;
  }
  .name {
    font-size: 1.6em;
  }
  .line {
    min-height: 2.2em;
    border-bottom: 1px solid #888;
    line-height: 2.2;
  }
  .columns,
  .row .cards {
    display: flex;
    gap: 0.2em;
    margin-top: 0.6em;
  }
  .columns {
    gap: 1em;
  }
  .card {
    width: 2em;
    border: 1px solid;
    border-radius: 0.25em;
    font-weight: 700;
    text-align: center;
  }
  .row .card {
    line-height: 2.6;
  }
  .row .card:first-of-type,
  .columns .card:last-of-type {
    border-width: 3px;
    line-height: 2.3;
  }
`;
