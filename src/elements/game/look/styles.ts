import { css } from 'lit';
import { barStyles } from './bar-styles.js';
import { cardStyles } from './card-styles.js';
import { footStyles } from './foot-styles.js';
import { helpStyles } from './help-styles.js';
import { theme } from './theme.js';
import { viewStyles } from './view-styles.js';

/** How a game takes its box from the page, and shares it out: the bar, the board and the line under it. */
const boxStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host([popover]:not(:popover-open)) {
    display: none;
  }
  /* Never drawn, but read by a script: whether the height is auto, and whether the browser darkens light pages. */
  :host::after {
    height: inherit;
    color-scheme: light;
    color: Canvas;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }

  /* Inherits from the page only what is named here. All bold text has one weight, and most text in the usual box is
     0.82em or 0.9em, because each further font that the browser must prepare delays the first paint. */
  .frame {
    all: initial;
    --_topcard-em: clamp(16px, 1rem, 32px);
    --_topcard-widest: max(34 * var(--_topcard-em), 6 * var(--topcard-card-width, 0px));
    --_topcard-least: 20;
    --_topcard-usual: 28.5;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(180px, var(--_topcard-widest));
    justify-content: center;
    height: 100%;
    max-height: inherit;
    font: 1px / 1 a;
    font-family: var(--topcard-font);
    color: inherit;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    break-inside: avoid;
  }
  .tall {
    --_topcard-least: 27.5;
    --_topcard-usual: 33;
  }
  .tile {
    --_topcard-usual: 15.625;
  }
  .wide {
    grid-template-columns: minmax(180px, 1fr);
  }
  /* The width that the game asks for. A container cannot ask for itself, and would collapse. */
  .frame::before {
    content: '';
    grid-area: 1 / 1;
    width: var(--_topcard-widest);
    max-width: 100%;
    /* These shadows paint nothing. Their transition tells a script that the page has changed a colour. */
    box-shadow:
      0 0 var(--topcard-text, red),
      0 0 var(--topcard-board, red),
      0 0 var(--topcard-card, red),
      0 0 var(--topcard-card-text, red),
      0 0 var(--topcard-card-red, red),
      0 0 var(--topcard-accent, red),
      0 0 var(--topcard-ok, red),
      0 0 var(--topcard-warning, red);
    transition:
      box-shadow 1ms,
      color 1ms;
  }
  .frame > .cell {
    --_topcard-unit: 1em;
    font-size: var(--_topcard-em);
    line-height: 1.25;
  }
  /* An em knows nothing of a reader's minimum font size or line spacing, but the height of a line does. A line of the
     frame is as tall as that minimum, which the game's smallest text, at 0.75em, must reach. */
  @supports (height: 1lh) {
    .frame {
      --_topcard-em: clamp(16px, max(1rem, 1lh / 0.75), 32px);
    }
    .frame > .cell {
      --_topcard-unit: 0.8lh;
    }
  }
  /* The cell asks for the height, and then takes whatever the page gives. A grid ignores percentages while it measures,
     so a cell with no height of its own would have the whole game styled and laid out at a height of 0 first. */
  .frame:not(.empty) > .cell {
    height: calc(var(--_topcard-usual) * var(--_topcard-unit));
    min-height: 100%;
    max-height: 100%;
  }
  .frame.outermost > .cell {
    height: clamp(var(--_topcard-least) * var(--_topcard-unit), 100svh - 1em, var(--_topcard-usual) * var(--_topcard-unit));
  }
  /* A grid lays an item out at several sizes, and a container restyles all that it holds at each. So each container
     lies over an empty cell. Placed on the grid area itself, WebKit loses its position. */
  .cell {
    grid-area: 1 / 1;
    position: relative;
  }
  .table > .cell {
    grid-area: board;
    /* No mark on a card shows through what opens over the board. */
    isolation: isolate;
  }
  .game,
  .board {
    container-type: size;
    contain: layout;
    position: absolute;
    inset: 0;
  }
  .game {
    border-radius: calc(2 * var(--_topcard-card-radius));
    background: var(--_topcard-board);
    color: var(--_topcard-text);
    line-height: 1.2;
    overflow-wrap: anywhere;
    touch-action: manipulation;
    -webkit-tap-highlight-color: #0000;
    -webkit-text-size-adjust: 100%;
  }
  /* A browser that darkens pages has already chosen the dark palette, and would go on to invert half of it. */
  .darkened .game > * {
    color-scheme: only light;
  }
  /* One that reports a light scheme meanwhile allows no way out. It inverts pale grounds and all but pale text, so
     whatever the theme, it is given dark grounds and pale text, which it leaves alone. */
  @media screen and (prefers-color-scheme: light) {
    .darkened .game {
      --_topcard-board: #172a45;
      --_topcard-ground: #172a45;
      --_topcard-card: #34486e;
      --_topcard-text: #fff;
      --_topcard-black: #fff;
      --_topcard-red: #ffb8b8;
      --_topcard-accent: #b5d0ff;
      --_topcard-ok: #9fe8bb;
      --_topcard-warning: #ffc0a8;
      --_topcard-accent-fill: #2b62c9;
      --_topcard-ok-fill: #17693f;
      --_topcard-warning-fill: #a8350f;
      --_topcard-line: #6b7a94;
      --_topcard-wash: #8882;
    }
  }
  .darkened .table {
    border-radius: inherit;
    background: var(--_topcard-board);
  }
  /* An error with no round takes only the room that it needs. */
  .empty .game {
    container-type: inline-size;
    position: relative;
  }

  .game > * {
    --_topcard-margin: clamp(6px, 6cqw - 11px, 1em);
    --_topcard-padding: min(var(--_topcard-margin), 1.5cqh) var(--_topcard-margin);
    /* The text grows only in a box that is wider than the usual one. */
    font-size: max(1em, min(100cqw / 34, 3.2cqh));
  }
  .table {
    position: relative;
    display: grid;
    grid-template:
      'error error' auto
      'first controls' auto
      'second second' auto
      'remark remark' auto
      'board board' minmax(0, 1fr)
      'foot foot' auto / 1fr auto;
    height: 100%;
    padding: var(--_topcard-padding);
  }
  /* The line under the board lies on a band, which runs out to the game's edges. */
  .banded .table::before {
    content: '';
    position: absolute;
    grid-row-start: foot;
    inset: 0.2em 0 0;
    border-radius: 0 0 calc(2 * var(--_topcard-card-radius)) calc(2 * var(--_topcard-card-radius));
    background: var(--_topcard-wash);
  }
  .over .table {
    padding-bottom: min(var(--_topcard-margin), 2.5cqh);
    /* A sheet that would leave the board less than this scrolls instead. */
    grid-template-rows: auto auto auto auto minmax(var(--_topcard-least-board, 23%), 1fr) minmax(0, auto);
  }
  /* Once a deal is done, its ending matters more than its cards. */
  .done {
    --_topcard-least-board: 0px;
  }
  /* A board that is too short for its cards is left blank. It is not hidden, because it may have the focus. */
  @container (height < 80px) {
    .done .board:not(.won) > * {
      opacity: 0;
    }
  }
  @container (height < 45px) {
    .done .board > * {
      opacity: 0;
    }
  }
  /* Enlarged text in a narrow box. */
  @container (width < 17em) {
    .game .table {
      grid-template:
        'error' auto
        'controls' auto
        'first' auto
        'second' auto
        'remark' auto
        'board' minmax(20%, 1fr)
        'foot' minmax(0, auto) / 100%;
    }
    .over .masthead,
    .over .tally .meter,
    .ending .verdict .icon {
      display: none;
    }
    .sheet.ending .verdict {
      padding: 0;
      line-height: 1.1;
    }
  }
  /* A box that is wide and short has its sheet beside the board. */
  @container (width >= 33em) and (aspect-ratio > 3 / 2) {
    .over .table {
      grid-template:
        'error error error' auto
        'first controls controls' auto
        'second second second' auto
        'remark remark remark' auto
        'board board foot' minmax(0, 1fr) / 1fr auto min(46%, 19em);
    }
    .over .foot .sheet {
      --_topcard-gap: min(2.4cqh, 0.8em);
      font-size: clamp(1em, 1.8cqw, 1.15em);
      align-self: center;
      width: auto;
      max-height: 100%;
      margin: 0;
      margin-inline-start: 0.8em;
    }
    .over .stepper .note {
      min-height: 6.2em;
    }
  }
  /* A tile's board is laid out larger and scaled down, so that its smallest ranks and gaps stay in proportion. */
  .thumb {
    position: absolute;
    inset: 0;
    overflow: hidden;
    font-size: var(--_topcard-em);
  }
  .thumb .board {
    inset: -30%;
    scale: 0.625;
  }
  .board {
    /* Nothing transitions: the glide reads its duration from here. */
    transition: none var(--_topcard-motion);
    -webkit-user-select: none;
    user-select: none;
  }

  /* What lies over the board or the cards. */
  .panel,
  .help-page,
  .menu > div,
  .sheet,
  .tag > span {
    border: 1px solid var(--_topcard-line);
    background: var(--_topcard-opaque);
  }
  .panel,
  .help-page {
    position: absolute;
    z-index: 7;
    inset: 0;
    padding: var(--_topcard-padding);
    overflow: auto;
    border-color: #0000;
    background: linear-gradient(var(--_topcard-board) 0 0) var(--_topcard-page) border-box;
    border-radius: calc(2 * var(--_topcard-card-radius));
  }
  .main,
  .menu[open] > summary,
  .tag.accent > span {
    background-color: var(--_topcard-accent-fill);
    background-image: none;
    color: var(--_topcard-on-accent);
  }
  .tag.ok > span,
  .verdict .icon {
    background: var(--_topcard-ok-fill);
    color: var(--_topcard-on-ok);
  }
  .tag.warning > span,
  .verdict.lost .icon,
  .mistaken .card.marked::after,
  .error {
    background: var(--_topcard-warning-fill);
    color: var(--_topcard-on-warning);
  }

  p,
  dd {
    unicode-bidi: plaintext;
  }
  :focus {
    outline: none;
  }
  :focus-visible,
  .frame:not([data-pointer]) .board :focus,
  .frame:not([data-pointer]) .board:focus-within .cursor {
    outline: 3px solid var(--_topcard-accent);
    outline-offset: -1px;
    /* A second ring, for a button that is filled with the accent. */
    box-shadow: 0 0 0 3px var(--_topcard-text);
  }
  .pill:focus-visible {
    outline-offset: -3px;
    box-shadow: none;
  }
  .frame[data-pointer] .board :focus,
  .frame .game .board .passed-over:focus,
  .frame .game.over .board :focus {
    outline: none;
    box-shadow: none;
  }
  /* Once there is no move to make, the focus is the whole board's, and not that of a place which may be empty. */
  .frame:not([data-pointer]) .over .board:focus-within {
    border-radius: var(--_topcard-tray-radius);
    outline: 2px solid var(--_topcard-accent);
    outline-offset: 1px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media print {
    .frame .game {
      --_topcard-board: #fff;
      --_topcard-text: #000;
      --_topcard-card: #fff;
      --_topcard-shaded: #fff;
      --_topcard-black: #000;
      --_topcard-red: #000;
      --_topcard-accent: #000;
      --_topcard-ok: #000;
      --_topcard-warning: #000;
      --_topcard-accent-fill: #000;
      --_topcard-ok-fill: #000;
      --_topcard-warning-fill: #000;
      --_topcard-on-accent: #fff;
      --_topcard-on-ok: #fff;
      --_topcard-on-warning: #fff;
      --_topcard-wash: #fff;
      --_topcard-raised: #fff;
      print-color-adjust: exact;
    }
    .frame :is(.controls, .meter, .tag, .line, .panel, .question) {
      visibility: hidden;
    }
    .game * {
      outline: none !important;
      box-shadow: none !important;
    }
    .frame .spot:not(.open) {
      border-color: var(--_topcard-edge);
    }
    .frame .game .remark {
      display: block;
      max-height: none;
    }
    .frame .goal {
      display: block;
      visibility: visible;
    }
  }
`;

export const sharedStyles = [theme, barStyles, footStyles, cardStyles, helpStyles, boxStyles, viewStyles];
