// What "Try it" shows above and below the board, in place of the counters and the line.
import { html, type TemplateResult } from 'lit';
import type { BoardScene } from '../kit.js';
import type { Scene } from '../scene.js';
import { buttonView } from '../view/buttons.js';
import { outcomeView, sheet } from '../view/foot.js';
import { sayObjection, sayProgress } from './narration.js';
import { stepOf, type Tutorial } from './tutorial.js';

export const tutorialTitle = (scene: Scene, tutorial: Tutorial): TemplateResult =>
  html`<p class="trying"><b .textContent=${scene.say.tryIt()}></b> <span .textContent=${sayProgress(scene, tutorial)}></span></p>`;

export function tutorialFoot(scene: Scene, tutorial: Tutorial, onBoard: BoardScene): TemplateResult {
  const { say, kit } = scene;
  const step = stepOf(tutorial);
  if (!step) {
    return sheet(
      scene,
      'ending tried',
      outcomeView({ won: true, verdict: say.reviewWon(), details: tutorial.script.moral(say) }),
      [buttonView({ name: 'leave', label: say.tryLeave(), main: true }, 'label')],
    );
  }
  const prompt = kit.board.prompt(onBoard);
  const reason = tutorial.isTurnedBack
    ? sayObjection(scene, tutorial, tutorial.turn!)
    : prompt.warning
      ? prompt.text
      : '';
  return html`<div part="message" class="coach">
    <p><b .textContent=${reason}></b> <span .textContent=${step.why(say, tutorial.round)}></span></p>
  </div>`;
}
