import { css } from 'lit';

/** "Try it" and the printed solution. */
export const viewStyles = css`
  .help-foot {
    display: flex;
    justify-content: center;
    gap: 0.5em;
  }
  .help-foot > button {
    flex: 0 1 12em;
  }
  .trying {
    grid-area: first;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    align-self: center;
    column-gap: 0.6em;
    padding-inline-start: 0.3em;
  }
  .trying + .cell {
    margin-top: min(0.9em, 1.6cqh);
  }
  .trying span {
    display: inline-block;
    font-size: 0.82em;
  }
  /* Room for a step with a reason before it, so that the cards keep their size from step to step. */
  .coach {
    display: grid;
    align-items: center;
    min-height: 4.7em;
    margin-top: min(0.6em, 1.5cqh);
    padding: 0.2em 0.6em;
    border: 2px solid var(--_topcard-accent);
    border-radius: var(--_topcard-tray-radius);
    background: var(--_topcard-opaque);
    font-size: clamp(1em, min(4.4cqw, 3.6cqh), 1.12em);
    text-wrap: balance;
  }
  .coach b {
    color: var(--_topcard-warning);
  }

  .solution {
    display: none;
  }
  @media print {
    /* On paper a step is one more line under the goal. */
    .frame .foot .stepper {
      grid-row: 2;
      margin: 0 auto;
      border: 0;
    }
    .frame .foot .stepper .note {
      min-height: 0;
    }
    .stepper .controls {
      display: none;
    }
    .solution {
      display: block;
      justify-self: center;
      width: min(100%, 34em);
      padding: 0.5em 1em;
      color: #000;
      font: 1rem / 1.4 a;
      font-family: var(--topcard-font);
    }
    .solution ol {
      padding-inline-start: 2em;
    }
  }
`;
