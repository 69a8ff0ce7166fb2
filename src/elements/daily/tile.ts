// `view="tile"`: a teaser for a front page, which is one link to the page that has the puzzle.
import { css, html, nothing, type TemplateResult } from 'lit';
import { isDone, isUnfinished, stateOf } from '../../progress/daily-records.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { Instructions } from '../game/wrapper.js';
import { ALL_PLAY } from '../wrapper/tries.js';
import { levelBars, sayLevel } from './levels.js';
import { dailyWords } from './messages.js';
import { statsIn, titleOf } from './result.js';
import type { DailySnapshot } from './snapshot.js';
import { levelStyles } from './styles.js';

const FLAME = 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z';

const styles = css`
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

function tile(snapshot: DailySnapshot, picture: TemplateResult): TemplateResult {
  const { settings, state, fresh } = snapshot;
  const { day, records } = state;
  const { game, isWeekly, tileLink } = settings;
  const { note } = game.settings;
  const say = dailyWords(game);
  const level = fresh?.level;
  const { streak } = statsIn(snapshot);
  const isOver = isDone(records, day);
  const isSolved = isOver && (records.days[day]?.done ?? stateOf(records, day)) === 'solved';
  const action = isSolved
    ? say.tileSolved
    : isOver
      ? say.tileUnsolved
      : isUnfinished(records, day)
        ? say.tileContinue
        : say.play;
  return html`<a part="tile" class="d-tile" href=${tileLink!}>
    <div part="tile-picture" class="d-picture" aria-hidden="true">${picture}</div>
    <div class="d-head">
      <b part="tile-name" .textContent=${titleOf(settings)}></b>
      ${level ? html`<span part="tile-level">${isWeekly ? levelBars(level) : nothing}<bdi .textContent=${sayLevel(settings, level)}></bdi></span>` : nothing}
      ${note ? html`<p part="tile-note" .textContent=${note}></p>` : nothing}
    </div>
    <div class="d-foot">
      <span part="tile-action" class=${isOver ? 'd-action' : 'd-action main'}>${isSolved ? icon(ICONS.won) : nothing}<bdi .textContent=${action()}></bdi></span>
      ${streak ? html`<span part="tile-streak">${icon(FLAME)}<bdi .textContent=${`${say.streak()} ${streak}`}></bdi></span>` : nothing}
    </div>
  </a>`;
}

export const tileInstructions = (snapshot: DailySnapshot): Instructions => ({
  settings: { ...snapshot.settings.overrides, seed: snapshot.state.day },
  round: snapshot.fresh,
  refuses: ALL_PLAY,
  tile: (picture) => tile(snapshot, picture),
  styles,
});
