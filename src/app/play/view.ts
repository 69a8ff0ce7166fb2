import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isDay } from '~/progress/days';
import { sayDay, today } from '../days.js';
import { copyField } from '../page.js';
import { chooser, unfinished } from './chooser.js';
import { FreeTable } from './free.js';
import { shareText } from './share.js';
import type { GameArea } from './area.js';

function dealName({ table, refusal }: GameArea): string {
  if (refusal) return refusal;
  const { round } = table.game;
  if (!round) return 'This link’s settings cannot be used';
  if (round.seed === today()) return `Today’s deal, ${sayDay(round.seed)}`;
  if (isDay(round.seed)) return `The deal of ${sayDay(round.seed!)}`;
  return round.seed ? `Free play, deal ${round.seed}` : 'A set deal';
}

async function onShare({ currentTarget }: Event): Promise<void> {
  const panel = (currentTarget as Element).parentElement!;
  const field = panel.querySelector('textarea')!;
  field.hidden = false;
  // A phone has a share sheet. Closing it is no failure, and the text is on the page either way.
  if (matchMedia('(pointer: coarse)').matches && navigator.share)
    await navigator.share({ text: field.value }).catch(() => {});
  else await copyField(field, panel.querySelector('[role=status]')!);
}

function share({ table, refusal }: GameArea): TemplateResult | typeof nothing {
  const { round } = table.game;
  if (!round || refusal) return nothing;
  const text = table.shareText || shareText(round, table.settings);
  const isResult = table.shareText || round.status !== 'playing';
  // What was said of one text goes with it.
  return html`<div class="share">
    <button @click=${onShare} .textContent=${isResult ? 'Share your result' : 'Share this deal'}></button>
    ${keyed(text, html`<span role="status"></span><textarea hidden readonly rows="4" aria-label="Text to share" .value=${text}></textarea>`)}
  </div>`;
}

/** The home page has no chooser, so free play there has a way back of its own. */
const backToToday = (area: GameArea): TemplateResult | typeof nothing =>
  area.table instanceof FreeTable
    ? html`<button class="today" @click=${() => area.goTo('daily', {})}>Today’s deal</button>`
    : nothing;

export const areaView = (area: GameArea, ownsPage: boolean): TemplateResult =>
  html`<p class="deal-name ${area.refusal ? 'refusal' : ''}" role="status" .textContent=${dealName(area)}></p>
    ${ownsPage ? nothing : backToToday(area)}
    <div class="table">${area.refusal ? nothing : area.table.element}</div>
    ${ownsPage ? chooser(area) : nothing} ${share(area)} ${unfinished(area)}`;
