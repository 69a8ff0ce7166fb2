import { css } from 'lit';

/** The counters, the buttons, and what opens from them. */
export const barStyles = css`
  .status {
    grid-area: status;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    column-gap: 0.8em;
    min-height: 4.1em;
    font-size: 0.75em;
    line-height: 1.1;
  }
  .status b {
    display: inline-block;
    min-width: 2ch;
  }
  .status p:first-child {
    flex: 100%;
    display: flex;
    align-items: baseline;
    gap: 0.3em;
    font-weight: 600;
  }
  .status p:first-child b {
    order: -1;
    text-align: center;
    font-size: clamp(1.5em, 7cqw, 2.2em);
    line-height: 1;
  }
  .strip {
    grid-area: strip;
    display: flex;
    align-items: center;
    column-gap: 0.8em;
    margin: 0.2em 0 min(1em, 1.8cqh);
    font-size: 0.75em;
    font-weight: 600;
  }
  .strip p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* One cell for each move of the budget. The paler ones are the moves to spare. */
  .meter {
    flex: 1;
    min-width: 20%;
    position: relative;
    height: 0.4em;
    background: var(--_topcard-wash);
    mask: linear-gradient(90deg, #0000 8%, #000 0 92%, #0000 0) 0 / calc(100% / var(--_topcard-budget));
  }
  .meter::before,
  .meter::after {
    content: '';
    position: absolute;
    width: calc(100% * var(--_topcard-left) / var(--_topcard-budget));
    height: 100%;
    background: var(--_topcard-ok);
  }
  .meter::after {
    max-width: calc(100% - 100% * var(--_topcard-par) / var(--_topcard-budget));
    background: var(--_topcard-board);
    opacity: 0.55;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    align-items: center;
  }
  .table > .controls {
    grid-area: controls;
    min-width: calc(var(--_topcard-buttons) * max(44px, 2.2em));
  }
  button,
  summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: 44px;
    min-height: max(44px, 2.2em);
    padding: 0 0.4em;
    border: 1px solid var(--_topcard-line);
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-raised);
    color: inherit;
    font: inherit;
    font-weight: 600;
    line-height: 1.1;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  /* The target is the whole square, and the ring is drawn a little inside it. */
  .round {
    width: max(44px, 2.2em);
    padding: 0;
    border: 2px solid #0000;
    background-clip: padding-box;
    border-radius: calc(4 * var(--_topcard-radius));
    outline: 1px solid var(--_topcard-line);
    outline-offset: -3px;
  }
  .worded span {
    font-size: 0.7em;
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .main,
  [open] > summary {
    background-color: var(--_topcard-accent);
    color: var(--_topcard-on-accent);
  }
  [aria-pressed='true'] {
    border: 2px solid;
  }
  [aria-disabled='true'] > * {
    opacity: 0.35;
  }

  details > div,
  .panel {
    position: absolute;
    z-index: 7;
    overflow: auto;
    padding: 0.6em;
    border: 1px solid var(--_topcard-line);
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-opaque);
  }
  /* These take the grid's areas from the table, the nearest box that is positioned. */
  details > div {
    grid-area: board / 1 / -1 / -1;
    inset: 0;
    display: grid;
    align-content: start;
    gap: 0.6em;
    font-size: 0.875em;
    line-height: 1.35;
  }
  .more > div {
    inset-block-end: auto;
    inset-inline-start: auto;
    max-height: 100%;
    gap: 4px;
  }
  .more button {
    justify-content: start;
    padding: 0 0.8em;
  }
  .panel {
    inset: 0;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 0.2em 1em;
  }
  dt {
    font-weight: 600;
  }
`;
