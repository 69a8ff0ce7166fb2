import { css } from 'lit';

/** What lies under the board: a line in play, and a sheet for an ending, a review or a question. */
export const footStyles = css`
  .foot {
    grid-area: foot;
    position: relative;
    height: var(--_topcard-foot);
    text-align: center;
  }
  /* Longer content grows upwards over the board, so the page never jumps. */
  .foot > * {
    position: absolute;
    z-index: 4;
    inset: auto 0 0;
    display: grid;
    min-height: 100%;
  }
  .note {
    display: grid;
    align-items: center;
    text-wrap: balance;
  }
  .line {
    grid-template-rows: 1fr;
    font-size: clamp(0.75em, min(4cqw, 3.4cqh), 0.9em);
    line-height: 1.15;
  }
  .line .note p {
    align-self: stretch;
    display: grid;
    align-items: center;
    padding: 0 0.3em;
  }
  .line .opening p {
    padding: 0;
    font-weight: 600;
  }
  .keys {
    font-size: max(11px, 0.8em);
    opacity: 0.8;
  }
  .foot .warning,
  .error {
    border: 1px solid #0000;
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-warning);
    color: var(--_topcard-on-warning);
  }
  .error {
    grid-area: error;
    margin-bottom: 0.3em;
    padding: 0.3em 0.6em;
    font-size: clamp(0.75em, 4cqw, 0.9em);
  }
  .game:focus-within .keys,
  [data-pointer] .keys {
    visibility: hidden;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
  @container (height <= 25em) {
    .opening + .keys {
      display: none;
    }
  }

  .foot > .sheet {
    grid-template-rows: 1fr;
    gap: 0.3em;
    min-height: calc(100% + var(--_topcard-cover));
    max-height: 82cqh;
    padding: 0.3em;
    border: 2px solid var(--_topcard-line);
    border-radius: calc(var(--_topcard-radius) * 1.6);
    background: var(--_topcard-opaque);
  }
  .sheet .note {
    overflow: auto;
    font-size: clamp(0.75em, min(4cqw, 3.4cqh), 0.9em);
  }
  .sheet .controls {
    gap: 0.3em;
  }
  .sheet button {
    flex: 1 4em;
    padding: 0.1em 0.2em;
    font-size: clamp(0.75em, 4cqw, 0.95em);
  }
  [part='result'] {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    background: var(--_topcard-raised);
    text-align: start;
    padding-inline: 0.3em;
    line-height: 1.1;
  }
  [part='result'] b {
    display: block;
    font-size: clamp(1.15em, min(5.4cqw, 4.4cqh), 1.45em);
  }
  [part='result'] .icon {
    width: 2.1em;
    padding: 0.4em;
    border-radius: 50%;
    background: var(--_topcard-ok);
    color: var(--_topcard-on-ok);
    stroke-width: 3.5;
  }
  [part='result'].lost .icon {
    background: var(--_topcard-warning);
    color: var(--_topcard-on-warning);
  }
  .game.won .sheet {
    border-color: var(--_topcard-ok);
  }
  .game.lost .sheet {
    border-color: var(--_topcard-warning);
  }
  .stepper .icon:dir(rtl) {
    scale: -1 1;
  }
`;
