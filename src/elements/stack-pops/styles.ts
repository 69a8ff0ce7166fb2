import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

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
    --_topcard-label: clamp(0.68em, min(4.2cqh, 3.8cqw), 0.82em);
    --_topcard-rail: color-mix(in srgb, var(--_topcard-text) 16%, #0000);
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
    --_topcard-column: clamp(var(--_topcard-span) * 0.28, 6.2em, 45cqw);
    /* The height that the deepest pile leaves for the row and for Push. */
    --_topcard-spare: calc(100cqh - var(--_topcard-cards) * 0.9em - 2em);
    --_topcard-large: clamp(max(var(--_topcard-least), (var(--_topcard-lines) - 1) * max(3.4em, var(--_topcard-span) * 0.2)), var(--_topcard-spare) * 0.55, min(28cqh, var(--_topcard-span) * 0.3, var(--topcard-card-width, 99em) * 1.38));
    --_topcard-lead: max(var(--_topcard-least), min(var(--_topcard-large) * 0.76, var(--_topcard-span) * 2.2 / max(10, var(--_topcard-cards)), var(--topcard-card-width, 99em)));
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
    --_topcard-column: clamp(var(--_topcard-span) * 0.23, 5.1em, 33cqw);
  }
  /* A board that takes no move keeps the places above its piles only if they have room. */
  .still {
    --_topcard-least: clamp(1.4em, 21cqh, 2.75em);
    --_topcard-push: clamp(0px, (var(--_topcard-spare) - var(--_topcard-large) - 2em) * 999, 16cqh);
  }
  .still.two {
    --_topcard-column: calc(var(--_topcard-span) * 0.23);
  }
  .name {
    font-size: var(--_topcard-label);
    font-weight: 700;
    line-height: var(--_topcard-heading);
    white-space: nowrap;
  }

  /* Tracks lead from the row to the run and to each pile, and from each pile to the run. */
  .row::before,
  .junction::before,
  .junction::after,
  .well .holder:not(.vacant)::before {
    --_topcard-along: 90deg;
    content: '';
    position: absolute;
    z-index: -1;
    height: 12px;
    background:
      linear-gradient(calc(90deg - var(--_topcard-along)), #0000 2px, currentColor 0 4px, #0000 0 8px, currentColor 0 10px, #0000 0),
      repeating-linear-gradient(var(--_topcard-along), #0000 0 5px, currentColor 0 7px);
    opacity: 0.16;
    forced-color-adjust: preserve-parent-color;
  }
  .junction {
    grid-area: junction;
    position: relative;
    margin-inline-start: calc(var(--_topcard-lead) / 2 - 6px);
  }
  .junction::before {
    --_topcard-along: 0deg;
    inset-block: calc(-1 * var(--_topcard-gap));
    width: 12px;
    height: auto;
  }
  .junction::after {
    top: calc(50% - 6px);
    inset-inline: 24px calc((0.5 - var(--_topcard-piles)) * var(--_topcard-column) - var(--_topcard-gap));
    height: min(12px, 100%);
  }
  .junction svg {
    position: absolute;
    top: calc(50% - 18px);
    width: min(24px, var(--_topcard-push));
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    opacity: 0.16;
  }
  .junction path + path {
    stroke-width: 12;
    stroke-dasharray: 2 5;
    stroke-dashoffset: 3;
  }

  .row {
    grid-area: row;
    position: relative;
    display: flex;
    gap: max(4px, var(--_topcard-gap));
  }
  .row::before {
    inset-inline: var(--_topcard-lead) 0;
    top: calc(50% + var(--_topcard-heading) / 2 - 6px);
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
    --_topcard-across: calc(var(--_topcard-cards) - 1);
    --_topcard-step: calc((var(--_topcard-span) - var(--_topcard-lead) - var(--_topcard-gap)) / var(--_topcard-across));
    --_topcard-room: calc(var(--_topcard-large) - var(--_topcard-heading));
    --_topcard-width: min(var(--_topcard-step) - 3px, max(31px, var(--_topcard-room) * 0.74), var(--_topcard-lead));
    --_topcard-height: min(var(--_topcard-room), var(--_topcard-width) * 1.42);
    display: grid;
    grid-template-columns: repeat(var(--_topcard-across), minmax(0, var(--_topcard-width)));
    align-content: center;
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
    .row .name {
      display: none;
    }
  }
  @container (width < 30em) and (height > 12em) {
    .long {
      --_topcard-lines: 2;
      --_topcard-gap: clamp(3px, 4cqh - 8px, 2cqw);
    }
    .long .rest {
      --_topcard-across: var(--_topcard-half);
      --_topcard-room: calc(var(--_topcard-large) / 2 - 1.5px);
      align-content: start;
      padding: 0;
    }
    .long .row::before {
      top: calc(25% - 6px);
    }
    .long .row .name {
      inset-inline: auto 2px;
      bottom: calc(25% - 0.6em);
    }
  }

  .holder {
    position: relative;
    flex: none;
    min-width: var(--_topcard-lead);
    border-radius: var(--_topcard-card-radius);
  }
  .row .vacant {
    border: 2px dashed var(--_topcard-rail);
  }
  .fan {
    position: relative;
    z-index: 3;
    display: flex;
    flex-flow: column wrap;
  }
  /* A long word may widen a card, and with it the cards below. Its suit may not. */
  .holder .suit {
    contain: size;
  }
  .holder .card {
    width: auto;
    min-width: var(--_topcard-width);
  }
  [data-grip] .suit {
    /* A short card has room for only the small suit. */
    max-height: max(0px, (var(--_topcard-height) - 3.3em) * 99);
  }
  .scrolls[data-grip] {
    touch-action: manipulation;
  }
  .action {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .card .action {
    position: relative;
    flex: none;
    height: max(1.25em, 26%);
    margin: auto -1px -1px;
    padding-inline: 2px;
    border: 1px solid #0000;
    border-radius: inherit;
    border-start-start-radius: 0;
    border-start-end-radius: 0;
    background: var(--_topcard-accent-fill);
    color: var(--_topcard-on-accent);
    font-size: clamp(11px, var(--_topcard-lead) * 0.21, 0.9em);
    font-weight: 700;
    white-space: nowrap;
  }
  /* A key hangs on the corner of its control, so that nothing moves to make room for it. */
  .frame:not([data-pointer]) .board:focus-within [data-key]::before {
    content: attr(data-key);
    position: absolute;
    inset-block-start: -0.7em;
    inset-inline-end: -0.5em;
    min-width: 0.9em;
    padding-inline: 0.15em;
    border: 1px solid;
    border-radius: 4px;
    background: var(--_topcard-opaque);
    color: var(--_topcard-text);
    line-height: 1.15;
    text-align: center;
  }

  .moves {
    --_topcard-height: var(--_topcard-push);
    grid-area: moves;
    display: grid;
    grid: 100% / auto-flow minmax(0, 1fr);
    justify-items: center;
  }
  .move,
  .moves .spot {
    /* Opaque even on a transparent board, to hide the track. */
    --_topcard-solid: rgb(from color-mix(in srgb, var(--_topcard-ground) 1%, var(--_topcard-raised)) r g b / 1);
    position: relative;
    display: grid;
    align-content: center;
    padding: 0 0.3em;
    border: 1px solid var(--_topcard-line);
    border-radius: min(var(--_topcard-radius), 1.5em);
    background: var(--_topcard-solid, var(--_topcard-raised));
    font-size: clamp(0.69em, min(3.8cqw, 4.4cqh), 0.9em);
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: normal;
  }
  /* Centred by a transform, so that growing wider for a warning is no layout shift. */
  .push,
  .moves .spot {
    justify-self: left;
    left: 50%;
    translate: -50%;
    width: var(--_topcard-lead);
    min-width: min-content;
    height: 100%;
    padding: 0 1px;
    border: min(2px, var(--_topcard-height)) dashed var(--_topcard-accent);
    border-radius: var(--_topcard-card-radius);
    color: var(--_topcard-accent);
  }
  .push.marked {
    border-style: solid;
  }
  .two .push {
    width: max(var(--_topcard-lead), 5em);
  }
  .moves .spot {
    border-color: var(--_topcard-rail);
  }
  .push .action {
    flex-direction: column;
    gap: 2px;
  }
  .push .icon {
    width: clamp(0px, (var(--_topcard-height) - 4.2em) * 99, 1.3em);
    stroke-width: 3;
  }
  .moves .warning {
    width: calc(100% - 2px);
    border: 1px solid;
    color: var(--_topcard-warning);
    font-size: clamp(0.66em, min(var(--_topcard-column) / 8, var(--_topcard-push) / 4.6), 0.82em);
    line-height: 1;
  }
  /* Forced colours would put a plate behind the words, over the control's edge. */
  [role='button'] span {
    forced-color-adjust: preserve-parent-color;
  }
  .finish {
    width: min(100%, 9em);
  }
  .jam {
    grid-area: junction;
    place-self: center;
    min-height: min(100%, 3.6em);
    height: 44px;
    margin-inline-start: var(--_topcard-lead);
    padding-inline: 0.7em;
  }
  /* A board that is only on show, such as a teacher's replay, offers no move and warns of none. */
  :host([inert]) .move {
    visibility: hidden;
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
  .well.target {
    outline-width: 2px;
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
  .well .holder:not(.vacant)::before {
    top: calc(var(--_topcard-gap) + 1em - 6px);
    inset-inline-end: 50%;
    width: calc(var(--_topcard-column) / 2 + var(--_topcard-gap));
  }
  .well + .well .holder:not(.vacant)::before {
    width: calc(var(--_topcard-column) * 1.5 + var(--_topcard-gap));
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
    min-width: calc(var(--_topcard-lead) + 14px);
    padding-inline: 4px;
    border-radius: var(--_topcard-card-radius) var(--_topcard-card-radius) 0 0;
    background: var(--_topcard-wash);
    font-size: min(var(--_topcard-inner), var(--_topcard-label));
    line-height: var(--_topcard-inner);
    text-align: center;
  }

  .run {
    --_topcard-across: var(--_topcard-half);
    --_topcard-lines: 2;
    --_topcard-step: calc((var(--_topcard-span) - var(--_topcard-piles) * var(--_topcard-column) - 2 * var(--_topcard-gap)) / var(--_topcard-across));
    --_topcard-room: calc((var(--_topcard-below) - var(--_topcard-heading) - 1.5 * var(--_topcard-gap)) / var(--_topcard-lines) - var(--_topcard-gap) / 2 - 1px);
    --_topcard-width: min(var(--_topcard-step) * 0.9, max(20px, var(--_topcard-room) * 0.8), var(--_topcard-lead) * 0.85);
    --_topcard-height: min(var(--_topcard-room), max(2em, var(--_topcard-width) * 1.4));
    margin-bottom: var(--_topcard-gap);
    grid-area: run;
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    padding: calc(var(--_topcard-gap) / 2);
    border-radius: var(--_topcard-tray-radius);
    background: var(--_topcard-wash);
    /* Seen only in forced colours, which drop the background. */
    outline: 1px solid #0000;
  }
  @container (aspect-ratio < 1.45) {
    :is(.two, .long) .run {
      --_topcard-across: var(--_topcard-third);
      --_topcard-lines: clamp(2, var(--_topcard-cards) - 4, 3);
    }
  }
  @container (aspect-ratio > 1.6) {
    .trays:not(.two, .long) .run {
      --_topcard-across: var(--_topcard-cards);
      --_topcard-lines: 1;
    }
  }
  .run .name {
    display: flex;
    justify-content: space-between;
    padding-inline: calc(var(--_topcard-gap) / 2);
  }
  .wanted {
    color: var(--_topcard-ok);
  }
  .places {
    display: grid;
    grid-template-columns: repeat(var(--_topcard-across), auto);
    place-content: center;
    gap: calc(var(--_topcard-gap) / 2 + 1px) calc(var(--_topcard-width) / 9);
  }
  .places .spot,
  .picture .open {
    display: grid;
    place-content: center;
    border-color: var(--_topcard-line);
    font-size: max(12px, var(--_topcard-width) * 0.36);
    letter-spacing: -0.05em;
    line-height: 1;
    white-space: nowrap;
  }
  .spot.open {
    border: 2px solid var(--_topcard-ok);
    background: var(--_topcard-raised);
    color: var(--_topcard-ok);
    font-size: max(12px, var(--_topcard-width) * 0.54);
    font-weight: 700;
  }

  /* Enlarged text in a narrow box needs all the width that there is for its words. */
  @container (width < 15em) {
    .two:not(.still) {
      --_topcard-push: 3.2em;
    }
    .two .moves {
      grid-column: 1 / -1;
    }
    .trays .jam {
      margin: 0;
      height: 100%;
    }
    .two .run .name > :not(.wanted) {
      display: none;
    }
    .two.long .run {
      --_topcard-across: 3;
      --_topcard-lines: 5;
    }
  }

  /* A full run climbs across the whole board. The front of the row stays, unseen, to keep the focus. */
  .full {
    display: block;
  }
  .full :is(.junction, .moves, .piles, .name) {
    display: none;
  }
  .full .row {
    position: absolute;
    opacity: 0;
  }
  .full .run {
    --_topcard-width: min(var(--topcard-card-width, 99em), var(--_topcard-span) * 2.6 / (var(--_topcard-cards) + 5), 50cqh);
    --_topcard-height: calc(var(--_topcard-width) * 1.38);
    --_topcard-step: calc((var(--_topcard-span) - var(--_topcard-width) - 8px) / (var(--_topcard-cards) - 1));
    display: block;
    height: 100%;
    padding: 4px;
    background: none;
    outline: none;
  }
  .full .places {
    display: block;
    position: relative;
    height: 100%;
  }
  .full .card {
    --_topcard-corner: clamp(12px, var(--_topcard-step) * 0.72, var(--_topcard-width) * 0.44);
    position: absolute;
    z-index: 0;
    inset-inline-start: calc(var(--_topcard-place) * var(--_topcard-step));
    bottom: calc((100% - var(--_topcard-height)) * (var(--_topcard-place) + 0.5) / var(--_topcard-cards));
  }

  @media print {
    .move,
    .action {
      visibility: hidden;
    }
    .run {
      border: 1px solid var(--_topcard-edge);
    }
  }
`;

/** The row as it was dealt, while the cards of a call are picked. It wraps as a line of text does. */
const callStyles = css`
  .dealt {
    --_topcard-across: min(7, var(--_topcard-cards));
    --_topcard-room: calc(100cqh - 5em);
    --_topcard-step: min(var(--_topcard-span) / var(--_topcard-across), 5.5em);
    --_topcard-height: min(var(--_topcard-step) * 1.25, var(--_topcard-room) * var(--_topcard-across) / (var(--_topcard-cards) + var(--_topcard-across) / 3) * 0.85);
    --_topcard-width: min(var(--_topcard-step) * 0.88, var(--_topcard-height) * 0.85);
    grid-template: 1fr auto 1fr / 100%;
    align-items: end;
    text-align: center;
  }
  .dealt.still {
    --_topcard-room: calc(100cqh - 1em);
  }
  @container (width < 19.5em) {
    .dealt:not(.still) {
      --_topcard-across: calc(4 + clamp(0, var(--_topcard-cards) - 8, 1));
    }
  }
  .picks {
    display: grid;
    grid-template-columns: repeat(var(--_topcard-across), var(--_topcard-step));
    place-content: center;
  }
  .picks > div {
    display: grid;
    place-content: center;
    min-height: calc(var(--_topcard-height) * 1.18);
    border-radius: var(--_topcard-card-radius);
  }
  .picked .fan {
    translate: 0 -9%;
  }
  .picked .card:not(.cause) {
    border: 2px solid var(--_topcard-accent);
  }
  .answers {
    display: flex;
    justify-content: center;
    gap: 0.5em;
    padding-bottom: var(--_topcard-gap);
  }
  .answers .move {
    flex: 0 1 12em;
    min-height: max(44px, 3em);
  }
  .answers .main {
    background: var(--_topcard-accent-fill);
  }
  .move[aria-disabled] .action {
    opacity: 0.5;
  }
`;

/** The help's pictures, and a tile's, where the row comes in from beyond the edge and the run is its next place. */
const pictureStyles = css`
  .thumb .trays {
    --_topcard-large: 42cqh;
    --_topcard-lead: 30cqh;
    --_topcard-push: 22cqh;
    --_topcard-column: 38cqh;
    --_topcard-heading: 0px;
  }
  .thumb .row {
    min-width: 0;
    -webkit-mask: linear-gradient(90deg, #000 85%, #0000);
    mask: linear-gradient(90deg, #000 85%, #0000);
  }
  .thumb .row:dir(rtl) {
    -webkit-mask: linear-gradient(270deg, #000 85%, #0000);
    mask: linear-gradient(270deg, #000 85%, #0000);
  }
  .thumb .trays .row::before {
    top: calc(50% - 6px);
  }
  .thumb .rest {
    --_topcard-width: 25cqh;
    --_topcard-height: 35cqh;
    grid: 100% / auto-flow var(--_topcard-width);
    align-items: center;
  }
  .thumb .run {
    --_topcard-width: 22cqh;
    --_topcard-height: 29cqh;
    place-self: start;
    display: block;
    margin: 0 4cqh;
    padding: 0;
    background: none;
  }
  .thumb .moves .spot {
    border-color: var(--_topcard-accent);
  }
  .thumb .places {
    display: block;
  }
  .thumb .trays .name,
  .thumb .places > :not(.open) {
    display: none;
  }

  .model {
    --_topcard-lead: var(--_topcard-width);
    --_topcard-step: max(13px, var(--_topcard-width) * 0.4);
    display: flex;
    flex-direction: column;
    align-items: center;
    height: calc(var(--_topcard-width) * 2.3);
    margin-top: 5px;
  }
  .picture .slim {
    --_topcard-width: clamp(19px, 6.4cqw, 26px);
    --_topcard-height: calc(var(--_topcard-width) * 1.5);
    margin-inline: 1px;
    outline-width: 2px;
  }
  .passed {
    translate: 0 18%;
    background-color: var(--_topcard-shaded);
  }
`;

export const styles = [...sharedStyles, boardStyles, callStyles, pictureStyles];
