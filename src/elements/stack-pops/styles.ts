import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  /* As the keys point: the pile above, the row between, the run below. No size changes during a round. */
  .places {
    --_topcard-span: min(100cqw, 160cqh);
    --_topcard-hang: clamp(9px, 4cqh, 1em);
    --_topcard-push: clamp(44px, 13cqh, 3em);
    --_topcard-large: min((100cqh - var(--_topcard-push) - 4 * var(--_topcard-hang)) / 2.75, var(--_topcard-lead) * 1.38);
    --_topcard-lead: max(44px, min(var(--topcard-card-width, 99em), 20cqh, var(--_topcard-span) * 1.6 / max(8, var(--_topcard-cards) - 3)));
    --_topcard-width: var(--_topcard-lead);
    --_topcard-height: var(--_topcard-large);
    display: grid;
    grid-template-columns: var(--_topcard-span);
    place-content: space-between center;
    height: 100%;
  }
  .places > * {
    position: relative;
    display: flex;
    align-items: start;
  }
  .card b {
    color: var(--_topcard-black);
  }
  .label {
    position: absolute;
    inset-inline-start: max(var(--_topcard-lead) + 1.2em, 72px);
    bottom: 0;
    font-size: max(11px, 0.7em);
    line-height: 1;
    font-weight: 600;
    opacity: 0.8;
  }

  /* A control is its cards and its tag, and no more. */
  .holder {
    flex: none;
    padding-bottom: var(--_topcard-hang);
    border-radius: var(--_topcard-radius);
  }
  .fan {
    position: relative;
    display: flex;
  }
  .fan .tag {
    inset-inline: auto;
    width: var(--_topcard-lead);
  }
  .piles {
    order: -2;
    z-index: 1;
  }
  .side {
    flex: 1;
    display: flex;
    min-width: 0;
  }
  .side .fan {
    isolation: isolate;
  }
  /* A second pile mirrors the first, so either can have most of the width. */
  .side + .side,
  .side + .side .fan {
    flex-direction: row-reverse;
  }
  .side + .side .top ~ .card {
    margin-inline: 0 -10px;
    padding-inline: 0 8px;
  }
  /* The cards under the pile's top show a strip each, all of one width. */
  .top ~ .card {
    --_topcard-width: min(var(--_topcard-lead) * 0.55, (var(--_topcard-span) - var(--_topcard-lead) * var(--_topcard-piles)) / (var(--_topcard-cards) - 1));
    box-sizing: content-box;
    height: calc(var(--_topcard-height) - 3px);
    margin-inline-start: -10px;
    padding-inline-start: 8px;
  }

  .rest {
    --_topcard-width: min(var(--_topcard-lead) * 0.85, (var(--_topcard-span) - var(--_topcard-lead) - 5px) / (var(--_topcard-cards) - 1) * 0.94);
    --_topcard-height: min(var(--_topcard-large) * 0.8, var(--_topcard-width) * 2.4);
    display: flex;
    gap: calc(var(--_topcard-width) * 0.06);
    margin-block-start: calc((var(--_topcard-large) - var(--_topcard-height)) / 2);
    margin-inline-start: 5px;
  }

  .bars {
    order: -1;
    gap: 6px;
  }
  .bar {
    position: relative;
    flex: 1;
    display: grid;
    align-items: center;
    height: var(--_topcard-push);
    padding: 0 0.3em;
    border: 1px solid var(--_topcard-line);
    border-bottom-width: 2px;
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-raised);
    font-size: clamp(0.7em, 5cqw, 0.95em);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  .push.warning {
    background: var(--_topcard-warning);
    color: var(--_topcard-on-warning);
    font-size: max(11px, min(4.4cqw, 0.95em, var(--_topcard-push) * 0.34));
  }
  .bar.warning:not(:only-child) {
    font-size: clamp(11px, 3cqw, 0.95em);
  }

  /* A key's glyph for a keyboard; otherwise, the way that the card goes. */
  .move::before {
    content: '▼ ';
  }
  .push .move::before {
    content: '▲';
    position: absolute;
    inset-inline-start: max(0.3em, 50% - 4.3em);
  }
  .jam .move::before {
    content: none;
  }
  .frame:not([data-pointer]) .board:focus-within .move::before {
    content: attr(data-key);
    margin-inline-end: 0.3em;
    padding: 0 0.25em;
    border-radius: 3px;
    background: var(--_topcard-line);
  }

  .run {
    --_topcard-width: min(max(28px, var(--_topcard-large) * 0.58), var(--_topcard-span) / var(--_topcard-cards) * 0.93);
    --_topcard-height: min(var(--_topcard-large) * 0.75, var(--_topcard-width) * 2);
    gap: calc(var(--_topcard-width) * 0.08);
    padding-bottom: max(11px, var(--_topcard-hang));
  }
  .run .label {
    inset-inline: auto max(0px, 100% - var(--_topcard-cards) * var(--_topcard-width) * 1.08 - 3em);
  }
  .place {
    position: relative;
  }
  .place .spot {
    display: grid;
    place-content: center;
    font-size: max(12px, var(--_topcard-width) * 0.42);
    letter-spacing: -0.05em;
    white-space: nowrap;
  }
  .open {
    padding-bottom: 6px;
    border: 2px solid var(--_topcard-ok);
    font-weight: 700;
  }
  .place .tag > span {
    font-size: clamp(11px, var(--_topcard-lead) * 0.19, 0.85em);
  }
  .end,
  .side + .side .tag {
    flex-direction: row-reverse;
  }

  @media print {
    .bars {
      visibility: hidden;
    }
  }

  /* Once the round is over, the row and the run close up over the Push control, clear of the sheet. */
  .over .in-play {
    pointer-events: none;
    opacity: 0;
  }
  .over .row {
    translate: 0 max(var(--_topcard-hang) - var(--_topcard-cover), -1 * (var(--_topcard-push) + var(--_topcard-hang)));
  }
  .over .run {
    translate: 0 calc(-1 * var(--_topcard-cover));
  }
  /* A full run climbs into the room that the other cards have left. */
  .full .spot {
    opacity: 0;
  }
  .full .piles {
    z-index: 0;
  }
  .full .place .card {
    translate: 0 calc((var(--_topcard-height) + 2em - var(--_topcard-room)) * (var(--_topcard-place) + 0.5) / var(--_topcard-cards));
  }
`;

export const styles = [...sharedStyles, boardStyles];
