// What stands in the game's place when the address gives none. Each message has a way on.
import { html, type TemplateResult } from 'lit';
import { today } from '../shared/days.js';
import { say } from '../shared/say.js';
import type { GameArea } from './area.js';
import { openDay, openNewDeal } from './choices.js';

function noSolution(area: GameArea): TemplateResult {
  const play = (): void => area.choose({ ...area.settings, seed: area.day!, view: '' });
  return html`<div class="refusal">
    <h2>${say('noSolution')}</h2>
    <p>${say('noSolutionText')}</p>
    <button class="primary" @click=${play}>${say(area.day === today() ? 'playToday' : 'playThis')}</button>
    <button @click=${() => openNewDeal(area, { view: 'solution' })}>${say('otherSolution')}</button>
  </div>`;
}

/** A game whose settings are refused gives the reason itself. */
export function refusalView(area: GameArea): TemplateResult {
  const { refusal, table } = area;
  if (refusal?.kind === 'solution') return noSolution(area);
  return html`<div class="refusal">
    <h2>${say('badLink')}</h2>
    ${refusal ? html`<p>${say('setTwice', { cause: refusal.message })}</p>` : table?.element}
    <button class="primary" @click=${() => openDay(area, today())}>${say('playToday')}</button>
  </div>`;
}
