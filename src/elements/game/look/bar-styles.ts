import { css } from 'lit';

/** The title, the counter, the meter, every button, the menu and the page's note. */
export const barStyles = css`
  /* The title and what puzzle this is stand beside the buttons, and the counters and the meter under them. */
  .strip {
    grid-area: first;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 0.6em;
    padding-inline: 2px;
    font-size: 0.75em;
  }
  .masthead {
    width: 100%;
    font-size: clamp(1.3em, 5.4cqw, 1.75em);
    line-height: 1.15;
    letter-spacing: -0.02em;
    overflow-wrap: normal;
    /* It takes the side of the page's text, whichever way its own runs. */
    text-align: -webkit-match-parent;
    text-align: match-parent;
    /* A long name is cut after its second line. */
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    /* The tails of its letters reach below the line. */
    padding-block: 0.2em;
    margin-block: -0.2em;
  }
  .lengthy {
    font-size: clamp(1.1em, 4cqw, 1.6em);
    overflow-wrap: anywhere;
  }
  .level {
    font-weight: 700;
  }
  .tally {
    grid-area: second;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 0.8em;
    margin-bottom: min(0.4em, 2cqh - 4px);
    padding-inline: 2px;
  }
  .status,
  .status > .count,
  .score {
    display: flex;
    align-items: baseline;
    column-gap: 0.7em;
  }
  .status {
    font-size: clamp(0.72em, 3.7cqw, 0.82em);
    overflow-wrap: normal;
    word-break: keep-all;
  }
  .status > .count {
    column-gap: 0.4em;
    font-weight: 700;
  }
  .status > .count > b {
    order: -1;
    min-width: 2ch;
    font-size: 1.7em;
    line-height: 1;
    letter-spacing: -0.03em;
    text-align: center;
  }
  .score {
    flex-wrap: wrap;
  }
  .score b {
    font-weight: inherit;
  }
  /* A short box drops the title, and the counters take its place: the large number, beside its label and par. */
  @container (height < 25em) {
    .masthead,
    .over .remark {
      display: none;
    }
    .strip {
      grid-area: second;
      margin: 0.2em 0;
    }
    .tally {
      grid-area: first;
      flex-flow: column;
      align-items: stretch;
      justify-content: center;
      gap: 2px;
      margin: 0;
    }
    .status {
      display: grid;
      grid-template-columns: auto 1fr;
      column-gap: 0.4em;
    }
    .status > .count {
      display: contents;
    }
    .status > .count > b {
      grid-area: 1 / 1 / 3;
      align-self: center;
      font-size: 2.3em;
    }
    .tally .meter {
      flex: none;
      max-width: 16em;
    }
  }
  /* One that is also wide has room for both. */
  @container (height < 25em) and (width >= 36em) {
    .masthead {
      display: -webkit-box;
    }
    .strip {
      grid-area: first;
      width: 44%;
      margin: 0;
    }
    .tally {
      margin-inline-start: 46%;
    }
  }
  /* In a short box the board comes first. The note scrolls, which half a line shows, and gives way to an ending. */
  .remark {
    grid-area: remark;
    max-height: clamp(1.8em, 100cqh - 24em, 22cqh);
    margin-bottom: min(0.7em, 1.6cqh);
    padding-inline-start: 0.6em;
    overflow: auto;
    border-inline-start: 3px solid var(--_topcard-accent);
    font-size: clamp(0.75em, min(3.8cqw, 3.4cqh), 0.9em);
  }
  /* One cell for each move of the budget. The paler ones are the moves to spare. */
  .meter {
    --_topcard-cells: linear-gradient(90deg, #0000 7%, #000 0 93%, #0000 0) 0 / calc(100% / var(--_topcard-budget));
    flex: 1;
    min-width: 22%;
    position: relative;
    height: 0.4em;
    background: color-mix(in srgb, var(--_topcard-text) 14%, #0000);
    -webkit-mask: var(--_topcard-cells);
    mask: var(--_topcard-cells);
  }
  .meter::before,
  .meter::after {
    content: '';
    position: absolute;
    width: calc(100% * var(--_topcard-left) / var(--_topcard-budget));
    height: 100%;
    background: var(--_topcard-ok);
  }
  .meter::after {
    max-width: calc(100% - 100% * var(--_topcard-par) / var(--_topcard-budget));
    background: color-mix(in srgb, var(--_topcard-board) 55%, #0000);
  }

  .controls {
    display: flex;
    justify-content: flex-end;
    align-items: center;
  }
  /* Buttons that are wider than their estimate go to a second row. The help's stays at the top, where it closes the help. */
  .table > .controls {
    grid-area: controls;
    align-self: start;
    flex-wrap: wrap-reverse;
  }
  /* Until a narrow game is measured it has too many buttons. They are never painted, and must not move the board. */
  @container (width < 33em) {
    .table > .guessed {
      width: 0;
      flex-wrap: nowrap;
      white-space: nowrap;
    }
  }
  button,
  summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: max(44px, 2.5em);
    padding: 0 0.7em;
    border: 1px solid var(--_topcard-line);
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-raised);
    color: inherit;
    font: inherit;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: normal;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  /* The target is the whole box, and the ring is drawn a little inside it. */
  .pill {
    padding: 0 0.6em;
    border: 4px solid #0000;
    background: none padding-box;
    border-radius: calc(4 * var(--_topcard-radius));
    outline: 1px solid var(--_topcard-line);
    outline-offset: -5px;
  }
  .pill span {
    font-size: 0.82em;
  }
  .bare {
    flex: none;
    width: max(44px, 2.5em);
    padding: 0;
  }
  .icon {
    flex: none;
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .mirrored:dir(rtl) {
    scale: -1 1;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  [aria-disabled='true'] > * {
    opacity: 0.4;
  }
  @media (hover: hover) {
    :is(button, summary, .move):not([aria-disabled='true']):hover {
      background-image: linear-gradient(var(--_topcard-wash) 0 0);
    }
  }

  /* It takes the grid's area from the table, the nearest box that is positioned. */
  .menu > div {
    position: absolute;
    z-index: 7;
    grid-area: controls-end / 1 / -1 / -1;
    inset-block-start: 2px;
    inset-inline-end: 2px;
    display: grid;
    min-width: min(12em, 90%);
    max-height: 100%;
    padding: 0.3em;
    overflow: auto;
    border-radius: var(--_topcard-tray-radius);
    box-shadow: 0 4px 16px #0004;
    font-size: 0.9em;
  }
  .menu button {
    justify-content: start;
    gap: 0.8em;
    border-color: #0000;
    text-align: start;
  }
  .menu summary .icon {
    width: 1.05em;
  }
  @container (width < 27em) {
    .pill:not(.bare) {
      padding: 0 0.45em;
    }
    button ~ .menu summary .icon,
    .newcomer .menu summary .icon {
      display: none;
    }
  }
  @container (width < 20em) {
    .pill span {
      font-size: 0.75em;
    }
    .menu summary .icon {
      display: none;
    }
    .newcomer .help > summary > span {
      max-width: 5.4em;
      min-width: min-content;
    }
  }
  /* Forced colours would drop the meter's backgrounds, and draw the clear border that keeps the buttons apart. */
  @media (forced-colors: active) {
    .meter {
      --_topcard-text: CanvasText;
      --_topcard-ok: CanvasText;
      --_topcard-board: Canvas;
      forced-color-adjust: none;
    }
    .pill {
      border-color: Canvas;
      color: ButtonText;
    }
  }
`;
