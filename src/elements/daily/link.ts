// The link in the share text, and how a daily finds the shared day in it again.
import { DAY_PARAMETER, pageAddress, readShareUrl, withDayParameter } from '../../browser/share-url.js';
import type { SettingValue } from '../../engine/text.js';
import { fingerprint } from '../../progress/codes.js';
import { isDay } from '../../progress/days.js';
import { refuse } from '../wrapper/errors.js';
import { trimmed } from '../wrapper/settings.js';

/** The parameter is a date, then a full stop and a fingerprint of the daily's name. With a date alone, it is for every daily. */
const VALUE = /^(\d{4}-\d\d-\d\d)(?:\.(\w+))?\W*$/;

export const readLink = (setting: string, value: SettingValue, base: string): string =>
  readShareUrl(trimmed(value), base) ?? refuse(setting, value ?? '', 'bad-link', 'It must be a web address.');

/** A page with no web address of its own, such as a file, may still have a relative link. */
export function readTileLink(value: SettingValue, base: string): string {
  const whole = readShareUrl(trimmed(value), base);
  return whole ?? (readLink('href', value, 'https://example.com/') && trimmed(value));
}

/** The `share-url` of a daily that names none. A page that is not on the web has no link to give. */
export function usualLink(page: Document): string | undefined {
  const address = pageAddress(page);
  return address && withDayParameter(address);
}

/** Fills in the date. In the daily's own parameter, the date is followed by the daily's fingerprint. */
export const linkTo = (shareUrl: string, name: string, day: string): string =>
  shareUrl.replace(`${DAY_PARAMETER}={day}`, `$&.${fingerprint(name)}`).replaceAll('{day}', day);

/** The date that a page's address names for the daily with this name, if it names one. */
export function linkedDay(page: string, name: string): string | undefined {
  const value = new URL(page).searchParams.get(DAY_PARAMETER) ?? '';
  const [, day, daily = fingerprint(name)] = VALUE.exec(value) ?? [];
  return isDay(day) && daily === fingerprint(name) ? day : undefined;
}
