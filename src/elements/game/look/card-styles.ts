import { css } from 'lit';

/** Cards and their tags. A board sets their `width` and `height`. */
export const cardStyles = css`
  .card,
  .spot {
    position: relative;
    flex: none;
    width: var(--_topcard-width);
    height: var(--_topcard-height);
    border: 1px solid #0000;
    /* However round the buttons are, a small card keeps its shape. */
    border-radius: var(--topcard-card-radius, min(var(--_topcard-card-radius), var(--_topcard-width) / 4));
  }
  .card {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    border-color: var(--_topcard-edge);
    /* A thicker foot gives depth. A blurred shadow would be the slowest thing on the board to paint. */
    border-bottom-width: 2px;
    background: var(--_topcard-card);
    color: var(--_topcard-black);
  }
  .red {
    color: var(--_topcard-red);
  }
  .card b {
    width: 100%;
    font-size: max(12px, min(var(--_topcard-width) * 0.6, var(--_topcard-height) * 0.46));
    line-height: 1;
    letter-spacing: -0.05em;
    text-align: center;
    white-space: nowrap;
  }
  .suit {
    width: min(var(--_topcard-width) * 0.4, var(--_topcard-height) * 0.2);
    margin-top: calc(var(--_topcard-height) * 0.04);
    fill: currentColor;
  }
  [data-grip] {
    cursor: grab;
    touch-action: pinch-zoom;
  }
  .playing [role='button'] {
    cursor: pointer;
  }
  /* The card that has just moved glides over the others. */
  .card.moved {
    z-index: 2;
  }

  /* Each mark has a hairline in the text's colour, for a colour that is close to the board's. */
  .marked,
  .cause,
  .lifted .top,
  .takes .top,
  .target {
    outline: 3px solid var(--_topcard-accent);
    outline-offset: -1px;
    box-shadow: 0 0 0 2.5px var(--_topcard-text);
  }
  .takes .top,
  .target {
    outline: 3px dashed var(--_topcard-ok);
    box-shadow: none;
  }
  .cause,
  .mistaken :is(.marked, .target) {
    outline-color: var(--_topcard-warning);
    box-shadow: none;
  }
  /* A mistake also carries a cross, so that it is not told from advice by its colour alone. */
  .mistaken .card.marked::after {
    content: '✕';
    position: absolute;
    inset-block-start: -0.65em;
    inset-inline-end: -0.6em;
    width: 1.4em;
    border-radius: 50%;
    font-size: max(10px, var(--_topcard-width) * 0.2);
    font-weight: 700;
    line-height: 1.4;
    text-align: center;
  }

  /* A tag hangs over the foot of a card. */
  .tag {
    position: absolute;
    z-index: 3;
    inset: var(--_topcard-height) 0 auto;
    display: flex;
    align-items: center;
    height: 0;
  }
  .tag > span {
    flex: none;
    margin-inline: auto;
    padding: 0.1em 0.45em;
    border-radius: calc(2 * var(--_topcard-card-radius));
    font-size: clamp(11px, var(--_topcard-width) * 0.19, 0.85em);
    font-weight: 700;
    text-align: center;
    /* A tag of more than two lines grows downwards, away from the rank. */
    translate: 0 max(0px, 50% - 1.3em);
  }

  .board.won .card {
    animation: cheer calc(2.5 * var(--_topcard-motion)) calc(var(--_topcard-motion) * (1 + var(--_topcard-place) / 4));
  }
  @keyframes cheer {
    40% {
      scale: 1.14;
      rotate: -7deg;
    }
  }
`;
