// `view="tile"`: a teaser for a front page, which is one link to the page that has the puzzle.
import { html, nothing, type TemplateResult } from 'lit';
import { isDone, isUnfinished, stateOf } from '../../progress/daily-records.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { Instructions } from '../game/wrapper.js';
import { ALL_PLAY } from '../wrapper/tries.js';
import { levelBars, sayLevel } from './levels.js';
import { dailyWords } from './messages.js';
import { statsIn, titleOf } from './result.js';
import type { DailySnapshot } from './snapshot.js';
import { tileStyles } from './tile-styles.js';

const FLAME = 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z';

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
  styles: tileStyles,
});
