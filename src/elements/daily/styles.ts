import { css } from 'lit';
import { panelStyles } from '../wrapper/panel.js';

/** For the ending and the calendar, which are drawn in the game's shadow root. */
export const styles = css`
  ${panelStyles}
  /* Where there is room, the cards keep clear of the figures too. */
  @container (height > 25em) {
    .table:has(.d-ending dl) {
      --_topcard-cover: 8.5em;
    }
  }
  .d-ending {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
  }
  .d-ending .round ~ * {
    grid-column: 1 / -1;
  }
  .d-ending dl {
    display: flex;
    gap: 0.3em;
    margin: 0.2em 0;
  }
  .d-ending dl div {
    display: flex;
    flex: auto;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .d-ending dt {
    font-weight: 400;
  }
  .d-ending dd {
    font-size: 1.5em;
    font-weight: 700;
  }
  /* No icon says "today", so in the bar this button keeps its word. */
  [part='today'] .icon {
    display: none;
  }
  [part='today'] .unseen {
    all: unset;
    font-size: 0.7em;
    white-space: nowrap;
  }
  .d-turn {
    display: flex;
  }
  .d-turn:dir(rtl) svg {
    scale: -1 1;
  }
  .d-month {
    display: grid;
    flex: 1;
    grid-template: auto repeat(6, minmax(0, 1fr)) / repeat(7, minmax(0, 1fr));
    place-items: center;
    min-height: 0;
  }
  .d-month i {
    font-style: normal;
    opacity: 0.4;
  }
  .d-month button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    min-width: 0;
    max-width: 3.25em;
    height: 100%;
    min-height: 0;
    max-height: 3.25em;
    padding: 0;
    border: 2px solid #0000;
    border-radius: 2em;
    background: var(--_topcard-wash) padding-box;
  }
  .d-month [aria-current] {
    border-color: var(--_topcard-text);
  }
  .d-month .d-solved {
    background: var(--_topcard-ok) padding-box;
    color: var(--_topcard-on-ok);
  }
  .d-month .d-solved::after {
    content: '✓';
    font-size: 0.7em;
    line-height: 0.7;
  }
  .d-month .d-unsolved {
    color: var(--_topcard-warning);
    text-decoration: line-through;
  }
`;
