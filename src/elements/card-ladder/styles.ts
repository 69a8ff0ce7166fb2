import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  .columns {
    --_topcard-hang: 0.6em;
    --_topcard-width: min(var(--topcard-card-width, 99em), 18.4cqw, 28cqh);
    display: flex;
    justify-content: center;
    height: var(--_topcard-room);
  }
  .column {
    flex: 0 1 max(var(--_topcard-width) * 1.35, 50px);
    min-width: 0;
    border-radius: var(--_topcard-radius);
  }

  /* Cards fan out while there is room, and at last grow shorter, to leave each rank 12 px. They are placed by
     translation, which is no layout shift. */
  .stack {
    --_topcard-height: clamp(30px, var(--_topcard-room) - var(--_topcard-hang) - (var(--_topcard-count) - 1) * 12px, var(--_topcard-width) * 1.38);
    --_topcard-step: min(var(--_topcard-width) * 0.52, (var(--_topcard-room) - var(--_topcard-height) - var(--_topcard-hang)) / max(1, var(--_topcard-count) - 1));
    --_topcard-corner: clamp(12px, var(--_topcard-step) * 0.84, var(--_topcard-width) * 0.38);
    position: relative;
    width: var(--_topcard-width);
    height: 100%;
    margin: auto;
  }
  .spot {
    display: grid;
    place-content: end center;
    height: 100%;
    border: 0;
    background: linear-gradient(var(--_topcard-wash) 25%, #0000);
    font-size: 0.75em;
  }
  .card,
  .tag {
    position: absolute;
    translate: 0 calc(var(--_topcard-place) * var(--_topcard-step));
  }
  .card {
    top: 0;
  }
  .tag > span {
    min-width: min-content;
    max-width: 22cqw;
    padding-inline: 0.25em;
    letter-spacing: -0.03em;
  }

  /* A covered card shows only its top strip. */
  .covered {
    justify-content: start;
  }
  .covered b {
    padding: calc(var(--_topcard-corner) * 0.16 - 2px) 8% 0;
    font-size: var(--_topcard-corner);
    text-align: start;
    /* Forced colours would put a plate behind the rank, over the card's edge. */
    forced-color-adjust: preserve-parent-color;
  }
  .covered svg {
    position: absolute;
    inset-inline-start: 64%;
    width: min(28%, var(--_topcard-corner) * 0.75);
    margin: 0;
    translate: 0 calc(var(--_topcard-corner) * 0.3 - 2px);
  }
  .lifted .top {
    z-index: 2;
    rotate: -4deg;
  }

  /* The winning column spreads into its ladder, across the whole board. */
  .board.won .stack {
    position: static;
  }
  .board.won .spot {
    visibility: hidden;
  }
  .board.won .card {
    --_topcard-band: calc((var(--_topcard-room) - var(--_topcard-hang)) / var(--_topcard-flights));
    --_topcard-width: min(var(--topcard-card-width, 99em), 18cqw, 190cqw / var(--_topcard-length), var(--_topcard-band) * 0.46 + 6px);
    --_topcard-height: calc(var(--_topcard-width) * 1.38);
    --_topcard-corner: clamp(12px, var(--_topcard-pace) * 0.63, var(--_topcard-width) * 0.38);
    --_topcard-pace: min(var(--_topcard-width) * 1.1, (98cqw - var(--_topcard-width)) / (var(--_topcard-length) - 1));
    top: calc(var(--_topcard-flight) * var(--_topcard-band) + var(--_topcard-drop) * (var(--_topcard-band) - var(--_topcard-height)));
    inset-inline-start: calc(50% - var(--_topcard-width) / 2 + var(--_topcard-across) * var(--_topcard-pace));
    translate: none;
  }
`;

export const styles = [...sharedStyles, boardStyles];
