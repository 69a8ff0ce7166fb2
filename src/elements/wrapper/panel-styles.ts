import { css } from 'lit';

/** For `Instructions.styles`. They share the game's shadow root, and its styles for buttons, so their own classes have a prefix. */
export const panelStyles = css`
  .w-panel {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow-wrap: break-word;
  }
  .w-head {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: flex-end;
    align-items: center;
    margin-bottom: 0.2em;
  }
  .w-head b {
    flex: 1;
    padding-inline: 0.3em;
    font-size: clamp(0.9em, 5cqw, 1.1em);
  }
  .w-panel :is(textarea, input) {
    min-width: 0;
    min-height: 44px;
    padding: 0.3em 0.5em;
    border: 1px solid;
    border-radius: min(var(--_topcard-radius), 0.8em);
    background: var(--_topcard-raised);
    color: inherit;
    font: inherit;
    /* A phone zooms in on a field with smaller text. */
    font-size: max(16px, 1em);
    resize: none;
  }
  .w-panel > textarea {
    flex: 1;
  }
`;
