import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../engine/types.js';
import { END_KEYS, type KeyRows } from './input/bindings.js';
import type { BoardScene } from './kit.js';
import { errorOf, shownBy } from './round/state.js';
import type { Scene } from './scene.js';
import { boardName, sayError, sayResult, sayStep } from './text/narration.js';
import { sentences, wordCode, type Words } from './text/words.js';

// Text is bound as `.textContent` throughout. A page translator replaces text nodes, and Lit would go
// on updating the ones that it took out.

const counter = (label: string, value: number | null): TemplateResult =>
  html`<p><span .textContent=${label}></span> <b translate="no" .textContent=${value ?? '–'}></b></p>`;

/** The strip under the board: a prompt, the result, or a step of the review. */
function note(scene: Scene, onBoard: BoardScene): TemplateResult {
  const { say, review, kit } = scene;
  const { round } = onBoard;
  if (review) {
    const stepper = (name: string, label: string, end: number): TemplateResult =>
      html`<button data-button=${name} aria-label=${label} aria-disabled=${review.step === end}></button>`;
    return html`<div class="stepper">
      ${stepper('back', say.reviewBack(), 0)}
      <p .textContent=${sayStep(scene, review)}></p>
      ${stepper('forward', say.reviewForward(), review.turns.length - 1)}
    </div>`;
  }
  if (round.status !== 'playing') {
    const text = sentences(sayResult(scene, round), scene.tangled && say.reviewFailed());
    return html`<slot name="result"><p part="result" class=${round.status} .textContent=${text}></p></slot>`;
  }
  const { text, warning } = kit.board.prompt(onBoard);
  return html`<p class=${warning ? 'warning' : ''} .textContent=${text}></p>`;
}

const buttons = ({ say, controls, round, review }: Scene): TemplateResult[] =>
  controls.map((control) =>
    control === 'review' && round?.status === 'playing'
      ? // Holds the button's place, so that the element keeps its height when the button comes.
        html`<i data-label=${say.review()}></i>`
      : html`<button
          part=${control}
          data-button=${control}
          aria-pressed=${control === 'review' ? !!review : nothing}
          .textContent=${wordCode(say, control)}
        ></button>`,
  );

const help = (say: Words, keys: KeyRows): TemplateResult =>
  html`<details part="help">
    <summary .textContent=${say.howToPlay()}></summary>
    <p .textContent=${say.rules()}></p>
    <p .textContent=${say.parRule()}></p>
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
  </details>`;

function game(scene: Scene, round: Round): TemplateResult {
  const { kit, say, keys, review, interaction, turn } = scene;
  const onBoard = { say, round, interaction, turn, marked: review?.turns[review.step] };
  const [label, value] = kit.narration.counter(say, round);
  // A named toolbar is the role in which Orca and NVDA switch by themselves to passing keys through.
  return html`<p class="goal" .textContent=${say.goal()}></p>
    <div part="status" class="status">
      ${counter(round.budget ? say.movesLeftLabel() : say.movesMadeLabel(), round.movesLeft ?? round.moves.length)}
      ${counter(say.parLabel(), round.par)}${counter(label, value)}
    </div>
    <div part="board" class="board ${round.status}" role="toolbar" aria-label=${boardName(scene, round)}>
      ${kit.board.draw(onBoard)}
    </div>
    <div class="note">${note(scene, onBoard)}</div>
    <div class="controls">${buttons(scene)}</div>
    ${help(say, keys)}`;
}

/** All that an element shows. */
export function view(scene: Scene, lang: string | undefined): TemplateResult {
  const shown = shownBy(scene);
  const error = errorOf(scene);
  return html`<div class="frame">
    <div class="game ${shown?.status}" lang=${lang ?? nothing}>
      ${error ? html`<p part="error" class="error warning" .textContent=${sayError(scene.say, error)}></p>` : nothing}
      ${shown ? game(scene, shown) : nothing}
      <div class="unseen" aria-live="polite"></div>
    </div>
  </div>`;
}
