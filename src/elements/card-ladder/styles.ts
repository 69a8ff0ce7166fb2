import { css } from 'lit';
import { sharedStyles } from '../game/look/styles.js';

const boardStyles = css`
  .board {
    --_topcard-width: min(var(--topcard-card-width, 4.4em), 20cqi - 8px);
    display: flex;
    justify-content: space-evenly;
  }
  .column {
    padding: 0 4px 4px;
    border-radius: calc(var(--_topcard-radius) * 1.5);
  }
  .column p {
    font-size: max(11px, 0.68em);
    line-height: 2;
    text-align: center;
  }
  /* The cursor while the focus is elsewhere. */
  .playing .column[tabindex='0']:not(:focus) {
    outline: 1px solid var(--_topcard-accent);
    outline-offset: -1px;
  }

  .playing .top {
    cursor: grab;
    /* Sideways is a drag; up and down still scroll the page. */
    touch-action: pan-y pinch-zoom;
  }
  .lifted .top {
    z-index: 2;
    translate: 0 calc(var(--_topcard-place) * var(--_topcard-step) + 0.3em);
    outline: 3px solid var(--_topcard-accent);
    outline-offset: -1px;
    box-shadow: 0 6px 12px #0006;
  }
  .tag span {
    max-width: calc(20cqi - 1px);
  }
  .lifted .tag {
    padding-top: 0.55em;
  }
  .takes .top {
    outline: 3px dashed var(--_topcard-ok);
  }
`;

export const styles = [...sharedStyles, boardStyles];
