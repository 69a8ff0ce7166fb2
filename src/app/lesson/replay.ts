import { css, html, LitElement, type TemplateResult } from 'lit';
import type { Round } from 'topcard/engine';
import { sayMoves } from '../games/english.js';
import { type GameElement, KINDS } from '../games/index.js';
import { create } from '../shared/elements.js';
import { dealGame, type SetDeal, settingsOf } from './dealing.js';
import type { PlayedGame } from './results.js';
import { say } from '../words/teachers.js';

/** The board takes no keys here, so it does not offer any. */
const MESSAGES = { common: { startKeys: '' } };

/** Steps through one of a student's rounds. It fits a phone's window whole, so the board stays beside its buttons. */
class RoundReplay extends LitElement {
  static override styles = css`
    :host {
      display: block;
    }
    [inert] {
      height: clamp(20rem, 100svh - 13.5rem, 27rem);
    }
    /* An inert game hides its own Push buttons. These too would offer a move that the student has not made. */
    [inert]::part(controls),
    [inert].playing::part(message) {
      visibility: hidden;
    }
    p {
      margin: 0.4rem 0;
      font-weight: 600;
    }
    .steps {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.5rem;
    }
    button {
      min-height: 44px;
      padding: 0 0.7rem;
      border: 1px solid #888;
      border-radius: 7px;
      background: none;
      color: inherit;
      font: inherit;
      white-space: nowrap;
      cursor: pointer;
      touch-action: manipulation;
    }
    [aria-current='true'] {
      background: CanvasText;
      color: Canvas;
    }
    [aria-disabled='true'] {
      opacity: 0.5;
    }
    ol {
      position: relative;
      display: flex;
      gap: 0.3rem;
      margin: 0.3rem 0 0;
      padding: 0.2rem;
      overflow-x: auto;
      list-style: none;
    }
    @media (orientation: landscape) and (height < 30rem) and (width >= 36rem) {
      :host {
        display: grid;
        grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
        align-items: center;
        gap: 0.75rem;
      }
    }
  `;

  readonly #round: Round;
  readonly #game: GameElement;
  readonly #deal: SetDeal;
  readonly #moves: string[];
  /** How many of the round's moves are on the board. */
  #step = 0;

  constructor(deal: SetDeal, round: Round) {
    super();
    this.#deal = deal;
    this.#round = round;
    this.#moves = sayMoves(dealGame(deal).fresh, round.moves);
    // The board only shows the student's moves, which the list under it also gives in words.
    this.#game = create(KINDS[deal.kind].game, { ...settingsOf(deal), controls: 'none', inert: 'inert' });
    this.#stepTo(0);
  }

  protected override render(): TemplateResult {
    const [step, moves] = [this.#step, this.#moves];
    const status = step
      ? `Move ${step} of ${moves.length}: ${moves[step - 1]}`
      : `As dealt. ${say('moves', { count: moves.length })} made.`;
    const item = (move: string, index: number): TemplateResult =>
      html`<li><button aria-current=${index + 1 === step} @click=${() => this.#stepTo(index + 1)}>${move}</button></li>`;
    return html`<div><topcard-settings .messages=${MESSAGES}>${this.#game}</topcard-settings></div>
      <div>
        <p role="status">${status}</p>
        <div class="steps">
          <button aria-disabled=${!step} @click=${() => this.#stepTo(step - 1)}>Step back</button>
          <button aria-disabled=${step === moves.length} @click=${() => this.#stepTo(step + 1)}>Step forward</button>
        </div>
        <ol aria-label="Moves">${moves.map(item)}</ol>
      </div>`;
  }

  /** Scrolls only the list of moves, and only as far as is needed to show the present one. */
  protected override updated(): void {
    const list = this.renderRoot.querySelector('ol')!;
    const current = list.querySelector<HTMLElement>('[aria-current=true]');
    if (!current) return;
    const least = current.offsetLeft + current.offsetWidth - list.clientWidth;
    list.scrollLeft = Math.min(Math.max(list.scrollLeft, least), current.offsetLeft);
  }

  #stepTo(step: number): void {
    if (step < 0 || step > this.#moves.length) return;
    const round = dealGame(this.#deal).engine.rewind(this.#round, step);
    this.#step = step;
    this.#game.restore(round);
    this.#game.className = round.status;
    this.requestUpdate();
  }
}

export function replayOf(game: PlayedGame): HTMLElement {
  if (!customElements.get('round-replay')) customElements.define('round-replay', RoundReplay);
  return new RoundReplay(game, game.round);
}
