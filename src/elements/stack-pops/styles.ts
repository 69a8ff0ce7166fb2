import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  .board {
    --_topcard-width: min(var(--topcard-card-width, 3.8em), 19cqi);
    --_topcard-small: calc(var(--_topcard-width) * 0.72);
    display: grid;
    grid-template: 'side row' auto 'side push' 1fr 'side run' auto / auto minmax(0, 1fr);
    gap: 6px 2.5cqi;
  }
  .label {
    grid-column: 1 / -1;
    padding: 0 4px;
    font-size: max(12px, 0.7em);
    font-weight: 600;
    line-height: 1.7;
  }
  .card b {
    color: var(--_topcard-black);
  }

  .row {
    grid-area: row;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
  }
  .front,
  .pile {
    min-width: 44px;
    padding: 5px;
    border-radius: calc(var(--_topcard-radius) * 1.5);
  }
  .front .stack {
    --_topcard-count: 1;
    --_topcard-most: 1;
    padding-bottom: 1.5em;
  }
  /* Every place of the row stays, card or not, so the board keeps its height. The cards overlap when they must. */
  .rest {
    --_topcard-overlapped: 5;
    display: grid;
    grid-template-columns: repeat(var(--_topcard-overlapped), minmax(0, calc(var(--_topcard-small) + 6px))) var(--_topcard-small);
    row-gap: 6px;
    padding: 5px 4px;
  }
  .rest > * {
    width: var(--_topcard-small);
    aspect-ratio: 5 / 7;
  }
  @container (width < 28em) {
    .board {
      --_topcard-small: calc(var(--_topcard-width) * 0.8);
      grid-template-areas: 'side row' 'side push' 'run run';
    }
    /* As in a hand of cards, the corner alone says what an overlapped card is. */
    .rest .card svg {
      top: 1.3em;
      inset-inline: 8% auto;
    }
    .rest svg + svg,
    .place b + svg {
      display: none;
    }
  }
  @container (width < 22em) {
    .long .rest {
      --_topcard-overlapped: 3;
    }
  }

  .push {
    grid-area: push;
    align-self: center;
    display: grid;
    place-content: center;
    height: max(44px, 3.8em);
    margin-inline: 4px;
    padding: 0 6px;
    border: 2px solid var(--_topcard-accent);
    border-radius: var(--_topcard-radius);
    text-wrap: balance;
    font-size: max(12px, 0.82em);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .push.idle {
    border: 1px solid var(--_topcard-line);
  }
  .push.warning {
    border-color: #0000;
  }

  .side {
    grid-area: side;
    display: grid;
    grid-template-rows: auto 1fr;
  }

  .run {
    grid-area: run;
    display: grid;
    grid-template-columns: repeat(var(--_topcard-line-length), minmax(0, var(--_topcard-width)));
    column-gap: 1.2cqi;
    padding-inline: 4px;
  }
  .run .label {
    padding: 0;
  }
  .place {
    position: relative;
    margin-bottom: 1.6em;
  }
  .place .spot {
    display: grid;
    place-content: center;
    white-space: nowrap;
  }
  .open {
    border: 2px solid var(--_topcard-ok);
    font-weight: 700;
  }
  .place .tag {
    position: absolute;
    inset: 100% 0 auto;
  }
  .start {
    justify-content: flex-start;
  }
  .end {
    justify-content: flex-end;
  }
`;

export const styles = [...sharedStyles, boardStyles];
