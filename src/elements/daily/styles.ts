import { css } from 'lit';
import { panelStyles } from '../wrapper/panel.js';

/** For the ending and the calendar, which are drawn in the game's shadow root. */
export const styles = css`
  ${panelStyles}
  .d-squares,
  .d-squares div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.22em;
  }
  .d-squares {
    flex-direction: column;
  }
  /* The colours of the emoji in the share text, whatever the theme. */
  .d-squares i {
    width: 1em;
    height: 1em;
    border: 1px solid #0000;
    border-radius: 22%;
    background: #999;
  }
  .d-squares .d-shortest {
    background: #2f9e5b;
  }
  .d-squares .d-detour {
    border-radius: 50%;
    background: #e0a81c;
  }
  .d-squares .d-losing {
    background: #d9442e;
    rotate: 45deg;
    scale: 0.85;
  }
  .d-stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    line-height: 1.1;
  }
  .d-stats div {
    display: flex;
    flex: auto;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .d-stats dt {
    font-size: max(11px, 0.85em);
    font-weight: 400;
  }
  .d-stats dd {
    font-size: 1.5em;
    font-weight: 700;
  }
  @container (height < 25em) {
    .d-squares {
      flex-direction: row;
      column-gap: 1.2em;
      font-size: 0.8em;
    }
    .d-stats dd {
      font-size: 1.2em;
    }
  }
  /* The smallest boxes have room for one line, which goes to the streaks. */
  @container (height < 25em) and (width < 33em) {
    .d-stats div {
      flex-direction: row-reverse;
      justify-content: center;
      align-items: baseline;
      gap: 0.4em;
    }
    .d-stats div:nth-child(n + 3) {
      display: none;
    }
  }
  .d-transfer {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    gap: 0.5em;
    align-self: center;
    width: min(100%, 34em);
    padding: 0.3em;
    overflow: auto;
    font-size: 0.875em;
  }
  .d-transfer :is(label, p) {
    grid-column: 1 / -1;
  }
  .d-transfer label ~ label {
    margin-top: 0.6em;
  }
  .d-transfer p {
    font-weight: 700;
  }
  .d-turn {
    display: flex;
  }
  .d-month {
    container-type: size;
    display: grid;
    flex: 1;
    grid-template: auto repeat(6, minmax(0, 1fr)) / repeat(7, minmax(0, 1fr));
    place-items: center;
    align-self: center;
    width: min(100%, 30em);
    max-height: 27em;
  }
  .d-refusal {
    padding-bottom: 0.4em;
    color: var(--_topcard-warning);
    text-align: center;
  }
  .d-month i {
    font-style: normal;
    opacity: 0.4;
  }
  .d-month button {
    flex-direction: column;
    gap: 0;
    /* The smaller of a cell's width and its height, so that a day is round in any box. */
    --_topcard-day: min(100cqw / 7, (100cqh - 1.1em) / 6, 3.25em);
    width: var(--_topcard-day);
    min-width: 0;
    height: var(--_topcard-day);
    min-height: 0;
    padding: 0;
    border: 2px solid #0000;
    border-radius: 50%;
    background: var(--_topcard-wash) padding-box;
  }
  .d-month [aria-current] {
    border-color: var(--_topcard-text);
  }
  .d-month .d-solved {
    background: var(--_topcard-ok-fill) padding-box;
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
