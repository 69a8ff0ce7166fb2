import { css } from 'lit';
import { panelStyles } from '../wrapper/panel-styles.js';

/** The games lie one on another, also those in a `<topcard-settings>`. */
const stacked = css`
  :host {
    grid-area: 1 / 1;
  }
`;

export const hiddenStyles = css`
  :host {
    display: none !important;
  }
`;

/** For the game on show, in whose shadow root the summary is drawn. */
export const styles = css`
  ${stacked}
  ${panelStyles}
  .l-games {
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.3em;
    padding: 0.3em;
    overflow: auto;
    font-size: 0.875em;
  }
  .l-games button {
    flex-wrap: wrap;
    row-gap: 0.15em;
    padding: 0.3em 0.9em;
    /* A row may have two lines, which a pill would cut into. */
    border-radius: min(var(--_topcard-radius), 1.4em);
  }
  .l-row {
    display: flex;
    gap: 0.6em;
    width: 100%;
    font-size: 1em;
  }
  .l-games .l-row :first-child {
    flex: 0 1 auto;
    text-align: start;
    word-spacing: 0.2em;
  }
  .l-games span {
    flex: 1;
    font-weight: 400;
    text-align: end;
  }
  .l-games .l-won {
    background: var(--_topcard-ok-fill);
    color: var(--_topcard-on-ok);
  }
  .l-hand-in {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.3em;
    padding: 0.5em 0.3em 0;
    font-size: 0.875em;
  }
  .l-hand-in a {
    padding: 0.5em 0;
    color: inherit;
  }
  .l-hand-in label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.6em;
  }
  /* It clears the work, so it is kept quiet and apart from what a student comes here to do. */
  .l-again {
    flex: none;
    align-self: center;
    margin-top: auto;
    border-color: #0000;
    font-size: 0.875em;
    font-weight: 400;
    text-decoration: underline;
  }
  .l-question {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1em 0.5em;
    padding: 0.5em;
  }
  .l-question p,
  .l-hand-in :is(label, p) {
    grid-column: 1 / -1;
  }
  .l-hand-in p {
    font-size: 0.9em;
  }
  .l-games,
  .l-hand-in,
  .l-question {
    align-self: center;
    width: min(100%, 38em);
  }
  /* In a short box the whole summary scrolls, since a list that scrolled by itself would show hardly a row. */
  @container (height < 25em) {
    .l-games {
      flex: none;
    }
  }
`;

/**
 * For the game that was on show last. It is gone from sight at once, and from the accessibility tree a moment later:
 * Orca passes over a new focus in silence, and stays in browse mode, if the button that had it has already left.
 */
export const leavingStyles = css`
  ${styles}
  :host {
    opacity: 0 !important;
    pointer-events: none !important;
    visibility: hidden !important;
    transition: visibility 0s 0.5s !important;
  }
`;
