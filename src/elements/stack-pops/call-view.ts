import { html, nothing, type TemplateResult } from 'lit';
import { named, tag } from '../game/look/card.js';
import { spaced } from '../game/text/words.js';
import type { CallOnShow } from './call.js';
import { actionLabel, heading, heart, type PopsScene } from './pieces.js';

/** The row as it was dealt, from which the player picks the three cards of a call. */
export function drawCall(scene: PopsScene, { cards, buttons }: CallOnShow): TemplateResult {
  const { say, round, interaction } = scene;
  const cursor = interaction.kind === 'picking' ? interaction.cursor : '0';
  const tabIndex = (place: string): number => (place === cursor ? 0 : -1);
  const isLost = round.status === 'lost';
  return html`<div class=${spaced('dealt', !buttons[0] && 'still')} .style=${`--_topcard-cards:${cards.length}`}>
    ${heading(say.dealtRow())}
    <div part="tray" class="picks">${cards.map(
      ({ place, card, label, isPicked, isMarked }) =>
        html`<div part="pick" class=${isPicked ? 'picked' : ''} role="button" tabindex=${tabIndex(place)} data-place=${place}>
          ${named(label)}
          <div class="fan" aria-hidden="true">
            ${heart(card, { lifted: isPicked, classes: spaced(isMarked && 'marked', isPicked && isLost && 'cause') })}
            ${isPicked ? tag(isLost ? 'warning' : 'accent', isLost ? '✕' : '✓') : nothing}
          </div>
        </div>`,
    )}</div>
    <div class="answers">${buttons.map(({ place, label, isDisabled, isMarked }) => {
      const isCall = place === 'call';
      return html`<div
        part=${isCall ? 'button call' : 'button cancel'}
        class=${spaced('move', isCall && !isDisabled && 'main', isMarked && 'marked')}
        role="button"
        tabindex=${tabIndex(place)}
        data-place=${place}
        aria-label=${label}
        aria-disabled=${isDisabled ? 'true' : nothing}
      >${actionLabel(scene, isCall ? 'jam' : 'cancel', label)}</div>`;
    })}</div>
  </div>`;
}
