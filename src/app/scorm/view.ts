// What the page in a package shows round the lesson.
import { html, nothing, type TemplateResult } from 'lit';
import { type Plan, titleOf } from '../lesson/plan.js';
import { studentWords } from '../words/students.js';
import type { OtherWork } from './progress.js';

export type Notice =
  'noCourse' | 'cannotStart' | 'failed' | 'otherDeals' | 'offline' | 'otherTab' | 'longGap' | 'preview';

export interface PageState {
  /** The lesson, or a preview's sample. There is none until it is known who is playing, and whether it counts. */
  readonly game?: HTMLElement;
  readonly notice?: Notice;
  /** Follows the notice. It is for the teacher, and is not translated. */
  readonly detail?: string;
  /** Work in this browser that may be of another attempt, and so counts only if the student takes it. */
  readonly offer?: OtherWork;
  /** Once every game is done, this is what Finish does, and then `finished`. */
  readonly finish?: (() => void) | 'finished';
}

export interface Page {
  /** Changes some of the state, and renders it. */
  show(change: PageState): void;
  /** Scrolls the course's page, if need be, so that the buttons at the foot of the lesson can be seen. */
  revealFoot(): void;
}

export function pageView(plan: Plan, { game, notice, detail, offer, finish }: PageState, page: Page): TemplateResult {
  const say = studentWords(plan.lang);
  const isFinished = finish === 'finished';
  const warning = notice ? say(notice) + (detail ? ` (${detail})` : '') : '';
  const status = finish ? say(isFinished ? 'finished' : 'finishPrompt') : '';
  const answer = (taken?: OtherWork) => (): void => {
    page.show({ offer: undefined });
    taken?.take();
    game!.focus();
  };
  const offerView = (work: OtherWork): TemplateResult =>
    html`<div id="offer">
      <span>${say('otherWork', { ...work.score })}</span>
      <button class="main" @click=${answer(work)}>${say('useWork')}</button>
      <button @click=${answer()}>${say('notNow')}</button>
    </div>`;
  return html`<h1 dir="auto">${titleOf(plan)}</h1>
    <div id="notice" role="alert" .textContent=${warning}></div>
    ${offer ? offerView(offer) : nothing} ${game ?? nothing}
    <p id="finish" ?hidden=${!finish}>
      <button class="main" aria-disabled=${isFinished} @click=${isFinished ? nothing : finish}>${say('finish')}</button>
      <span role="status" .textContent=${status}></span>
    </p>
    <div id="foot"></div>
    <p class="print-note">${say('printNote')}</p>`;
}
