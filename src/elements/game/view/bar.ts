import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../../engine/types.js';
import { END_KEYS } from '../input/bindings.js';
import { named } from '../look/card.js';
import { icon, ICONS } from '../look/icons.js';
import type { Scene } from '../scene.js';
import { wordCode } from '../text/words.js';
import type { Button } from '../button.js';
import { buttonView } from './buttons.js';
import { paragraph } from './text.js';

const counter = (label: string, value: number | string | null): TemplateResult =>
  html`<p><span .textContent=${label}></span> <b translate="no" .textContent=${value ?? '–'}></b></p>`;

export function statusView({ say, kit, instructions, secret }: Scene, round: Round): TemplateResult {
  const { budget, movesLeft, moves, par } = round;
  const [label, value] = kit.narration.counter(say, round);
  return html`<div part="status" class="status">
      ${counter(budget ? say.movesLeftLabel() : say.movesMadeLabel(), movesLeft ?? moves.length)}
      ${counter(say.parLabel(), secret ? '?' : par)}${counter(label, secret ? '?' : value)}
    </div>
    <div class="strip">
      ${instructions.caption ? paragraph(instructions.caption) : nothing}
      ${budget ? html`<div class="meter" .style=${`--_topcard-budget:${budget};--_topcard-left:${movesLeft};--_topcard-par:${par}`}></div>` : nothing}
    </div>`;
}

/** Its text can be longer than the board, so it takes the focus, for the arrow keys to scroll it. */
const help = ({ say, keys, kit, round }: Scene): TemplateResult =>
  html`<details part="help">
    <summary class="round" title=${say.howToPlay()}>${icon(ICONS.help)}${named(say.howToPlay())}</summary>
    <div tabindex="0" role="group" aria-label=${say.howToPlay()}>
      ${[...kit.narration.rules(say, round!), say.parRule()].map(paragraph)}
      <dl>
        ${Object.entries(keys).map(([message, row]) => {
          const names = Object.values(row).flatMap((bound) => bound.map((key) => say.keyName({ key })));
          const action = wordCode(say, message);
          return names.length
            ? html`<dt translate="no" .textContent=${names.join(say.separator())}></dt>
                <dd .textContent=${END_KEYS.includes(message) ? say.onceOver({ action }) : action}></dd>`
            : nothing;
        })}
      </dl>
    </div>
  </details>`;

/** `room` is how many buttons fit, the help's and More among them. */
export function controlsView(scene: Scene, buttons: readonly Button[], room: number): TemplateResult {
  const shown = buttons.length < room ? buttons.length : room - 2;
  const more = buttons.slice(shown);
  // The buttons' room stays when they move to the ending, so that the counters do not shift.
  const inPlay =
    1 + scene.controls.filter((name) => name !== 'review').length + (scene.instructions.buttons?.length ?? 0);
  return html`<div part="controls" class="controls" .style=${`--_topcard-buttons:${Math.min(inPlay, room)}`}>
    ${buttons.slice(0, shown).map((button) => (button.icon ? buttonView(button, 'icon', 'round') : buttonView(button, 'label', 'round worded')))}
    ${
      more.length
        ? html`<details class="more">
            <summary class="round" title=${scene.say.more()}>${icon(ICONS.more)}${named(scene.say.more())}</summary>
            <div>${more.map((button) => buttonView(button, 'both'))}</div>
          </details>`
        : nothing
    }
    ${help(scene)}
  </div>`;
}
