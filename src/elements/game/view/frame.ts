import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../../engine/types.js';
import type { Box } from '../look/fit.js';
import { errorOf, shownBy } from '../round/state.js';
import { isOver, type Scene } from '../scene.js';
import { boardName, sayError } from '../text/narration.js';
import { spaced } from '../text/words.js';
import { controlsView, statusView } from './bar.js';
import { buttonsOf } from './buttons.js';
import { footView } from './foot.js';

/** In the order of reading and of Tab: the board comes before the buttons, although they are drawn above it. */
function table(scene: Scene, round: Round, box: Box): TemplateResult {
  const { kit, say, keys, review, interaction, turn } = scene;
  const marked = review ? review.turns[review.step] : (scene.hint ?? undefined);
  const onBoard = {
    say,
    keys,
    round,
    interaction,
    turn: review ? marked : turn,
    marked,
    live: scene.mode === 'playing',
  };
  const { bar, ending } = buttonsOf(scene);
  // A named toolbar is the role in which Orca and NVDA switch by themselves to passing keys through.
  return html`<p class="goal" .textContent=${kit.narration.rules(say, round)[0]}></p>
    ${statusView(scene, round)}
    <div class="cell">
      <div part="board" class="board ${round.status}" role="toolbar" aria-label=${boardName(scene, round)}>
        ${kit.board.draw(onBoard)}
      </div>
    </div>
    <div class="foot">${footView(scene, onBoard, ending)}</div>
    ${controlsView(scene, bar, box.buttons)}`;
}

/** All that an element shows. */
export function view(scene: Scene, box: Box, lang: string | undefined): TemplateResult {
  const { kit, say, instructions } = scene;
  const shown = shownBy(scene);
  const error = errorOf(scene);
  const size = shown ? (instructions.isTall || kit.board.isTall(shown)) && 'tall' : 'empty';
  return html`<div class=${spaced('frame', size, box.wide && 'wide', box.darkened && 'darkened', box.outermost && shown && 'outermost')}>
    <div class="cell">
      <div class=${spaced('game', shown?.status, isOver(scene) && 'over', instructions.ending?.body && 'long-ending')} lang=${lang ?? nothing}>
        <div class="table" ?inert=${!!instructions.panel}>
          ${error ? html`<p part="error" class="error" .textContent=${sayError(say, error)}></p>` : nothing}
          ${shown ? table(scene, shown, box) : nothing}
        </div>
        ${instructions.panel ? html`<div class="panel">${instructions.panel}</div>` : nothing}
        <div class="unseen" aria-live="polite"></div>
      </div>
    </div>
  </div>`;
}
