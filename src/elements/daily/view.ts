// What a daily asks its game to show.
import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../../engine/types.js';
import { addDays, minutesLeftToday } from '../../progress/days.js';
import type { Stats } from '../../storage/history.js';
import type { DayRecord } from '../../storage/series.js';
import { icon, ICONS } from '../game/look/icons.js';
import type { Words } from '../game/text/words.js';
import { paragraph } from '../game/view/text.js';
import type { Brief, Button, Guest } from '../game/wrapper.js';
import type { WrapperValues } from '../wrapper/messages.js';
import { iconButton } from '../wrapper/panel.js';
import { copyPanel } from '../wrapper/share.js';
import { giveUpButton, limitFor, refusals, restartQuestion, sayTry, sayVerdict } from '../wrapper/tries.js';
import { calendar } from './calendar.js';
import { sayDate, sayDuration } from './dates.js';
import type { DailyValues } from './messages.js';
import { figures, sayScore } from './result.js';
import type { DailySettings } from './settings.js';
import { styles } from './styles.js';
import type { Visit } from './visit.js';

/** How far back the archive goes, with no `since`. */
const ARCHIVE_DAYS = 30;

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4';
const CHART = 'M6 20v-7m6 7V4m6 16V9';
const [UP, DOWN] = ['m6 15 6-6 6 6', 'm6 9 6 6 6-6'];

/** One more button for the ending. */
export interface Onward {
  readonly label: string;
  press(): void;
}

/** What the player has opened or closed. None of it outlasts a move. */
export interface Look {
  /** The day in the calendar that is the tab stop, while that is open. */
  readonly cursor?: string;
  /** The share text, when it has to be copied by hand. */
  readonly toCopy?: string;
  readonly isCopied?: boolean;
  /** Whether the ending has been dismissed, down to one line. */
  readonly isFolded?: boolean;
}

export interface Scene {
  readonly guest: Guest;
  readonly say: Words<DailyValues>;
  readonly shared: Words<WrapperValues>;
  readonly locale: string;
  readonly settings: DailySettings;
  readonly today: string;
  readonly visit: Visit;
  readonly look: Look;
  readonly onward: Onward | null | undefined;
  readonly act: {
    look(look: Look): void;
    open(day: string): void;
    giveUp(): void;
    share(): void;
    showResult(): void;
  };
}

export const statsIn = ({ visit, today }: Scene): Stats => visit.series.stats(today);

/** When there is another puzzle: after midnight, or already. */
export const sayNext = ({ say, locale, settings, visit, today }: Scene): string =>
  visit.day < today && !visit.series.marks[today]
    ? say.newDay()
    : say.nextIn({ time: sayDuration(locale, minutesLeftToday(settings.dayAt)) });

function ending(scene: Scene, record: DayRecord): TemplateResult {
  const { guest, say, shared, look, act } = scene;
  const { isFolded } = look;
  const fold = (): void => act.look({ isFolded: !isFolded });
  const mark = record.done === 'solved' ? 'won' : 'lost';
  return html`<div class="d-ending">
    <p part="result" class=${mark}>${icon(ICONS[mark])}<span><b .textContent=${sayVerdict(shared, record)}></b> <span .textContent=${sayScore(say, guest.engine, record.round)}></span></span></p>
    ${iconButton(isFolded ? say.yourResult() : shared.close(), isFolded ? UP : DOWN, fold)}
    ${isFolded ? nothing : [figures(say, statsIn(scene)), paragraph(sayNext(scene))]}
  </div>`;
}

function panelOf({ say, shared, locale, settings, today, visit, look, act }: Scene): TemplateResult | undefined {
  const close = (): void => act.look({});
  if (look.toCopy) return copyPanel(shared, look.toCopy, close);
  if (!look.cursor) return undefined;
  const since = settings.since ?? addDays(today, -ARCHIVE_DAYS);
  const cursor = [since, look.cursor, today].sort()[1]!;
  const point = (day: string): void => act.look({ cursor: day });
  return calendar({
    say,
    shared,
    locale,
    marks: visit.series.marks,
    since,
    today,
    cursor,
    point,
    open: act.open,
    close,
  });
}

/** All of a brief but the settings and the round to resume. */
export function view(scene: Scene, round: Round): Brief {
  const { guest, say, shared, locale, settings, today, visit, look, onward, act } = scene;
  const { day, record, isPractice } = visit;
  const tries = visit.triesAt(round);
  const limit = limitFor(guest, round, settings.tries);
  const isOpen = !tries.done && !isPractice;
  const isEnding = record?.done && !isPractice;

  const isOutdated = visit.isTodays && day < today;
  const buttons: Button[] = [];
  if (day !== today)
    buttons.push({ name: 'today', label: say.today(), main: isOutdated, press: () => act.open(today) });
  if (record && isPractice)
    buttons.push({ name: 'day-result', label: say.yourResult(), icon: CHART, press: act.showResult });
  buttons.push({ name: 'past-days', label: say.pastDays(), icon: CALENDAR, press: () => act.look({ cursor: day }) });
  if (isOpen) buttons.push(giveUpButton(shared, act.giveUp));

  const share = { name: 'share', label: look.isCopied ? shared.copied() : say.share(), main: true, press: act.share };
  const onwards = onward ? [{ name: 'onward', label: onward.label, press: () => onward.press() }] : [];
  const date = sayDate(
    locale,
    day,
    isEnding ? { weekday: 'long', day: 'numeric', month: 'long' } : { day: 'numeric', month: 'short' },
  );

  return {
    refuses: refusals(tries, round, isPractice),
    restartQuestion: isOpen ? restartQuestion(shared, tries, limit) : undefined,
    caption: isEnding ? date : `${date} · ${isOpen ? sayTry(shared, tries, limit) : shared.practice()}`,
    buttons,
    // Each move asks for a brief, so the ending and the panel are made only when they are wanted.
    ending: isEnding ? { body: ending(scene, record), buttons: [share, ...onwards] } : undefined,
    panel: panelOf(scene),
    styles,
  };
}
