import { css } from 'lit';

export const worksheetStyles = css`
  [part='worksheet'] {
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
  .columns {
    display: flex;
    gap: 0.2em;
    margin-top: 0.6em;
  }
  .columns {
    gap: 1em;
    counter-reset: column;
  }
  .column {
    width: 2.2em;
  }
  .column::before {
    counter-increment: column;
    content: counter(column);
    display: block;
    font-size: 0.85em;
    text-align: center;
  }
  .card {
    box-sizing: border-box;
    border: 1px solid;
    border-radius: 0.25em;
    font-weight: 700;
    text-align: center;
  }
  /* The cards of a long row grow narrower, so that none is cut off. */
  .row .card {
    flex: 0 1 2.2em;
    line-height: 2.6;
  }
  .row .card:first-of-type,
  .column .card:last-of-type {
    border-width: 3px;
    line-height: 2.3;
  }
`;
