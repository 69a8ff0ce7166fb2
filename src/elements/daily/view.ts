// What a daily asks its game to show.
import type { TemplateResult } from 'lit';
import { sayDate } from '../../browser/dates.js';
import { stateOf } from '../../progress/daily-records.js';
import type { Button } from '../game/button.js';
import type { Instructions } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { copyPanel } from '../wrapper/share.js';
import { ALL_PLAY, giveUpButton, refusals, sayTry, triesInstructions } from '../wrapper/tries.js';
import { calendar, sayDayState } from './calendar.js';
import { localeOf } from './dates.js';
import { ending } from './ending.js';
import { dailyWords } from './messages.js';
import type { DailyProps } from './props.js';
import { firstDayOf } from './settings.js';
import { dayOnShow } from './snapshot.js';
import { styles } from './styles.js';
import { transferPanel } from './transfer.js';

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4';
const SUN =
  'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4-9v1m0 16v1M3 12h1m16 0h1M5.6 5.6l.7.7m11.4 11.4.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7';
const CHART = 'M6 20v-7m6 7V4m6 16V9';
const PHONE = 'M7 3h10v18H7zm4 15h2';

function panelOf(props: DailyProps): TemplateResult | undefined {
  const { snapshot, ui, actions } = props;
  const { settings, storage, state } = snapshot;
  const { game } = settings;
  const { today } = state;
  const close = (): void => actions.show({});
  if (ui.toCopy) return copyPanel(wrapperWords(game), ui.toCopy, close);
  if (ui.transfer) return transferPanel(props, ui.transfer);
  if (!ui.cursor) return undefined;
  const since = firstDayOf(settings, today);
  const records = storage.loadAll(today);
  return calendar({
    say: dailyWords(game),
    shared: wrapperWords(game),
    locale: localeOf(game),
    stateOf: (day) => stateOf(records, day),
    since,
    today,
    cursor: ui.cursor < since ? since : ui.cursor > today ? today : ui.cursor,
    refusal: ui.refusal,
    point: (cursor) => actions.show({ cursor }),
    open: actions.open,
    close,
  });
}

export function instructions(props: DailyProps): Instructions {
  const { snapshot, actions } = props;
  const { settings, state, fresh } = snapshot;
  const { game } = settings;
  const { day, today, records } = state;
  const overrides = { ...settings.overrides, seed: day };
  // The game then tries to deal for itself, and shows why it cannot.
  if (!fresh) return { settings: overrides, refuses: ALL_PLAY };

  const [say, shared, locale] = [dailyWords(game), wrapperWords(game), localeOf(game)];
  const { record, practice, limit } = dayOnShow(snapshot, fresh);
  const isOpen = !record.done && !practice;
  const showsResult = record.done && !practice;

  const buttons: Button[] = [];
  if (day !== today)
    buttons.push({
      name: 'today',
      label: say.today(),
      icon: SUN,
      main: state.followsToday,
      press: () => actions.open(today),
    });
  if (record.done && practice)
    buttons.push({ name: 'day-result', label: say.yourResult(), icon: CHART, press: actions.showResult });
  buttons.push({
    name: 'past-days',
    label: say.pastDays(),
    icon: CALENDAR,
    press: () => actions.show({ cursor: day }),
  });
  if (isOpen) buttons.push(giveUpButton(shared, actions.giveUp));
  buttons.push({
    name: 'move-device',
    label: say.moveDevice(),
    icon: PHONE,
    isInMenu: true,
    press: actions.openTransfer,
  });

  const date = showsResult
    ? sayDate(locale, day, { weekday: 'long', day: 'numeric', month: 'long' })
    : sayDate(locale, day, { day: 'numeric', month: 'short' });
  // A day whose moves are not here has no result to show, so its caption says how it came out.
  const caption = practice && !record.done ? sayDayState(say, date, stateOf(records, day)) : date;
  const practiceEnding = practice && practice.status !== 'playing' ? {} : undefined;

  return {
    ...(isOpen && triesInstructions(shared, record, limit)),
    settings: overrides,
    round: practice ?? record.round,
    describeRound: () => sayDate(locale, day, { dateStyle: 'full' }) + shared.fullStop(),
    isNewcomer: !records.latest && !records.days[day] && !Object.keys(records.marks).length,
    refuses: refusals(record, practice),
    title: settings.title || undefined,
    caption,
    attempt: isOpen ? sayTry(shared, record, limit) : practice && shared.practice(),
    buttons,
    ending: showsResult ? ending(props, record) : practiceEnding,
    panel: panelOf(props),
    styles,
  };
}
