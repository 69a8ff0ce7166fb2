import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '~/progress/days';
import { sayDay, today } from '../shared/days.js';
import { say } from '../shared/say.js';
import type { GameArea } from './area.js';
import { modeOf } from './choices.js';
import { kindChooser, modeSwitch, solutionSwitch } from './chooser.js';
import { nextLink } from './next.js';
import { refusalView } from './refusal.js';
import { shareButton } from './share.js';
import { unfinished } from './unfinished.js';
import { streakBadge, week } from './week.js';

function dealName({ round, day }: GameArea): string {
  if (!round) return '';
  if (!day) return round.seed ? say('seededDeal', { seed: round.seed }) : say('setDeal');
  const date = sayDay(day, { day: 'numeric', month: 'long' });
  if (day === today()) return say('todaysDeal', { date });
  return day === addDays(today(), -1) ? say('yesterdaysDeal', { date }) : say('datedDeal', { date: sayDay(day) });
}

function controls(area: GameArea): TemplateResult | typeof nothing {
  const { table, round } = area;
  if (!table || !round) return nothing;
  return html`${modeOf(area) === 'practice' ? html`<p class="note">${say('practiceText')}</p>` : nothing}
  ${table.daily ? week(area, table.daily) : nothing} ${kindChooser(area, round)}
  ${table.daily ? nextLink(area) : solutionSwitch(area)} ${shareButton(table, round)}`;
}

export function areaView(area: GameArea): TemplateResult {
  const { table, round } = area;
  return html`<p class="deal-name" role="status" .textContent=${dealName(area)}></p>
    ${streakBadge(area)}
    <div class="table">${table && (round || table.daily) ? table.element : refusalView(area)}</div>
    ${modeSwitch(area)}
    <div class="side">
      ${controls(area)} ${unfinished(area)}
      <a class="to-rules" href="#rules">${say('rules')}</a>
    </div>`;
}
