import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';
import { callStyles } from './call-styles.js';
import { controlStyles } from './control-styles.js';
import { pictureStyles } from './picture-styles.js';
import { trackStyles } from './track-styles.js';

/**
 * The row runs along the top. Under it, the run is on one side and the piles are on the other, each below its Push.
 * These sizes depend only on the box and the number of cards, so no control moves during a round.
 */
const boardStyles = css`
  .trays,
  .dealt {
    --_topcard-span: min(100cqw, max(22em, 175cqh));
    --_topcard-gap: clamp(3px, min(4cqh - 6px, 4cqw - 7px), 0.7em);
    --_topcard-heading: clamp(0.8em, 5cqh, 1.3em);
    display: grid;
    gap: var(--_topcard-gap);
    width: var(--_topcard-span);
    height: 100%;
    margin: auto;
    padding-top: calc(var(--_topcard-gap) / 2);
  }
  .trays {
    --_topcard-least: 2.75em;
    --_topcard-lines: 1;
    --_topcard-piles: 1;
    --_topcard-column: clamp(var(--_topcard-span) * 0.38, 6.2em, 45cqw);
    /* The height that the deepest pile leaves for the row and for Push. */
    --_topcard-spare: calc(100cqh - var(--_topcard-cards) * 0.9em - 2em);
    --_topcard-large: clamp(max(var(--_topcard-least), (var(--_topcard-lines) - 1) * max(3.4em, var(--_topcard-span) * 0.2)), var(--_topcard-spare) * 0.55, min(28cqh, var(--_topcard-span) * 0.28, var(--topcard-card-width, 99em) * 1.38));
    --_topcard-lead: max(var(--_topcard-least), min(var(--_topcard-large) * 0.76, var(--_topcard-span) * 2 / max(10, var(--_topcard-cards)), var(--topcard-card-width, 99em)));
    --_topcard-pile: max(var(--_topcard-lead), min(var(--_topcard-column) * 0.74, 22cqh, var(--_topcard-lead) * 1.25, var(--topcard-card-width, 99em)));
    --_topcard-push: clamp(2.75em, var(--_topcard-spare) - var(--_topcard-large), min(17cqh, max(5em, var(--_topcard-large))));
    --_topcard-below: calc(100cqh - var(--_topcard-large) - var(--_topcard-push) - 2.5 * var(--_topcard-gap));
    --_topcard-width: var(--_topcard-lead);
    --_topcard-height: var(--_topcard-large);
    grid-template:
      'row row' var(--_topcard-large)
      'junction moves' var(--_topcard-push)
      'run piles' minmax(0, 1fr) / minmax(0, 1fr) calc(var(--_topcard-piles) * var(--_topcard-column));
  }
  .two {
    --_topcard-piles: 2;
    --_topcard-column: clamp(var(--_topcard-span) * 0.24, 5.1em, 33cqw);
  }
  /* A board that takes no move keeps the places above its piles only if they have room. */
  .still {
    --_topcard-least: clamp(1.4em, 21cqh, 2.75em);
    --_topcard-push: clamp(0px, (var(--_topcard-spare) - var(--_topcard-large) - 1em) * 999, 15cqh);
  }
  /* A name that has no room is given a heading of no height. */
  .name {
    font-size: min(var(--_topcard-heading), clamp(0.68em, min(4.2cqh, 3.8cqw), 0.82em));
    font-weight: 700;
    line-height: var(--_topcard-heading);
    white-space: nowrap;
  }

  .row {
    --_topcard-across: calc(var(--_topcard-cards) - 1);
    --_topcard-room: calc((var(--_topcard-large) - var(--_topcard-heading) + 3px) / var(--_topcard-lines) - 3px);
    grid-area: row;
    position: relative;
    display: flex;
    gap: max(4px, var(--_topcard-gap));
  }
  .row .name {
    position: absolute;
    inset-inline-start: calc(var(--_topcard-lead) + var(--_topcard-gap));
    display: flex;
  }
  .name .icon {
    width: 0.9em;
    stroke-width: 3.5;
  }
  .rest {
    --_topcard-step: calc((var(--_topcard-span) - var(--_topcard-lead) - var(--_topcard-gap)) / var(--_topcard-across));
    --_topcard-width: min(var(--_topcard-step) - 3px, max(31px, var(--_topcard-room) * 0.74), var(--_topcard-lead));
    --_topcard-height: min(var(--_topcard-room), var(--_topcard-width) * 1.42);
    display: grid;
    grid-template-columns: repeat(var(--_topcard-across), minmax(0, var(--_topcard-width)));
    grid-auto-rows: var(--_topcard-room);
    align-items: center;
    gap: 3px;
    padding-top: var(--_topcard-heading);
  }
  .rest .card {
    width: auto;
  }
  @container (height <= 12em) {
    .row {
      --_topcard-heading: 0px;
    }
  }
  @container (width < 30em) and (height > 12em) {
    .long {
      --_topcard-lines: 2;
      --_topcard-gap: clamp(3px, 4cqh - 8px, 2cqw);
    }
    .long .row {
      --_topcard-across: var(--_topcard-half);
      --_topcard-heading: clamp(0px, (100cqh - 23em) * 999, 1.2em);
    }
  }

  .moves,
  .piles {
    --_topcard-lead: var(--_topcard-pile);
    --_topcard-width: var(--_topcard-pile);
  }
  .piles {
    grid-area: piles;
    display: flex;
    margin-top: calc(3px - var(--_topcard-gap));
  }
  /* As a pile deepens, its name gives way, then its top card shortens, and last its strips narrow. */
  .well {
    --_topcard-room: calc(var(--_topcard-below) + var(--_topcard-gap) - 3px);
    --_topcard-inner: clamp(0px, (var(--_topcard-room) - var(--_topcard-count) * 1em - var(--_topcard-least) - var(--_topcard-heading)) * 999, var(--_topcard-heading));
    --_topcard-free: calc(var(--_topcard-room) - var(--_topcard-inner));
    --_topcard-top: clamp(var(--_topcard-least) * 0.7, var(--_topcard-free) - var(--_topcard-count) * 1em, var(--_topcard-lead) * 1.32);
    --_topcard-step: clamp(0.7em, (var(--_topcard-free) - var(--_topcard-top)) / max(1, var(--_topcard-count)), max(1em, var(--_topcard-lead) * 0.36));
    --_topcard-height: var(--_topcard-top);
    flex: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    border-radius: var(--_topcard-card-radius);
  }
  /* Only a pile that is still too deep continues in a second column. */
  .well .fan {
    place-content: center end;
    max-height: calc(var(--_topcard-room) + 1px);
  }
  .fan .covered {
    --_topcard-height: calc(var(--_topcard-step) + 8px);
    margin-top: -8px;
    padding-top: 7px;
  }
  .well .vacant {
    position: absolute;
    min-height: 44px;
  }
  /* An only pile that is empty shows nothing to press, so a tap there must not cost a move. With two, it is free. */
  .well:only-child .vacant {
    pointer-events: none;
  }
  .spring {
    flex: 1 1 0;
    position: relative;
    pointer-events: none;
    width: calc(var(--_topcard-lead) + 6px);
    overflow: hidden;
  }
  .spring svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding-inline: 26%;
    border-top: 4px solid;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
    overflow: visible;
    opacity: 0.25;
  }
  .spring path {
    vector-effect: non-scaling-stroke;
  }
  .well .name {
    --_topcard-heading: var(--_topcard-inner);
    min-width: min(92%, var(--_topcard-lead) + 14px);
    padding-inline: 4px;
    border-radius: var(--_topcard-card-radius) var(--_topcard-card-radius) 0 0;
    background: var(--_topcard-wash);
    text-align: center;
  }

  /* The run is one line. Placed cards and later places each show a strip, and only the wanted place shows whole. */
  .run {
    --_topcard-inner: calc(var(--_topcard-span) - var(--_topcard-piles) * var(--_topcard-column) - var(--_topcard-gap));
    --_topcard-height: min(var(--_topcard-below) - var(--_topcard-heading), var(--_topcard-width) * 1.38);
    --_topcard-width: min(var(--_topcard-inner) / 3.3, max(var(--_topcard-below) * 0.5, 1.4em), var(--_topcard-lead) * 0.85);
    --_topcard-step: min(var(--_topcard-width) * 0.9, (var(--_topcard-inner) - var(--_topcard-width)) / (var(--_topcard-cards) - 1));
    /* A strip that is too slim for a number shows none. */
    --_topcard-number: clamp(0px, (var(--_topcard-step) - 0.9em) * 999, 99em);
    grid-area: run;
    display: grid;
    align-content: end;
    grid-template-columns: 100%;
    row-gap: 2px;
  }
  .run .name {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8em;
  }
  .wanted {
    color: var(--_topcard-ok);
  }
  .places {
    display: flex;
  }
  .places .card {
    --_topcard-corner: min(var(--_topcard-number), clamp(0.75em, var(--_topcard-step) * 0.68, var(--_topcard-width) * 0.44));
    z-index: 1;
    margin-inline-end: calc(var(--_topcard-step) - var(--_topcard-width));
  }
  .places .side .pip {
    width: min(var(--_topcard-step) * 0.62, 1em);
    height: 1em;
  }
  .places .spot,
  .picture .open {
    display: grid;
    place-content: center;
    letter-spacing: -0.05em;
    line-height: 1;
    white-space: nowrap;
  }
  .spot.open {
    z-index: 1;
    border: 2px solid var(--_topcard-ok);
    background: var(--_topcard-opaque);
    color: var(--_topcard-ok);
    font-size: max(12px, var(--_topcard-width) * 0.54);
    font-weight: 700;
  }
  .open ~ .spot {
    width: calc(var(--_topcard-step) + 6px);
    margin-inline-start: -6px;
    padding-inline-start: 5px;
    border-color: var(--_topcard-line);
    border-inline-start: 0;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    font-size: min(var(--_topcard-number), 0.82em);
  }
  .places .marked {
    z-index: 2;
  }

  /* Enlarged text in a narrow box needs all the width that there is for its words. */
  @container (width < 15em) {
    .two:not(.still) {
      --_topcard-push: 3.2em;
    }
    .two:not(.still) .moves {
      grid-column: 1 / -1;
    }
    .two .well::before {
      content: none;
    }
    .trays .jam {
      margin: 0;
      height: 100%;
    }
  }

  /* A full run climbs across the whole board. The front of the row stays, unseen, to keep the focus. */
  .full :is(.junction, .moves, .piles, .name) {
    display: none;
  }
  .full .row {
    opacity: 0;
  }
  .full .run {
    --_topcard-inner: calc(var(--_topcard-span) - 8px);
    --_topcard-width: min(var(--topcard-card-width, 99em), var(--_topcard-span) * 2.6 / (var(--_topcard-cards) + 5), 50cqh);
    --_topcard-height: calc(var(--_topcard-width) * 1.38);
    --_topcard-number: 99em;
    grid-area: 1 / 1 / -1 / -1;
    place-content: center;
    grid-template-columns: var(--_topcard-inner);
  }
  .full .places {
    justify-content: center;
    padding-inline-end: calc(var(--_topcard-width) - var(--_topcard-step));
  }
  .full .card {
    --_topcard-corner: clamp(12px, var(--_topcard-step) * 0.72, var(--_topcard-width) * 0.44);
    translate: 0 calc((96cqh - var(--_topcard-height)) * (0.5 - (var(--_topcard-place) + 0.5) / var(--_topcard-cards)));
  }
  .full .card b {
    padding-inline: min(8%, var(--_topcard-step) * 0.05);
  }

  @media print {
    .move,
    .action {
      visibility: hidden;
    }
  }
`;

export const styles = [...sharedStyles, controlStyles, trackStyles, boardStyles, callStyles, pictureStyles];
