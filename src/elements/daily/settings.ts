import { readSeries } from '../../engine/seed.js';
import { readChoice } from '../../engine/settings.js';
import { readTyped, type SettingValue } from '../../engine/text.js';
import { attempt } from '../../progress/attempt.js';
import { fingerprint } from '../../progress/codes.js';
import type { DailyRules } from '../../progress/daily.js';
import { addDays, calendarAtOffset, calendarIn, type DayAt } from '../../progress/days.js';
import { nameWithoutKey } from '../../storage/daily-names.js';
import type { SettingProps } from '../game/frameworks.js';
import type { GivenSettings } from '../game/round/settings.js';
import type { WrappedGame } from '../game/wrapper.js';
import { refuse } from '../wrapper/errors.js';
import { overridesFor, readStorageKey, readTries, refuseInside, staysInMemory, trimmed } from '../wrapper/settings.js';
import { readDay } from './dates.js';
import { type Dealing, readDeals } from './deals.js';
import { readLink, readTileLink } from './link.js';
import { DAILY_SETTINGS } from './table.js';

declare module '../wrapper/errors.js' {
  interface WrapperCodes {
    'unknown-zone': true;
    'bad-date': true;
    'future-day': true;
    'bad-link': true;
    'bad-entry': true;
    'too-many-dates': true;
  }
}

/** How far back the archive goes when there is no `since`. */
const ARCHIVE_DAYS = 30;
/** Browsers take some of these for zones that nobody means: `BST` is Dhaka, and `EST` has no summer time. */
const ABBREVIATION = /^(?!utc|gmt)[a-z]{3}$/;
/** Matches `+05:30`, `-3` and `UTC+5:30`. Many browsers do not know such zones. */
const OFFSET = /^(?:utc|gmt)?_?([+-])_?(0?\d|1[0-4])(?::?([0-5]\d))?$/;

type DailyElement = HTMLElement & SettingProps<typeof DAILY_SETTINGS> & { readonly allowFuture: boolean | undefined };

/** What the attributes of a `<topcard-daily>` and of its game mean. */
export interface DailySettings extends DailyRules, Dealing {
  /** The settings that overrule the game's own, apart from the seed. */
  readonly overrides: GivenSettings;
  /** The name of the record in storage. */
  readonly name: string;
  /** The daily's `name`, or else nothing. */
  readonly title: string;
  readonly isInMemory: boolean;
  readonly dayAt: DayAt;
  readonly since: string | undefined;
  readonly day: string | undefined;
  readonly link: string | undefined;
  /** The name that the record would have without a `storage-key`. It stands for all that `dealSettings` mean. */
  readonly keyless: string;
  /** Where the daily leads, if it is a tile. */
  readonly tileLink: string | undefined;
  readonly isWeekly: boolean;
}

function readZone(value: SettingValue): DayAt {
  const zone = readTyped('timezone', value)
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (sign) return calendarAtOffset((sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)));
  try {
    if (!ABBREVIATION.test(zone)) return calendarIn(zone || undefined);
  } catch {
    // It is refused below.
  }
  return refuse('timezone', value, 'unknown-zone', 'It must be a time zone, such as Europe/London.');
}

/** Each series has a record of its own. Names that agree up to a `#` share a streak, so one in a series must not count. */
function nameWithKey({ settings }: WrappedGame, storageKey: string): string {
  const series = readSeries(settings.series);
  return series ? `series:${fingerprint(series)}:${storageKey}` : storageKey;
}

/** Throws a `SettingsError`. Returns nothing if there is no game, or if the game's own settings are refused. */
export function readDailySettings(daily: DailyElement, game: WrappedGame | undefined): DailySettings | undefined {
  const dayAt = readZone(daily.timezone);
  const overrides = game && overridesFor(daily.localName, game);
  // With a `deal`, every day would be the same.
  if (game?.settings.deal) refuseInside(daily.localName, 'deal', game.settings.deal);
  const own = {
    dayAt,
    link: trimmed(daily.shareUrl) ? readLink('share-url', daily.shareUrl, daily.baseURI) : undefined,
    tileLink: readChoice('view', daily.view, DAILY_SETTINGS.view) ? readTileLink(daily.href, daily.baseURI) : undefined,
    title: trimmed(daily.name),
    limit: readTries(daily.tries),
    isInMemory: staysInMemory(daily.storage),
    since: readDay('since', daily.since),
    day: readDay('day', daily.day, daily.allowFuture ? undefined : dayAt(Date.now())),
  };
  const storageKey = readStorageKey(daily.storageKey);
  if (!game || !overrides) return undefined;

  const { engine } = game;
  const dealSettings = Object.fromEntries(
    Object.entries(game.settings).filter(([name]) => name !== 'seed' && engine.settings[name]?.changesDeal),
  );
  const keyless = attempt(() => nameWithoutKey(game.element.localName, engine, dealSettings)).value;
  if (!keyless) return undefined;
  const name = storageKey ? nameWithKey(game, storageKey) : keyless;
  const isWeekly = engine.read(dealSettings).level === 'weekly';
  return {
    ...own,
    ...readDeals(daily.deals, game, dealSettings),
    game,
    engine,
    overrides,
    name,
    keyless,
    dealSettings,
    isWeekly,
  };
}

/** The first date in the archive. Today is always in it, even if `since` has not come yet. */
export const firstDayOf = ({ since }: DailySettings, today: string): string =>
  since && since > today ? today : (since ?? addDays(today, -ARCHIVE_DAYS));
