// "How to play": three pictures with a sentence each, and under them the full rules and the keys.
import { html, nothing, type TemplateResult } from 'lit';
import { END_KEYS } from '../input/bindings.js';
import { icon, ICONS } from '../look/icons.js';
import type { Scene } from '../scene.js';
import { sentences, wordCode } from '../text/words.js';
import { buttonView } from './buttons.js';
import { paragraph } from './text.js';

const keyList = ({ say, keys }: Scene): TemplateResult =>
  html`<dl>${Object.entries(keys).map(([message, row]) => {
    const names = Object.values(row).flatMap((bound) => bound.map((key) => say.keyName({ key })));
    const action = wordCode(say, message);
    return names.length
      ? html`<dt translate="no" .textContent=${names.join(say.separator())}></dt>
          <dd .textContent=${END_KEYS.includes(message) ? say.onceOver({ action }) : action}></dd>`
      : nothing;
  })}</dl>`;

/** The text is longer than the box, so it takes the focus, for the arrow keys to scroll it. A screen reader then says the three sentences. */
function page(scene: Scene): TemplateResult {
  const { say, kit, round, mode } = scene;
  // A game by itself remembers nobody, so it takes a player who has made no move for a newcomer.
  const isNewcomer = scene.instructions.isNewcomer ?? (mode === 'playing' && !round!.moves.length);
  const heading = (text: string): TemplateResult => html`<p class="heading" .textContent=${text}></p>`;
  return html`<div class="help-page">
    ${heading(say.howToPlay())}
    <div class="help-text" tabindex="0" role="group" aria-label=${say.howToPlay()} aria-describedby="pictures">
      <div id="pictures" class="pictures">${kit.board
        .pictures(say, round!)
        .map(
          ([cards, sentence]) =>
            html`<div><div class="picture" aria-hidden="true">${cards}</div>${paragraph(sentence)}</div>`,
        )}</div>
      ${paragraph(sentences(say.parRule(), kit.narration.cost?.(say)))}${heading(say.fullRules())}
      ${kit.narration.rules(say, round!).map(paragraph)}${heading(say.keys())}${keyList(scene)}
    </div>
    <div class="help-foot">
      ${buttonView({ name: 'try-it', label: say.tryIt(), main: isNewcomer }, 'label')}
      ${buttonView({ name: 'play', label: mode === 'playing' ? say.play() : say.close(), main: !isNewcomer }, 'label')}
    </div>
  </div>`;
}

/** A newcomer's button says "How to play", unless an offer needs that room. */
export const isHelpWorded = ({ instructions }: Scene): boolean => !!instructions.isNewcomer && !instructions.offer;

/** The button stays above the open help, where it closes it. */
export function helpView(scene: Scene): TemplateResult {
  const { say, popup } = scene;
  const isOpen = popup === 'help';
  const isWorded = isHelpWorded(scene) && !isOpen;
  return html`<details part="help" class="help" ?open=${isOpen}>
    <summary part="button" class=${isWorded ? 'pill' : 'pill bare'} data-button="help" title=${isOpen || isWorded ? nothing : say.howToPlay()}>
      ${isWorded ? nothing : icon(isOpen ? ICONS.lost : ICONS.help)}<span class=${isWorded ? '' : 'unseen'} .textContent=${say.howToPlay()}></span>
    </summary>
    ${isOpen ? page(scene) : nothing}
  </details>`;
}
