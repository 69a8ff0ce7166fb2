// What a daily shows under the board once the day is done.
import { html, nothing, type TemplateResult } from 'lit';
import type { DayRecord } from '../../progress/daily-records.js';
import { paragraph } from '../game/view/text.js';
import type { Ending } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { iconButton } from '../wrapper/panel.js';
import { sayVerdict } from '../wrapper/tries.js';
import { dailyWords } from './messages.js';
import type { DailyProps } from './props.js';
import { sayNext, sayScore, statsIn } from './result.js';

const FIGURES = ['streak', 'bestStreak', 'solved', 'atPar'] as const;
const [UP, DOWN] = ['m6 15 6-6 6 6', 'm6 9 6 6 6-6'];

function details({ snapshot }: DailyProps): TemplateResult {
  const say = dailyWords(snapshot.settings.game);
  const stats = statsIn(snapshot);
  return html`<dl part="stats">
      ${FIGURES.map((name) => html`<div><dt .textContent=${say[name]()}></dt><dd .textContent=${stats[name]}></dd></div>`)}
    </dl>
    ${paragraph(snapshot.store.isFailing ? say.streakUnsaved() : sayNext(snapshot))}`;
}

export function ending(props: DailyProps, record: DayRecord): Ending {
  const { snapshot, ui, onward, actions } = props;
  const { game, engine } = snapshot.settings;
  const [say, shared] = [dailyWords(game), wrapperWords(game)];
  const { isFolded } = ui;
  const fold = (): void => actions.show({ isFolded: !isFolded });
  return {
    outcome: {
      won: record.done === 'solved',
      verdict: sayVerdict(shared, record),
      details: sayScore(say, engine, record.round),
    },
    body: html`<div class="d-ending">
      ${iconButton(isFolded ? say.yourResult() : shared.close(), isFolded ? UP : DOWN, fold)}
      ${isFolded ? nothing : details(props)}
    </div>`,
    buttons: [
      { name: 'share', label: ui.isCopied ? shared.copied() : say.share(), main: true, press: actions.share },
      ...(onward ? [{ name: 'onward', label: onward.label, press: () => onward.press() }] : []),
    ],
  };
}
