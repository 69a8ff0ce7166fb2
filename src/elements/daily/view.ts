// What a daily asks its game to show.
import type { TemplateResult } from 'lit';
import { sayDate, sayShortDate } from '../../browser/dates.js';
import { stateOf } from '../../progress/daily-records.js';
import type { Button } from '../game/button.js';
import type { Instructions } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { copyPanel } from '../wrapper/share.js';
import { ALL_PLAY, giveUpButton, refusals, sayTry, triesInstructions } from '../wrapper/tries.js';
import { calendar } from './calendar.js';
import { CHART, chart } from './chart.js';
import { localeOf } from './dates.js';
import { sayDayState } from './day-button.js';
import { ending, leadButton } from './ending.js';
import { sayLevel } from './levels.js';
import { dailyWords } from './messages.js';
import { easierLead, isSharedTomorrow } from './next.js';
import type { DailyProps } from './props.js';
import { dayOnShow } from './snapshot.js';
import { styles } from './styles.js';
import { transferPanel } from './transfer.js';

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4';
const PHONE = 'M7 3h10v18H7zm4 15h2';

function panelOf(props: DailyProps): TemplateResult | undefined {
  const { snapshot, ui, actions } = props;
  if (ui.toCopy) return copyPanel(wrapperWords(snapshot.settings.game), ui.toCopy, () => actions.show({}));
  if (ui.transfer) return transferPanel(props, ui.transfer);
  if (ui.winsByTry) return chart(props, ui.winsByTry);
  return ui.cursor ? calendar(props, ui.cursor) : undefined;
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

  const result = showsResult ? ending(props, record) : undefined;
  const easier = isOpen && easierLead(snapshot);

  const buttons: Button[] = [];
  if (day !== today && !result?.buttons!.some(({ name }) => name === 'today'))
    buttons.push({ ...leadButton(props, { name: 'today', day: today }), main: state.followsToday });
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

  const date = sayShortDate(locale, day);
  // A day whose moves are not here has no result to show, so its caption and its first line say how it came out.
  const outcome = practice && !record.done ? stateOf(records, day) : undefined;
  const notice =
    outcome === 'solved' ? say.solvedBefore() : isSharedTomorrow(snapshot) ? say.sharedTomorrow() : undefined;
  const round = practice ?? record.round;
  const practiceEnding = practice && practice.status !== 'playing' ? {} : undefined;

  return {
    ...(isOpen && triesInstructions(shared, record, limit)),
    settings: overrides,
    round,
    describeRound: () =>
      sayDayState(
        say,
        sayDate(locale, day, { weekday: 'long', day: 'numeric', month: 'long' }),
        stateOf(records, day),
      ) + shared.fullStop(),
    isNewcomer: !records.latest && !records.days[day] && !Object.keys(records.marks).length,
    refuses: refusals(record, practice),
    title: settings.title || undefined,
    caption: sayDayState(say, date, outcome),
    level: round.level ? sayLevel(settings, round.level) : undefined,
    notice: round.moves.length ? undefined : notice,
    offer: easier ? leadButton(props, easier) : undefined,
    attempt: isOpen ? sayTry(shared, record, limit) : practice && shared.practice(),
    buttons,
    ending: result ?? practiceEnding,
    panel: panelOf(props),
    styles,
  };
}
