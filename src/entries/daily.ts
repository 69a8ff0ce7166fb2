import '../elements/daily/define.js';

export { TopcardDaily } from '../elements/daily/element.js';
export type { DailyEventMap, DailyProgress, DayEnd } from '../elements/daily/events.js';
export type { DailyValues } from '../elements/daily/messages.js';
export type { WrapperValues } from '../elements/wrapper/messages.js';
export type { DayState } from '../progress/daily-records.js';
export type { Stats } from '../progress/history.js';
