// What a daily shows under the board once the day is done.
import { html, type TemplateResult } from 'lit';
import type { DayRecord } from '../../progress/daily-records.js';
import { paragraph } from '../game/view/text.js';
import type { Ending } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { sayVerdict } from '../wrapper/tries.js';
import { dailyWords } from './messages.js';
import type { DailyProps } from './props.js';
import { rowsOf, sayNext, sayScore, statsIn } from './result.js';
import { SQUARE_NAMES } from './squares.js';

const FIGURES = ['streak', 'bestStreak', 'solved', 'atPar'] as const;
/** A day with no limit on its tries may have more rows of squares than there is room for. */
const MOST_ROWS = 6;

/** Judging each move takes a search, and an ending is drawn again every minute. */
const drawnSquares = new WeakMap<object, TemplateResult>();

/** The squares of the share text. They are drawn, so that each kind has its own shape as well as its own colour. */
function squares({ snapshot }: DailyProps, record: DayRecord): TemplateResult {
  const square = (emoji: string): TemplateResult => html`<i class="d-${SQUARE_NAMES[emoji]!}"></i>`;
  if (!drawnSquares.has(record)) {
    const rows = rowsOf(snapshot.settings.engine, { ...record, lines: record.lines.slice(-MOST_ROWS) });
    const drawn = rows.map((row) => html`<div>${[...row].map(square)}</div>`);
    drawnSquares.set(record, rows.length ? html`<div class="d-squares" aria-hidden="true">${drawn}</div>` : html``);
  }
  return drawnSquares.get(record)!;
}

function figures({ snapshot }: DailyProps): TemplateResult {
  const say = dailyWords(snapshot.settings.game);
  const stats = statsIn(snapshot);
  return html`<dl part="stats" class="d-stats">
      ${FIGURES.map((name) => html`<div><dt .textContent=${say[name]()}></dt><dd .textContent=${stats[name]}></dd></div>`)}
    </dl>
    ${paragraph(snapshot.store.isFailing ? say.streakUnsaved() : sayNext(snapshot))}`;
}

export function ending(props: DailyProps, record: DayRecord): Ending {
  const { snapshot, ui, onward, actions } = props;
  const { game, engine } = snapshot.settings;
  const [say, shared] = [dailyWords(game), wrapperWords(game)];
  return {
    outcome: {
      won: record.done === 'solved',
      verdict: sayVerdict(shared, record),
      details: sayScore(say, engine, record.round),
    },
    body: html`${squares(props, record)}${figures(props)}`,
    buttons: [
      { name: 'share', label: ui.isCopied ? shared.copied() : say.share(), main: true, press: actions.share },
      ...(onward ? [{ name: 'onward', label: onward.label, press: () => onward.press() }] : []),
    ],
  };
}
