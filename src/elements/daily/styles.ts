import { css } from 'lit';
import { panelStyles } from '../wrapper/panel.js';

/** For the ending and the calendar, which are drawn in the game's shadow root. */
export const styles = css`
  ${panelStyles}
  .d-ending > button {
    position: absolute;
    inset-block-start: 0.1em;
    inset-inline-end: 0.1em;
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
  .d-transfer {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    gap: 0.4em;
    padding: 0.3em;
    overflow: auto;
    font-size: 0.875em;
  }
  .d-transfer :is(label, p) {
    grid-column: 1 / -1;
  }
  .d-transfer p {
    font-weight: 700;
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
  .d-month .d-under-way {
    border: 2px dashed var(--_topcard-ok);
  }
  .d-month .d-unsolved {
    color: var(--_topcard-warning);
    text-decoration: line-through;
  }
`;
