// The chart of wins by try, and the button that opens it.
import { html, type TemplateResult } from 'lit';
import { readDaily } from '../../storage/daily-summary.js';
import { icon } from '../game/look/icons.js';
import { wrapperWords } from '../wrapper/messages.js';
import { panel } from '../wrapper/panel.js';
import { dailyWords } from './messages.js';
import type { DailyProps } from './props.js';
import { statsIn } from './result.js';

export const CHART = 'M6 20v-7m6 7V4m6 16V9';
const FIGURES = ['streak', 'bestStreak', 'solved', 'atPar'] as const;

export function figures({ snapshot }: DailyProps): TemplateResult {
  const say = dailyWords(snapshot.settings.game);
  const stats = statsIn(snapshot);
  return html`<dl part="stats" class="d-stats">
    ${FIGURES.map((name) => html`<div><dt .textContent=${say[name]()}></dt><dd .textContent=${stats[name]}></dd></div>`)}
  </dl>`;
}

export function chartButton({ snapshot, ui, actions }: DailyProps, classes: string, tabIndex = 0): TemplateResult {
  const { settings, store, state } = snapshot;
  const label = dailyWords(settings.game).winsByTry();
  const open = (): void => actions.show({ ...ui, winsByTry: readDaily(store, settings.name, state.today).winsByTry });
  return html`<button part="button wins" class=${classes} tabindex=${tabIndex} aria-label=${label} title=${label} @click=${open}>${icon(CHART)}</button>`;
}

/** It has a bar for each try that the daily allows, and for any later one on which a day was once won. */
export function chart(props: DailyProps, wins: readonly number[]): TemplateResult {
  const { snapshot, ui, actions } = props;
  const { game, limit } = snapshot.settings;
  const [say, shared] = [dailyWords(game), wrapperWords(game)];
  const most = Math.max(1, ...wins);
  const bar = (count: number, index: number): TemplateResult =>
    html`<dt .textContent=${shared.tryNumber({ number: index + 1 }) + (index === wins.length - 1 && limit > wins.length ? '+' : '')}></dt>
      <dd><i .style=${`width:${(100 * count) / most}%`}></i><b .textContent=${count}></b></dd>`;
  const shown = wins.filter((_, index) => index < limit || wins.slice(index).some(Boolean));
  return panel(
    shared,
    say.winsByTry(),
    () => actions.show({ cursor: ui.cursor }),
    html`<div part="chart" class="d-chart" role="document" tabindex="-1" data-autofocus>
      ${figures(props)}
      <dl class="d-wins">${shown.map(bar)}</dl>
    </div>`,
  );
}
