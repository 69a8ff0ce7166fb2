import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../engine/types.js';
import { onBackgroundClick, onControl } from './input.js';
import { END_KEYS, type KeyRows } from './keys.js';
import { sayError, sayKeys, sayMoves, sayResult, sayStep } from './speech.js';
import type { GameTable } from './table.js';
import { sentences, wordCode, type Words } from './words.js';

// Text is bound as `.textContent` throughout. A page translator replaces text nodes, and Lit would go
// on updating the ones that it took out.

/** Keeps a press on the board from moving the focus; the click that follows puts it where it belongs. */
const keepFocus = (event: Event): void => event.preventDefault();

const counter = (label: string, value: number | null): TemplateResult =>
  html`<p><span .textContent=${label}></span> <b translate="no" .textContent=${value ?? '–'}></b></p>`;

/** The board's name holds the goal and the keys, because a name is spoken on entry and a description is not. */
function boardName<R extends Round>({ kit, review }: GameTable<R>, say: Words, keys: KeyRows, round: R): string {
  const hints = (...rows: string[]): string[] => rows.map((row) => sayKeys(say, keys[row], row));
  const intro = review
    ? [`${say.review()}.`, sayKeys(say, keys.keyCursor, 'keyStep')]
    : round.status === 'playing'
      ? [say.goal(), ...hints(...kit.mainKeys)]
      : [sayResult(say, kit.speech, round), ...hints(...END_KEYS)];
  return sentences(
    `${say.title()}.`,
    ...intro,
    ...hints('keyRead'),
    kit.speech.counter(say, round)[2],
    sayMoves(say, round),
  );
}

/** The strip under the board: a hint, the result, or a step of the review. */
function note<R extends Round>(table: GameTable<R>, say: Words, round: R): TemplateResult {
  const { review, kit } = table;
  if (review) {
    const stepper = (steps: number, label: string, end: number): TemplateResult =>
      html`<button
        aria-label=${label}
        aria-disabled=${review.step === end}
        @click=${(event: Event) => {
          table.stepReview(steps);
          // Safari does not focus a clicked button.
          (event.currentTarget as HTMLElement).focus({ preventScroll: true });
        }}
      ></button>`;
    return html`<div class="stepper">
      ${stepper(-1, say.reviewBack(), 0)}
      <p .textContent=${sayStep(say, kit.speech, review, round)}></p>
      ${stepper(1, say.reviewForward(), review.lastStep)}
    </div>`;
  }
  if (round.status !== 'playing') {
    const text = sentences(sayResult(say, kit.speech, round), table.reviewFailed && say.reviewFailed());
    return html`<slot name="result"><p part="result" class=${round.status} .textContent=${text}></p></slot>`;
  }
  const { text, warning } = table.board.hint(round);
  return html`<p class=${warning ? 'warning' : ''} .textContent=${text}></p>`;
}

const controls = <R extends Round>(table: GameTable<R>, say: Words, round: R): TemplateResult[] =>
  table.keeper.controls.map((control) =>
    control === 'review' && round.status === 'playing'
      ? // Holds the button's place, so that the element keeps its height when the button comes.
        html`<i data-label=${say.review()}></i>`
      : html`<button
          part=${control}
          aria-pressed=${control === 'review' ? !!table.review : nothing}
          .textContent=${wordCode(say, control)}
          @click=${() => onControl(table, control)}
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

function game<R extends Round>(table: GameTable<R>, say: Words, round: R): TemplateResult {
  const { kit, keys, review } = table;
  const shown = table.shown!;
  const [label, value] = kit.speech.counter(say, shown);
  // A named toolbar is the role in which Orca and NVDA switch by themselves to passing keys through.
  return html`<p class="goal" .textContent=${say.goal()}></p>
    <div part="status" class="status">
      ${counter(shown.budget ? say.movesLeftLabel() : say.movesMadeLabel(), shown.movesLeft ?? shown.moves.length)}
      ${counter(say.parLabel(), shown.par)}${counter(label, value)}
    </div>
    <div part="board" class="board ${shown.status}" role="toolbar" aria-label=${boardName(table, say, keys, shown)} @mousedown=${keepFocus}>
      ${table.board.render(shown, review?.turns[review.step])}
    </div>
    <div class="note">${note(table, say, round)}</div>
    <div class="controls">${controls(table, say, round)}</div>
    ${help(say, keys)}`;
}

/** All that an element shows. */
export function view<R extends Round>(table: GameTable<R>): TemplateResult {
  const { say } = table;
  const { round, error } = table.keeper;
  const { languages, shared } = table.surroundings;
  // English words on a page in another language say so, for the screen reader's voice. A page's own words are in its language.
  const lang = languages[0] ?? (shared?.messages ? nothing : 'en');
  return html`<div class="frame">
    <div class="game ${table.shown?.status}" lang=${lang} @click=${(event: Event) => onBackgroundClick(table, event)}>
      ${error ? html`<p part="error" class="error warning" .textContent=${sayError(say, error)}></p>` : nothing}
      ${round ? game(table, say, round) : nothing}${table.announcer.region}
    </div>
  </div>`;
}
