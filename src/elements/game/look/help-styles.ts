import { css } from 'lit';

/** "How to play", which covers the whole game but for its own button. */
export const helpStyles = css`
  .help[open] > summary {
    position: relative;
    z-index: 8;
  }
  .help-page {
    display: grid;
    grid-template: minmax(max(44px, 2.5em), auto) minmax(0, 1fr) auto / 100%;
    align-items: center;
    gap: 0.3em;
  }
  .heading {
    font-weight: 700;
  }
  .help-page > .heading {
    padding-inline: 0.3em 3em;
    font-size: 1.1em;
  }
  .help-text {
    display: grid;
    align-content: start;
    gap: 0.7em;
    height: 100%;
    padding: 0 0.4em 1.5em;
    overflow: auto;
    font-size: clamp(0.75em, 4cqw, 0.9em);
    line-height: 1.3;
    /* The text fades at the foot, to show that there is more of it. */
    -webkit-mask: linear-gradient(0deg, #0000, #000 1.2em);
    mask: linear-gradient(0deg, #0000, #000 1.2em);
  }
  .pictures,
  .pictures > div {
    display: grid;
    align-items: center;
    gap: 0.5em 0.9em;
  }
  .pictures > div {
    grid-template-columns: 44% 1fr;
  }
  .picture {
    --_topcard-width: clamp(24px, min(10cqw, 8.6cqh), 3.4em);
    --_topcard-height: calc(var(--_topcard-width) * 1.38);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-height: calc(var(--_topcard-height) * 1.45);
    padding: 0 5px;
    border-radius: var(--_topcard-tray-radius);
    background: var(--_topcard-wash);
  }
  .picture > div {
    flex-shrink: 1;
    min-width: 0;
  }
  .picture .good {
    color: var(--_topcard-ok);
  }
  .picture .bad {
    color: var(--_topcard-warning);
  }
  .picture .icon {
    display: block;
    stroke-width: 3;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: 0.2em 1em;
  }
  dt {
    font-weight: 700;
  }
  @container (width < 17em) {
    .pictures > div,
    .help-page .help-foot {
      display: grid;
      grid-template-columns: 100%;
    }
  }
  @container (width > 30em) {
    .pictures {
      grid-template-columns: repeat(3, 1fr);
    }
    .pictures > div {
      grid-template-columns: 100%;
      align-self: start;
    }
    .picture {
      --_topcard-width: min(8cqw, 11cqh, 3.4em);
    }
  }
`;
