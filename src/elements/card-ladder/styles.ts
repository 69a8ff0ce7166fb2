import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  .columns {
    --_topcard-heading: clamp(15px, 5.6cqh, 1.3em);
    /* What the cards may fill: the board, less the columns' numbers and half of a tag. */
    --_topcard-inner: calc(100cqh - var(--_topcard-heading) - 0.55em);
    --_topcard-width: min(var(--topcard-card-width, 99em), 18.4cqw, max(26cqh, 42px));
    --_topcard-large: clamp(var(--_topcard-width) * 1.38, var(--_topcard-inner) / 3.3, var(--_topcard-width) * 1.55);
    --_topcard-span: min(20cqw, max(var(--_topcard-width) * 1.3, 50px));
    display: flex;
    justify-content: center;
    height: 100%;
  }
  .thumb .columns {
    --_topcard-heading: 0px;
    --_topcard-width: min(18.4cqw, 40cqh);
  }
  .thumb .spot {
    font-size: 0;
  }
  .column {
    width: calc(var(--_topcard-span) * var(--_topcard-lanes));
    border-radius: var(--_topcard-card-radius);
  }
  .lent {
    overflow: hidden;
  }

  /* A covered card shows a strip. A growing column tightens, and at last its cards grow shorter, to leave each rank
     12 px. They are placed by translation, which is no layout shift. */
  .stack {
    --_topcard-height: clamp(1.5em, var(--_topcard-inner) - (var(--_topcard-count) - 1) * 0.94em, var(--_topcard-large));
    --_topcard-step: min(max(var(--_topcard-width) * 0.46, 11cqh), var(--_topcard-large) / 2, (var(--_topcard-inner) - var(--_topcard-height)) / max(1, var(--_topcard-count) - 1));
    position: relative;
    width: calc(100% - var(--_topcard-span) + var(--_topcard-width));
    height: 100%;
    margin: auto;
  }
  .spot {
    width: 100%;
    height: 100%;
    border: 0;
    font-size: clamp(11px, 4.2cqh, 0.75em);
    line-height: calc(var(--_topcard-heading) - 2px);
    text-align: center;
  }
  /* Each column hangs on a ladder, which shows how far it can grow. */
  .spot::after {
    content: '';
    position: absolute;
    inset: var(--_topcard-heading) calc(var(--_topcard-width) * 0.18) 0;
    border-inline: max(3px, var(--_topcard-width) * 0.055) solid;
    background: linear-gradient(#0000 44%, currentColor 0 56%, #0000 0) 0 0 / 100% calc(var(--_topcard-width) * 0.42) round;
    opacity: 0.09;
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

  /* A column's top card is a little wider than those that it covers. */
  .upper {
    scale: 0.94 1;
  }
  .columns .card .figure {
    padding: 0 4%;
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
    position: static;
  }
  .board.won .spot {
    visibility: hidden;
  }
  .board.won .card {
    --_topcard-band: calc((100cqh - 6px) / var(--_topcard-flights));
    --_topcard-width: min(var(--topcard-card-width, 99em), 18cqw, 155cqw / var(--_topcard-length), var(--_topcard-band) * 0.46 + 6px);
    --_topcard-height: calc(var(--_topcard-width) * 1.38);
    --_topcard-step: min(var(--_topcard-width) * 1.1, (98cqw - var(--_topcard-width)) / (var(--_topcard-length) - 1));
    top: calc(3px + var(--_topcard-flight) * var(--_topcard-band) + var(--_topcard-drop) * (var(--_topcard-band) - var(--_topcard-height)));
    inset-inline-start: calc(50% - var(--_topcard-width) / 2 + var(--_topcard-across) * var(--_topcard-step));
    translate: none;
  }

  .picture .ladder {
    --_topcard-height: calc(var(--_topcard-width) * 1.1);
    --_topcard-step: max(var(--_topcard-width) * 0.4, 0.95em);
  }
  .ladder .covered {
    margin-bottom: calc(var(--_topcard-step) - var(--_topcard-height));
  }
`;

export const styles = [...sharedStyles, boardStyles];
