import { css } from 'lit';
import { cardStyles } from '../game/look/card-styles.js';

export const worksheetStyles = css`
  ${cardStyles}
  [part='worksheet'] {
    --_topcard-card: #fff;
    --_topcard-shaded: #fff;
    --_topcard-black: #000;
    --_topcard-red: #000;
    --_topcard-edge: #000;
    --_topcard-card-radius: 4px;
    display: none;
    background: #fff;
    color: #000;
    font: 10pt / 1.25 a;
    font-family: var(--topcard-font);
  }
  @media print {
    :host(:not([hidden])) {
      display: block !important;
      height: auto !important;
      max-height: none !important;
      aspect-ratio: auto !important;
    }
    slot {
      display: none;
    }
    slot:not([hidden]) + div {
      display: block;
    }
  }
  .help {
    margin-top: 0.6em;
  }
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21em), 1fr));
    column-gap: 2em;
  }
  .item {
    padding-top: 1.4em;
    break-inside: avoid;
  }
  /* Every page has a game's heading, so that is where the student's name is repeated. */
  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
  }
  .head bdi {
    color: #555;
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
  .title {
    font-weight: 700;
  }
  .note {
    width: fit-content;
    margin-block: 0.2em;
    font-style: italic;
    overflow-wrap: anywhere;
  }
  .name {
    font-size: 1.6em;
  }
  .line {
    min-height: 2em;
    border-bottom: 1px solid #888;
    line-height: 2;
  }
  .row,
  .run,
  .work,
  .columns {
    display: flex;
    gap: min(0.4em, 1%);
    margin-top: 0.5em;
  }
  .item * {
    box-sizing: border-box;
  }
  .item .card {
    box-shadow: none;
  }
  .item .top {
    border-width: 2px;
  }
  /* The cards of a long row grow narrower, so that none is cut off. */
  .row {
    --_topcard-width: 28px;
    --_topcard-height: 37px;
  }
  .row .card {
    flex: 0 1 auto;
    min-width: 0;
  }
  .row b {
    padding-inline: 4% 0;
    font-size: 14px;
  }
  .work > :first-child {
    flex: 1;
    min-width: 0;
  }
  .run {
    margin: 0;
    counter-reset: place;
  }
  .place {
    flex: 0 1 24px;
    border: 1px dashed #888;
    border-radius: 4px;
    color: #555;
    font-size: 0.85em;
    line-height: 1.6;
    text-align: center;
  }
  .place::before {
    counter-increment: place;
    content: counter(place);
  }
  .pile {
    width: 26px;
    margin-inline-start: 0.4em;
    border: 1.5px solid;
    border-top: 0;
    border-radius: 0 0 4px 4px;
  }
  .columns {
    --_topcard-width: 38px;
    --_topcard-height: 48px;
    --_topcard-step: 17px;
    gap: 0.8em;
    counter-reset: column;
  }
  .column {
    width: var(--_topcard-width);
  }
  .column::before {
    counter-increment: column;
    content: counter(column);
    display: block;
    font-size: 0.85em;
    text-align: center;
  }
  /* A printer leaves out backgrounds, so a covered card is drawn as its strip alone. */
  .column .covered {
    height: var(--_topcard-step);
    border-bottom: 0;
    border-radius: 4px 4px 0 0;
    scale: 0.92 1;
  }
`;
