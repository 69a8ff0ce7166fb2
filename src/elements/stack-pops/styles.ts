import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  /*
   * As the keys point: the pile above, the row between, the run below. No size changes during a round.
   * A tray's name lies above its cards or, where "aside" is 1 because the board is short, before them.
   */
  .trays {
    --_topcard-aside: 0;
    --_topcard-run-aside: 0;
    --_topcard-moves: 0px;
    --_topcard-least-lead: 44px;
    --_topcard-span: min(100cqw, max(22em, 90cqh + var(--_topcard-cards) * 10cqh));
    --_topcard-gap: clamp(2px, min(2.2cqh - 1px, 2cqw), 0.5em);
    --_topcard-heading: clamp(0.82em, 5.4cqh, 1.2em);
    --_topcard-widest-lead: min(var(--topcard-card-width, 99em), var(--_topcard-span) * 1.65 / max(8, var(--_topcard-cards) - 2));
    --_topcard-large: min(
      (100cqh - var(--_topcard-moves) - 8 * var(--_topcard-gap) - var(--_topcard-heading) * (3 - 2 * var(--_topcard-aside) - var(--_topcard-run-aside))) / var(--_topcard-rows, 2.66),
      max(44px, var(--_topcard-widest-lead)) * 1.38
    );
    --_topcard-lead: max(var(--_topcard-least-lead), min(var(--_topcard-widest-lead), var(--_topcard-large) * 0.78));
    --_topcard-width: var(--_topcard-lead);
    --_topcard-height: var(--_topcard-large);
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: var(--_topcard-gap);
    width: var(--_topcard-span);
    height: 100%;
    margin: auto;
  }
  .beside {
    grid-template-columns: 1fr 35%;
  }
  .stacked {
    --_topcard-moves: calc(clamp(max(44px, 2em), 12cqh, 3em) + var(--_topcard-gap));
  }
  .still {
    --_topcard-least-lead: 22px;
  }
  @container (height < 15em) and (width > 16em) {
    .stacked:not(.long) {
      --_topcard-aside: 1;
    }
  }
  @container (height < 11.5em) and (width > 16em) {
    .trays:not(.long),
    .trays.still {
      --_topcard-aside: 1;
    }
    .still {
      --_topcard-run-aside: 1;
      --_topcard-rows: 3;
      --_topcard-small: 1;
    }
  }
  @container (height < 8em) {
    .trays .suit {
      display: none;
    }
  }

  .tray {
    --_topcard-before: calc(var(--_topcard-aside) * 2.75em);
    --_topcard-inner: calc(var(--_topcard-span) - 2 * var(--_topcard-gap) - var(--_topcard-before));
    position: relative;
    display: flex;
    align-items: center;
    padding: var(--_topcard-gap);
    padding-block-start: calc(var(--_topcard-gap) + var(--_topcard-heading) * (1 - var(--_topcard-aside)));
    padding-inline-start: calc(var(--_topcard-gap) + var(--_topcard-before));
    border-radius: min(var(--_topcard-tray-radius), var(--_topcard-card-radius) + var(--_topcard-gap));
    background: var(--_topcard-wash);
  }
  /* Seen only in forced colours, which drop the background. */
  .tray:not(.target) {
    outline: 1px solid #0000;
  }
  .tray.target {
    outline-width: 2px;
    outline-offset: -2px;
  }
  .row,
  .run {
    grid-column: 1 / -1;
  }
  .name {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: calc(var(--_topcard-gap) + 2px);
    display: flex;
    align-items: center;
    gap: 0.8em;
    max-width: calc(3.7em + 100% * (1 - var(--_topcard-aside)));
    height: max(var(--_topcard-heading) + var(--_topcard-gap), 100% * var(--_topcard-aside));
    font-size: clamp(0.68em, 4.2cqh, 0.82em);
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .card b {
    color: var(--_topcard-black);
  }
  /* A reader's minimum font size can make two digits wider than a card of a long row. */
  .long :is(.rest, .run) :is(b, .spot) {
    letter-spacing: min(-0.05em, var(--_topcard-width) / 2 - 1ch - 1px);
  }
  .spot {
    display: grid;
    place-content: center;
    border-color: color-mix(in srgb, var(--_topcard-text) 20%, #0000);
    font-size: max(12px, var(--_topcard-width) * 0.4);
    letter-spacing: -0.05em;
    line-height: 1;
    white-space: nowrap;
  }
  .spot.open {
    border: 2px solid var(--_topcard-ok);
    font-weight: 700;
  }

  /* A control is its cards and no more. In a short board it reaches over the tray's edge, to stay easy to press. */
  .holder {
    display: grid;
    align-content: center;
    border-radius: var(--_topcard-card-radius);
  }
  .trays:not(.still) .holder {
    min-height: 44px;
    margin-block: min(0px, var(--_topcard-large) / 2 - 22px);
  }
  .fan {
    display: flex;
    align-items: center;
  }
  .fan .top {
    z-index: 1;
    min-width: min-content;
  }
  .fan .top[data-grip] b {
    margin: auto;
  }
  .action {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
  }
  .action .icon,
  .wanted .icon {
    width: 0.95em;
    stroke-width: 3.2;
  }
  .card .action {
    align-self: stretch;
    height: max(14px, 28%);
    padding-inline: 2px;
    border-radius: 0 0 calc(var(--_topcard-card-radius) - 2px) calc(var(--_topcard-card-radius) - 2px);
    background: color-mix(in srgb, var(--_topcard-black) 11%, #0000);
    color: var(--_topcard-black);
    font-size: clamp(10px, var(--_topcard-lead) * 0.21, 0.82em);
    font-weight: 700;
    white-space: nowrap;
  }
  /* On a narrow board, a long row or two piles have no width to spare. A long word must not widen its card and hide
     the ranks beside it, so it is set tight, and its symbol goes above it. */
  @container (width < 22em) {
    .long .card .action,
    .piles .tray:not(:only-child) .card .action {
      flex-wrap: wrap;
      align-content: center;
      row-gap: 0;
      height: auto;
      min-height: max(14px, 28%);
      padding-inline: 0;
      letter-spacing: -0.06em;
      line-height: 0.95;
    }
  }
  .frame:not([data-pointer]) .board:focus-within [data-key]::before {
    content: attr(data-key);
    min-width: 0.95em;
    margin-inline-end: 0.15em;
    border-radius: 3px;
    outline: 1px solid;
    line-height: 1;
    text-align: center;
  }
  .frame:not([data-pointer]) .board:focus-within [data-key] .icon {
    display: none;
  }

  .piles {
    order: -2;
    display: flex;
    gap: var(--_topcard-gap);
  }
  /* Two piles share the width equally, until one is so deep that it needs more. */
  .piles .tray {
    --_topcard-share: 0.5;
    --_topcard-bare: calc(var(--_topcard-before) + var(--_topcard-lead) + 2 * var(--_topcard-gap));
    flex: 1;
    min-width: min(var(--_topcard-bare) + var(--_topcard-count) * 15px + 3px, 100% - var(--_topcard-bare) - var(--_topcard-gap));
  }
  .piles .tray:only-child {
    --_topcard-share: 0.64;
  }
  .piles :is(.holder, .fan) {
    min-width: 0;
  }
  .piles .fan {
    position: relative;
    z-index: 3;
  }
  /* The cards under the pile's top show a strip each, all of one width. */
  .top ~ .card {
    --_topcard-width: clamp(15px, (var(--_topcard-span) * var(--_topcard-share) - var(--_topcard-before) - var(--_topcard-lead) - 2em) / max(1, var(--_topcard-count)), var(--_topcard-lead) * 0.45);
    --_topcard-height: max(16px, var(--_topcard-large) * 0.86);
    flex-shrink: 1;
    box-sizing: content-box;
    min-width: 0;
    height: calc(var(--_topcard-height) - 3px);
    margin-inline-start: -10px;
    padding-inline-start: 8px;
  }
  /* A ring round the top card must not cut into the rank beside it. */
  .top + .card {
    padding-inline-start: 11px;
  }
  .rest {
    --_topcard-step: min(var(--_topcard-lead) * 0.9, (var(--_topcard-inner) - var(--_topcard-lead) - 4px) / (var(--_topcard-cards) - 1));
    --_topcard-width: calc(var(--_topcard-step) * 0.88 + 1px);
    --_topcard-height: min(var(--_topcard-large) * var(--_topcard-small, 0.8), max(40px, var(--_topcard-width) * 1.45));
    display: flex;
    gap: calc(var(--_topcard-step) - var(--_topcard-width));
    min-width: 0;
    margin-inline-start: max(4px, var(--_topcard-step) * 0.12);
  }
  .rest .card {
    flex-shrink: 1;
    min-width: 0;
  }

  .moves {
    order: -1;
    display: flex;
    gap: var(--_topcard-gap);
  }
  .stacked .moves {
    height: calc(var(--_topcard-moves) - var(--_topcard-gap));
  }
  .move {
    flex: 1;
    display: grid;
    align-items: center;
    min-width: 0;
    padding: 0 0.3em;
    border: 1px solid var(--_topcard-line);
    border-bottom-width: 2px;
    border-radius: min(var(--_topcard-radius), 1.5em);
    background: var(--_topcard-raised);
    font-size: clamp(min(0.75em, 6.5cqw), 4.4cqw, 0.9em);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: normal;
  }
  .move.warning {
    border-color: var(--_topcard-warning);
    color: var(--_topcard-warning);
    font-size: clamp(11px, min(3.5cqw, 4.6cqh), 0.85em);
  }
  .beside .move .action {
    flex-wrap: wrap;
  }
  .beside .move.warning {
    font-size: clamp(11px, min(4cqw, 5.5cqh), 0.9em);
  }
  /* A board that is only on show, such as a teacher's replay, offers no move and warns of none. */
  :host([inert]) .moves {
    visibility: hidden;
  }

  .run {
    --_topcard-aside: var(--_topcard-run-aside);
    --_topcard-step: calc(var(--_topcard-inner) / var(--_topcard-cards));
    --_topcard-width: min(var(--_topcard-step) * 0.88 + 1px, max(26px, var(--_topcard-large) * 0.54));
    --_topcard-height: min(var(--_topcard-large) * var(--_topcard-small, 0.66), max(36px, var(--_topcard-width) * 1.45));
    gap: min(var(--_topcard-step) - var(--_topcard-width), var(--_topcard-width) * 0.16);
  }
  .wanted {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--_topcard-ok);
  }

  /* A full run takes the room that the other cards have left, and climbs across it. */
  .full {
    grid-template: auto minmax(0, 1fr) / 2fr 1fr;
  }
  .full .tray {
    --_topcard-aside: 0;
  }
  .full .row {
    grid-column: auto;
  }
  .full .holder .spot {
    display: none;
  }
  .full .holder {
    margin-inline-start: auto;
  }
  .full .run {
    --_topcard-large: calc(100cqh - 2 * var(--_topcard-heading) - 5 * var(--_topcard-gap));
    --_topcard-width: min(var(--topcard-card-width, 99em), var(--_topcard-step) * 0.88 + 1px, var(--_topcard-large) * 0.7);
    --_topcard-height: min(var(--_topcard-large), max(36px, var(--_topcard-width) * 1.4));
    justify-content: center;
  }
  .full .run .card {
    translate: 0 calc((var(--_topcard-large) - var(--_topcard-height)) * (0.5 - (var(--_topcard-place) + 0.5) / var(--_topcard-cards)));
  }

  @media print {
    .moves,
    .action {
      visibility: hidden;
    }
    .trays .tray {
      border: 1px solid var(--_topcard-edge);
    }
  }
`;

export const styles = [...sharedStyles, boardStyles];
