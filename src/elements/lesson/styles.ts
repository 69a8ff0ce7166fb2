import { css } from 'lit';
import { panelStyles } from '../wrapper/panel.js';

/** For a game that is not on show. It keeps its box, so the lesson is always as tall as its tallest game. */
export const hiddenStyles = css`
  :host {
    grid-area: 1 / 1;
    visibility: hidden !important;
  }
`;

/** For the game on show, in whose shadow root the summary is drawn. */
export const styles = css`
  ${panelStyles}
  :host {
    grid-area: 1 / 1;
  }
  .strip {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3em;
  }
  .strip p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part='summary'],
  [part='previous'] {
    order: -1;
  }
  :is([part='next'], [part='previous']):dir(rtl) svg {
    scale: -1 1;
  }
  .l-games {
    flex: 1;
    display: grid;
    align-content: start;
    gap: 0.3em;
    padding: 0.3em;
    overflow: auto;
  }
  .l-games span {
    flex: 1;
    font-weight: 400;
    text-align: start;
  }
  .l-games b {
    min-width: 2ch;
  }
  .l-games .won {
    background: var(--_topcard-ok);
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
  .l-hand-in p {
    grid-column: 1 / -1;
  }
`;
