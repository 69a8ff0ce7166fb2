// What lies under the board: a question, a step of the review, the ending, or else one line.
import { html, nothing, type TemplateResult } from 'lit';
import type { Button } from '../button.js';
import type { BoardScene } from '../kit.js';
import { icon, ICONS } from '../look/icons.js';
import type { Review } from '../round/review.js';
import { isOver, type Scene } from '../scene.js';
import { sayEnding, sayHint, sayStep, sayWayBack } from '../text/narration.js';
import { sentences } from '../text/words.js';
import type { Outcome } from '../wrapper.js';
import { buttonView } from './buttons.js';
import { counter, paragraph } from './text.js';

/**
 * Without a role, Chromium does not report a sheet's removal, and Orca then misses the focus going back to the board.
 * The note has a name because it scrolls in a small box, where a browser makes it a tab stop.
 */
export const sheet = ({ say }: Scene, kind: string, message: unknown, buttons: readonly unknown[]): TemplateResult =>
  html`<div class="sheet ${kind}" role="group">
    <div part="message" class="note" role="group" aria-label=${say.title()}>${message}</div>
    ${buttons.length ? html`<div part="controls" class="controls">${buttons}</div>` : nothing}
  </div>`;

/** Says where the next step leads, when that is more than one move further. */
function forwardLabel({ say }: Scene, { steps, index }: Review): string {
  const next = steps[index + 1]?.kind;
  if (next === 'loss') return say.showLoss();
  return next === 'rewound' || steps[index]!.kind === 'mistake' ? say.showBetter() : say.reviewForward();
}

function reviewSheet(scene: Scene, review: Review): TemplateResult {
  const { say, solution } = scene;
  const { steps, index } = review;
  const isLast = index === steps.length - 1;
  const text = paragraph(sayStep(scene, review));
  const message =
    steps[index]!.kind === 'mistake' ? html`<div class="verdict lost">${icon(ICONS.lost)}${text}</div>` : text;
  const forward = { name: 'forward', label: forwardLabel(scene, review), icon: ICONS.forward };
  return sheet(scene, 'stepper', message, [
    buttonView({ name: 'back', label: say.reviewBack(), icon: ICONS.back, disabled: !index }, 'icon'),
    buttonView({ ...forward, disabled: isLast, main: !isLast }, 'both', 'onward'),
    solution ? nothing : buttonView({ name: 'review', label: say.close(), icon: ICONS.lost }, 'icon'),
  ]);
}

export const outcomeView = ({ won, verdict, details }: Outcome): TemplateResult =>
  html`<p part="result" class="verdict ${won ? 'won' : 'lost'}">${icon(ICONS[won ? 'won' : 'lost'])}<span><b .textContent=${verdict}></b><span .textContent=${details && ` ${details}`}></span></span></p>`;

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
  const { say, kit, instructions, secret } = scene;
  const { round } = onBoard;
  const news = sayHint(scene) || instructions.notice;
  const prompt = kit.board.prompt(onBoard);
  // The board may be warning that the round cannot be won, which a hint must not merely repeat.
  const warning = sentences(prompt.text, scene.hint === null && sayWayBack(scene));
  const opening = prompt.idle && !round.moves.length && !news;
  const text = prompt.warning ? warning : (news ?? (opening ? kit.narration.rules(say, round)[0] : prompt.text));
  const [label, value] = kit.narration.counter(say, round);
  return html`<div class="line">
    <div part="message" class="note"><p class=${prompt.warning ? 'warning' : opening ? 'opening' : ''} .textContent=${text}></p></div>
    ${secret ? nothing : html`<div part="status" class=${kit.board.showsCounter ? 'counter' : 'unseen'}>${counter(label, value)}</div>`}
    <p class="keys" aria-hidden="true" .textContent=${say.startKeys()}></p>
  </div>`;
}

export function footView(scene: Scene, onBoard: BoardScene, buttons: readonly Button[]): TemplateResult {
  const { say, asking, review } = scene;
  if (asking) {
    return sheet(scene, 'question', paragraph(asking.question), [
      buttonView({ name: 'yes', label: say.yes(), main: true }, 'label'),
      buttonView({ name: 'no', label: say.keepPlaying() }, 'label'),
    ]);
  }
  if (review) return reviewSheet(scene, review);
  if (!isOver(scene)) return line(scene, onBoard);
  return sheet(
    scene,
    'ending',
    result(scene, onBoard),
    buttons.map((button) => buttonView(button, 'label')),
  );
}
