import { html, nothing, type TemplateResult } from 'lit';
import type { BoardScene } from '../kit.js';
import { icon, ICONS } from '../look/icons.js';
import type { Review } from '../round/review.js';
import { isOver, type Scene } from '../scene.js';
import { sayEnding, sayHint, sayStep } from '../text/narration.js';
import { sentences } from '../text/words.js';
import type { Button } from '../button.js';
import type { Outcome } from '../wrapper.js';
import { buttonView } from './buttons.js';
import { paragraph } from './text.js';

const sheet = (kind: string, message: unknown, buttons: readonly unknown[]): TemplateResult =>
  html`<div class="sheet ${kind}">
    <div part="message" class="note">${message}</div>
    ${buttons.length ? html`<div part="controls" class="controls">${buttons}</div>` : nothing}
  </div>`;

function reviewSheet(scene: Scene, review: Review): TemplateResult {
  const { say, controls } = scene;
  const stepper = (name: string, label: string, end: number): TemplateResult =>
    buttonView({ name, label, icon: ICONS[name], disabled: review.step === end, main: review.step < end }, 'icon');
  return sheet('stepper', paragraph(sayStep(scene, review)), [
    stepper('back', say.reviewBack(), 0),
    controls.includes('review') ? buttonView({ name: 'review', label: say.review(), pressed: true }, 'label') : nothing,
    stepper('forward', say.reviewForward(), review.turns.length - 1),
  ]);
}

const outcomeView = ({ won, verdict, details }: Outcome): TemplateResult =>
  html`<p part="result" class=${won ? 'won' : 'lost'}>${icon(ICONS[won ? 'won' : 'lost'])}<span><b .textContent=${verdict}></b><span .textContent=${details && ` ${details}`}></span></span></p>`;

/** The page's own content replaces a round's outcome, but follows the ending of a deal that is done. */
function result(scene: Scene, { round }: BoardScene): TemplateResult {
  const { ending, afterLoss } = scene.instructions;
  const [verdict, details] = sayEnding(scene, round);
  const won = round.status === 'won';
  const outcome = ending?.outcome ?? { won, verdict, details: sentences(details, !won && afterLoss) };
  const shown = outcomeView({
    ...outcome,
    details: sentences(outcome.details, scene.tangled && scene.say.reviewFailed()),
  });
  return ending ? html`${shown}${ending.body}<slot name="result"></slot>` : html`<slot name="result">${shown}</slot>`;
}

function line(scene: Scene, onBoard: BoardScene): TemplateResult {
  const { say, kit, instructions } = scene;
  const { round } = onBoard;
  const news = sayHint(scene) || instructions.notice;
  const prompt = kit.board.prompt(onBoard);
  const opening = prompt.idle && !round.moves.length && !news;
  const text = prompt.warning ? prompt.text : (news ?? (opening ? kit.narration.rules(say, round)[0] : prompt.text));
  return html`<div class="line">
    <div part="message" class="note ${opening ? 'opening' : ''}">
      <p class=${prompt.warning ? 'warning' : ''} .textContent=${text}></p>
    </div>
    <p class="keys" aria-hidden="true" .textContent=${say.startKeys()}></p>
  </div>`;
}

/** What lies under the board: a question, a step of the review, the ending, or else one line. */
export function footView(scene: Scene, onBoard: BoardScene, buttons: readonly Button[]): TemplateResult {
  const { say, asking, review } = scene;
  if (asking) {
    return sheet('question', paragraph(asking.question), [
      buttonView({ name: 'yes', label: say.yes(), main: true }, 'label'),
      buttonView({ name: 'no', label: say.keepPlaying() }, 'label'),
    ]);
  }
  if (review) return reviewSheet(scene, review);
  if (!isOver(scene)) return line(scene, onBoard);
  return sheet(
    'ending',
    result(scene, onBoard),
    buttons.map((button) => buttonView(button, 'label')),
  );
}
