import { css } from 'lit';
import { cardStyles } from './card-styles.js';
import { theme } from './theme.js';

/** The frame round a board: the goal, the counters, the note, the controls and the help. */
const frameStyles = css`
  :host {
    display: grid;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host([popover]:not(:popover-open)) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }

  /* Inherits from the page only what is named here. The track gives the game a width of its own to ask
     for, without which a container collapses in a flex row. */
  .frame {
    all: initial;
    display: grid;
    grid-template-columns: minmax(180px, max(34em, 6 * var(--topcard-card-width, 0px)));
    justify-content: center;
    font: clamp(16px, 1rem, 32px) / 1.3 a;
    font-family: var(--topcard-font);
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
  }
  .game {
    container-type: inline-size;
    position: relative;
    isolation: isolate;
    align-content: center;
    padding: 14px clamp(8px, 3%, 20px) 4px;
    border-radius: calc(2 * var(--_topcard-radius));
    background: var(--_topcard-board);
    color: var(--_topcard-text);
    overflow-wrap: anywhere;
    touch-action: manipulation;
    -webkit-tap-highlight-color: #0000;
    -webkit-text-size-adjust: 100%;
  }
  p,
  dd {
    unicode-bidi: plaintext;
  }
  :focus-visible,
  .board :focus {
    outline: 3px solid var(--_topcard-accent);
    outline-offset: 1px;
    /* A second ring, for an accent that is close to the board's colour. */
    box-shadow: 0 0 0 1px var(--_topcard-text);
  }

  .board :focus {
    outline-offset: -4px;
    box-shadow: inset 0 0 0 1px var(--_topcard-text);
  }

  .goal {
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
  }
  .status {
    display: flex;
    margin: 10px 0;
    padding: 6px 0;
    border-block: 1px solid var(--_topcard-line);
  }
  .status p {
    flex: 1;
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    font-size: min(0.78em, 6.1cqi);
    text-align: center;
  }
  .status b {
    font-size: 1.75em;
    line-height: 1.15;
  }

  .board {
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-board);
    /* Everything on the board is measured in this size, which large text raises only while the cards still fit. */
    font-size: min(max(1em, 3.6cqi), 6.1cqi, var(--topcard-card-width, 9em) / 2.7);
    /* Nothing transitions: the glide reads its duration from here. */
    transition: none var(--_topcard-motion);
    -webkit-user-select: none;
    user-select: none;
  }
  .playing [role='button'],
  button,
  summary {
    cursor: pointer;
  }

  /* The note keeps one height. Longer content grows upwards over the board, so the page never jumps. */
  .note {
    position: relative;
    z-index: 4;
    height: 3.75em;
    margin: 6px 0 8px;
    font-size: 0.9em;
    text-align: center;
  }
  .note > * {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    min-height: 100%;
    align-items: center;
  }
  .note slot,
  .stepper {
    border-radius: var(--_topcard-radius);
    background: var(--_topcard-board);
  }
  .note p {
    display: grid;
    align-items: center;
    align-self: stretch;
    padding: 2px 8px;
    border: 1px solid #0000;
    border-radius: var(--_topcard-radius);
    text-wrap: balance;
  }
  .game .warning,
  p.lost {
    background: var(--_topcard-warning);
    color: var(--_topcard-on-warning);
  }
  p.won {
    background: var(--_topcard-ok);
    color: var(--_topcard-on-ok);
    font-size: 1.15em;
  }
  slot p {
    font-weight: 600;
  }
  .error {
    margin-bottom: 10px;
    padding: 10px;
    border: 1px solid #0000;
    border-radius: var(--_topcard-radius);
  }

  .stepper {
    grid-template-columns: 44px 1fr 44px;
  }
  .stepper button {
    display: grid;
    place-items: center;
    padding: 0;
  }
  .stepper button::before {
    content: '';
    padding: 4px;
    border-block-start: 2px solid;
    border-inline-start: 2px solid;
    rotate: -45deg;
  }
  .stepper button:dir(rtl)::before {
    rotate: 45deg;
  }
  .stepper p + button {
    scale: -1 1;
  }
  [aria-disabled='true']::before {
    opacity: 0.3;
  }

  .controls {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5em), 1fr));
    gap: 6px;
    font-size: 0.875em;
  }
  button,
  i {
    min-height: 44px;
    padding: 2px 4px;
    border: 1px solid var(--_topcard-line);
    border-radius: var(--_topcard-radius);
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  i {
    visibility: hidden;
  }
  i::before {
    content: attr(data-label);
  }
  :is(.won, .lost) .controls > :first-child,
  .stepper p + [aria-disabled='false'] {
    background: var(--_topcard-accent);
    color: var(--_topcard-on-accent);
  }
  button:hover,
  [aria-pressed='true'] {
    border-color: var(--_topcard-text);
    background: var(--_topcard-wash);
  }

  details {
    font-size: 0.875em;
  }
  summary {
    padding: 13px 4px;
    border-radius: var(--_topcard-radius);
    font-weight: 600;
  }
  details > p,
  dl {
    margin: 0 4px 12px;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 4px 14px;
  }
  dt {
    font-weight: 600;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

export const sharedStyles = [theme, frameStyles, cardStyles];
