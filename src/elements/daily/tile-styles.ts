import { css } from 'lit';
import { levelStyles } from './styles.js';

/** For `view="tile"`, which is drawn in the game's shadow root. */
export const tileStyles = css`
  ${levelStyles}
  .d-tile {
    display: grid;
    grid-template: 'picture' minmax(0, 1fr) 'head' auto 'foot' auto / minmax(0, 1fr);
    gap: 0.5em 0.7em;
    height: 100%;
    padding: clamp(0.6em, 5cqh, 1.1em) clamp(0.7em, 4.5cqw, 1.1em);
    overflow: hidden;
    border: 1px solid var(--_topcard-line);
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }
  .d-tile:hover [part~='tile-name'] {
    text-decoration: underline;
  }
  .d-picture {
    grid-area: picture;
    position: relative;
  }
  .d-head,
  .d-foot,
  .d-head span,
  .d-foot span {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.4em;
  }
  .d-head {
    grid-area: head;
    flex-wrap: wrap;
    align-content: start;
    min-height: 0;
    overflow: hidden;
  }
  .d-head b {
    font-size: clamp(1.1em, 7.5cqh, 1.4em);
  }
  .d-head :is(span, p) {
    font-size: 0.82em;
  }
  .d-head p {
    width: 100%;
  }
  .d-foot {
    grid-area: foot;
    font-size: 0.9em;
    font-weight: 700;
  }
  .d-foot .d-action {
    justify-content: center;
    min-width: 6em;
    min-height: 2.5em;
    padding: 0 1em;
    border: 1px solid var(--_topcard-line);
    border-radius: calc(4 * var(--_topcard-radius));
  }
  @container (aspect-ratio > 3 / 2) {
    .d-tile {
      grid-template: 'head picture' minmax(0, 1fr) 'foot foot' auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .d-head b {
      width: 100%;
    }
  }
`;
