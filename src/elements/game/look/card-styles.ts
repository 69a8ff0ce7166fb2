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
    /* The size of the rank. A small card gives it a larger share. */
    --_topcard-corner: max(12px, min(max(var(--_topcard-width) * 0.44, 17px), var(--_topcard-width) * 0.56, var(--_topcard-height) * 0.42));
    display: flex;
    flex-direction: column;
    border-color: var(--_topcard-edge);
    background: var(--_topcard-card);
    /* A hard shadow gives depth. A blurred one would be the slowest thing on the board to paint. */
    box-shadow: 0 2px #0002;
    color: var(--_topcard-black);
  }
  .red {
    color: var(--_topcard-red);
  }
  .card b {
    padding: calc(var(--_topcard-width) * 0.05) 8% 0;
    font-size: var(--_topcard-corner);
    line-height: 1;
    letter-spacing: -0.06em;
    text-align: start;
    white-space: nowrap;
    /* Forced colours would put a plate behind the rank, over the card's edge. */
    forced-color-adjust: preserve-parent-color;
  }
  .pip {
    position: absolute;
    inset-block-start: calc(var(--_topcard-width) * 0.05);
    inset-inline-end: 8%;
    /* A card under 36 px wide has room for only the large suit. */
    width: clamp(0px, (var(--_topcard-width) - 36px) * 99, var(--_topcard-corner) * 0.54);
    height: var(--_topcard-corner);
    fill: currentColor;
  }
  .suit {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    padding: min(4%, var(--_topcard-height) * 0.02) 20% min(16%, var(--_topcard-height) * 0.08);
    fill: currentColor;
  }

  /* A covered card is flat and shaded, and has only a smaller rank and suit, in the strip that shows. */
  .covered {
    --_topcard-corner: clamp(12px, var(--_topcard-step) * 0.8, max(var(--_topcard-width) * 0.35, 14px));
    --_topcard-inset: clamp(-1px, (var(--_topcard-step) - var(--_topcard-corner)) / 2 - 1px, var(--_topcard-width) * 0.08);
    background-color: var(--_topcard-shaded);
    box-shadow: none;
  }
  /* These are placed by translation, so that a column which tightens makes no layout shift. */
  .covered b {
    padding-block: 0;
    translate: 0 var(--_topcard-inset);
  }
  .covered .pip {
    inset-block: auto;
    width: 23%;
    padding-block: calc(var(--_topcard-corner) * 0.17);
    translate: 0 var(--_topcard-inset);
  }
  .lower {
    justify-content: end;
  }
  .card.lower > * {
    translate: 0 calc(-1 * var(--_topcard-inset));
  }
  /* In a sideways fan the small suit goes under the rank, where the next card leaves it whole. */
  .side {
    --_topcard-corner: clamp(12px, var(--_topcard-step) * 0.68, max(var(--_topcard-width) * 0.4, 15px));
  }
  .side b {
    padding-inline: min(8%, var(--_topcard-step) * 0.08);
  }
  .side .pip {
    inset: auto;
    width: calc(var(--_topcard-corner) * 0.7);
    margin-block-start: calc(var(--_topcard-corner) + var(--_topcard-width) * 0.03);
    margin-inline: min(8%, var(--_topcard-step) * 0.08);
  }

  [data-grip] {
    cursor: grab;
    touch-action: pinch-zoom;
  }
  .playing [role='button'] {
    cursor: pointer;
  }
  /* What is about to glide has a transform already. Gaining and losing one would each cost a layout. */
  .moved,
  [data-slides] {
    transform: translate(0);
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
