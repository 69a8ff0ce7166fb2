import { css } from 'lit';

/** The help's pictures, and a tile's, which has only the first cards of the row. */
export const pictureStyles = css`
  .thumb .trays {
    --_topcard-large: 42cqh;
    --_topcard-lead: 30cqh;
    --_topcard-push: 22cqh;
    --_topcard-column: 36cqh;
    --_topcard-lines: 1;
  }
  .thumb .trays > * {
    --_topcard-heading: 0px;
  }
  .thumb .rest {
    --_topcard-width: 25cqh;
    --_topcard-height: 35cqh;
    flex: 1;
    grid-template-columns: repeat(auto-fill, var(--_topcard-width));
    overflow: hidden;
  }

  /* Three cards and a symbol lie side by side. */
  .picture {
    --_topcard-width: clamp(23px, 8.6cqw, 2.3em);
  }
  .model {
    --_topcard-lead: calc(var(--_topcard-width) - 6px);
    --_topcard-step: max(13px, var(--_topcard-width) * 0.4);
    display: flex;
    flex-direction: column;
    align-items: center;
    height: calc(var(--_topcard-width) * 2.3);
    margin-top: 5px;
  }
  .picture .slim {
    --_topcard-width: clamp(19px, 6.4cqw, 26px);
    --_topcard-height: calc(var(--_topcard-width) * 1.5);
    margin-inline: 1px;
    outline-width: 2px;
  }
  .passed {
    translate: 0 18%;
    background-color: var(--_topcard-shaded);
  }
`;
