import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  .columns {
    --_topcard-heading: clamp(15px, 5.6cqh, 1.3em);
    /* What the cards may fill: the board, less the columns' numbers and half of a tag. */
    --_topcard-inner: calc(100cqh - var(--_topcard-heading) - 0.55em);
    --_topcard-width: min(var(--topcard-card-width, 99em), 18.4cqw, max(30cqh, 38px));
    --_topcard-large: clamp(var(--_topcard-width) * 1.38, var(--_topcard-inner) / 4, var(--_topcard-width) * 1.7);
    --_topcard-span: min(20cqw, max(var(--_topcard-width) * 1.3, 50px));
    display: flex;
    justify-content: center;
    height: 100%;
  }
  .column {
    width: calc(var(--_topcard-span) * var(--_topcard-lanes));
    border-radius: var(--_topcard-card-radius);
  }
  .lent {
    overflow: hidden;
  }

  /* Cards spread into the room that there is, until they barely overlap, and on a tall board they are taller too. A
     growing column tightens, and at last its cards grow shorter, to leave each rank 12 px. They are placed by
     translation, which is no layout shift. */
  .stack {
    --_topcard-height: clamp(1.5em, var(--_topcard-inner) - (var(--_topcard-count) - 1) * 0.94em, var(--_topcard-large));
    --_topcard-step: min(var(--_topcard-height) * 0.92, (var(--_topcard-inner) - var(--_topcard-height)) / max(1, var(--_topcard-count) - 1));
    --_topcard-corner: clamp(12px, var(--_topcard-step) * 0.84, max(var(--_topcard-width) * 0.38, var(--_topcard-step) * 0.32));
    position: relative;
    width: calc(100% - var(--_topcard-span) + var(--_topcard-width));
    height: 100%;
    margin: auto;
  }
  .spot {
    width: 100%;
    height: 100%;
    border: 0;
    background: linear-gradient(var(--_topcard-wash) 40%, #0000);
    font-size: clamp(11px, 4.2cqh, 0.82em);
    line-height: calc(var(--_topcard-heading) - 2px);
    text-align: center;
  }
  .stack .card,
  .tag {
    position: absolute;
    inset-inline: calc(var(--_topcard-lane) * var(--_topcard-span)) auto;
    width: var(--_topcard-width);
    translate: 0 calc(var(--_topcard-heading) + var(--_topcard-place) * var(--_topcard-step));
  }
  .stack .card {
    top: 0;
  }
  .tag {
    justify-content: center;
  }
  .tag > span {
    max-width: 23cqw;
    margin: 0;
    padding-inline: 0.25em;
    letter-spacing: -0.03em;
  }

  /* A covered card has its rank in the corner, and its suit at the foot of the strip that shows. */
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
  .covered .suit {
    position: absolute;
    inset-inline-start: 64%;
    width: min(28%, var(--_topcard-corner) * 0.75);
    margin: 0;
    translate: 0 max(var(--_topcard-corner) * 0.3 - 2px, var(--_topcard-step) - var(--_topcard-corner) * 1.15);
  }
  .lifted .top {
    z-index: 2;
  }
  /* A dragged card is not tilted, since the tilt would turn its whole path away from the pointer. */
  .tilted {
    rotate: -4deg;
  }

  /* The winning column spreads into its ladder, across the whole board. */
  .board.won .stack {
    --_topcard-step: 0px;
    position: static;
  }
  .board.won .spot {
    visibility: hidden;
  }
  .board.won .card {
    --_topcard-band: calc((100cqh - 6px) / var(--_topcard-flights));
    --_topcard-width: min(var(--topcard-card-width, 99em), 18cqw, 190cqw / var(--_topcard-length), var(--_topcard-band) * 0.46 + 6px);
    --_topcard-height: calc(var(--_topcard-width) * 1.38);
    --_topcard-corner: clamp(12px, var(--_topcard-pace) * 0.63, var(--_topcard-width) * 0.38);
    --_topcard-pace: min(var(--_topcard-width) * 1.1, (98cqw - var(--_topcard-width)) / (var(--_topcard-length) - 1));
    top: calc(3px + var(--_topcard-flight) * var(--_topcard-band) + var(--_topcard-drop) * (var(--_topcard-band) - var(--_topcard-height)));
    inset-inline-start: calc(50% - var(--_topcard-width) / 2 + var(--_topcard-across) * var(--_topcard-pace));
    translate: none;
  }
  /* The next card hides the corner where the suit was, so the suit goes under the rank. */
  .board.won .covered .suit {
    position: static;
    align-self: start;
    margin-inline-start: 8%;
  }

  .picture .ladder {
    --_topcard-corner: calc(var(--_topcard-width) * 0.36);
    --_topcard-height: calc(var(--_topcard-width) * 0.9);
  }
  .ladder .covered {
    margin-bottom: calc(max(var(--_topcard-width) * 0.45, 1em) - var(--_topcard-height));
  }
`;

export const styles = [...sharedStyles, boardStyles];
