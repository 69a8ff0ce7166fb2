// What a daily shows under the board once the day is done.
import { html, type TemplateResult } from 'lit';
import type { DayRecord } from '../../progress/daily-records.js';
import type { Button } from '../game/button.js';
import { ICONS } from '../game/look/icons.js';
import { paragraph } from '../game/view/text.js';
import type { Ending } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { sayVerdict } from '../wrapper/tries.js';
import { figures } from './chart.js';
import { dailyWords } from './messages.js';
import { type Lead, whatNext } from './next.js';
import type { DailyProps } from './props.js';
import { rowsOf, sayScore } from './result.js';
import { SQUARE_NAMES } from './squares.js';
import { week } from './week.js';

/** A day with no limit on its tries may have more rows of squares than there is room for. */
const MOST_ROWS = 6;

/** Judging each move takes a search, and an ending is drawn again every minute. */
const drawnSquares = new WeakMap<object, TemplateResult>();

/** The squares of the share text. They are drawn, so that each kind has its own shape as well as its own colour. */
function squares({ snapshot }: DailyProps, record: DayRecord): TemplateResult {
  const square = (emoji: string): TemplateResult => html`<i class="d-${SQUARE_NAMES[emoji]!}"></i>`;
  if (!drawnSquares.has(record)) {
    const rows = rowsOf(snapshot.settings.engine, { ...record, lines: record.lines.slice(-MOST_ROWS) });
    const longest = Math.max(...rows.map((row) => [...row].length));
    const drawn = rows.map((row) => html`<div>${[...row].map(square)}</div>`);
    drawnSquares.set(
      record,
      rows.length
        ? html`<div class="d-squares" aria-hidden="true" .style=${`--_topcard-squares:${longest}`}>${drawn}</div>`
        : html``,
    );
  }
  return drawnSquares.get(record)!;
}

const SUN =
  'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4-9v1m0 16v1M3 12h1m16 0h1M5.6 5.6l.7.7m11.4 11.4.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7';

export const leadButton = ({ snapshot, actions }: DailyProps, { name, day }: Lead): Button => ({
  name,
  label: dailyWords(snapshot.settings.game)[name](),
  icon: name === 'today' ? SUN : ICONS.back,
  press: () => actions.open(day),
});

export function ending(props: DailyProps, record: DayRecord): Ending {
  const { snapshot, ui, onward, actions } = props;
  const { game, engine } = snapshot.settings;
  const [say, shared] = [dailyWords(game), wrapperWords(game)];
  const { text, lead } = whatNext(snapshot);
  return {
    outcome: {
      won: record.done === 'solved',
      verdict: sayVerdict(shared, record),
      details: sayScore(say, engine, record.round),
    },
    body: html`${squares(props, record)}${figures(props)}${week(props)}${paragraph(snapshot.store.isFailing ? say.streakUnsaved() : text)}`,
    buttons: [
      { name: 'share', label: ui.isCopied ? shared.copied() : say.share(), main: true, press: actions.share },
      ...(lead ? [leadButton(props, lead)] : []),
      ...(onward ? [{ name: 'onward', label: onward.label, press: () => onward.press() }] : []),
    ],
  };
}
