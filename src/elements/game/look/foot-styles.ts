import { css } from 'lit';

/** What lies under the board: a line in play, and a sheet for an ending, a review or a question. */
export const footStyles = css`
  .foot {
    --_topcard-counter: 0em;
    --_topcard-keys: 0em;
    grid-area: foot;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    min-height: 0;
    font-size: clamp(0.75em, min(3.8cqw, 3.4cqh), 0.9em);
    line-height: 1.15;
    text-align: center;
  }
  .foot.counted {
    --_topcard-counter: 1.3em;
  }
  /* The goal is the longest thing that the line usually says, so an unseen copy of it keeps the line's room, and the
     cards stay where they are. Anything longer takes its room from the board. */
  .goal {
    grid-area: 1 / 1;
    box-sizing: content-box;
    min-height: 2.3em;
    padding: 0.6em 0 calc(var(--_topcard-counter) + var(--_topcard-keys));
    font-weight: 700;
    visibility: hidden;
  }
  .over .goal {
    display: none;
  }
  .line,
  .sheet {
    grid-area: 1 / 1;
    z-index: 4;
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
  }
  .note {
    display: grid;
    align-items: center;
    text-wrap: balance;
  }
  .line .note p {
    align-self: stretch;
    display: grid;
    align-items: center;
    /* The tails of letters reach below so tight a line. */
    padding-block: 0.6em 0;
  }
  .opening,
  .line .warning {
    font-weight: 700;
  }
  .line .warning {
    color: var(--_topcard-warning);
  }
  .counter {
    line-height: var(--_topcard-counter);
  }
  .counter b {
    display: inline-block;
    min-width: 2ch;
    text-align: start;
  }
  .keys {
    display: none;
    font-size: max(11px, 0.8em);
    opacity: 0.8;
  }
  .game:focus-within .keys,
  [data-pointer] .keys {
    visibility: hidden;
  }
  @media not (pointer: coarse) {
    @container (height > 25em) {
      .foot:not(.counted) {
        --_topcard-keys: 1em;
      }
      .foot:not(.counted) .keys {
        display: block;
      }
    }
    /* Where there is a counter, the two share its line. */
    @container (height > 25em) and (width > 21em) {
      .counted .line {
        grid-template-columns: minmax(0, 1fr) auto;
        column-gap: 0.5em;
      }
      .counted .line .note {
        grid-column: span 2;
      }
      .counted .keys {
        grid-area: 2 / 1;
        display: block;
        align-self: center;
        text-align: start;
      }
    }
  }
  .error {
    grid-area: error;
    margin-bottom: 0.3em;
    padding: 0.3em 0.6em;
    border: 1px solid #0000;
    border-radius: var(--_topcard-card-radius);
    font-size: clamp(0.75em, 4cqw, 0.9em);
  }

  .sheet {
    --_topcard-gap: clamp(4px, min(4cqh - 8px, 3cqw), 0.7em);
    gap: var(--_topcard-gap);
    padding: var(--_topcard-gap);
    border-radius: var(--_topcard-tray-radius);
    line-height: 1.2;
  }
  /* Once the round is over, the board shrinks to make room, so that the sheet hides no card. */
  .over .sheet {
    width: min(100%, 38em);
    min-height: 0;
    margin: min(0.6em, 1.5cqh) auto 0;
  }
  .sheet .note {
    gap: calc(var(--_topcard-gap) * 0.7);
    overflow: auto;
  }
  /* A font whose letters are taller than the line must not make the note scroll. */
  .note > *,
  .verdict {
    contain: layout;
  }
  /* A win is told at once, and its figures follow when the cards have settled. They can be pressed all the while. */
  .won .ending .note > :not(.verdict) {
    animation: appear calc(2 * var(--_topcard-motion)) calc(5 * var(--_topcard-motion)) backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  /* In play a question lies over the board, so that no card moves for it. */
  .game:not(.over) .question {
    position: absolute;
    inset: auto 0 0;
    min-height: 100%;
    max-width: 38em;
    margin-inline: auto;
    box-shadow: 0 0 16px #0004;
  }
  .question .note {
    min-height: 2.6em;
    font-size: 1.1em;
    font-weight: 700;
  }
  /* Room for the longest step, so that the board keeps its size from step to step. */
  .stepper .note {
    min-height: 3.7em;
  }
  .sheet .controls {
    flex-wrap: wrap;
    align-items: stretch;
    gap: min(var(--_topcard-gap), 0.5em);
  }
  .sheet .controls > :not(.bare) {
    flex: 1;
    min-width: min-content;
    padding: 0.1em 0.4em;
  }
  .sheet .controls > .bare {
    width: clamp(44px, 15cqw, 2.5em);
  }
  .sheet .controls > .main {
    flex-grow: 1.3;
  }
  .onward {
    flex-direction: row-reverse;
  }
  .verdict {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding-inline: 0.2em;
    background: var(--_topcard-raised);
    text-align: start;
  }
  .stepper .verdict {
    text-wrap: pretty;
  }
  .verdict b {
    display: block;
    font-size: clamp(1.1em, min(4.8cqw, 4cqh), 1.3em);
  }
  .verdict .icon {
    width: 2em;
    padding: 0.42em;
    border-radius: 50%;
    stroke-width: 3.5;
  }
`;
