// The link in the share text, and how a daily finds the shared day in it again.
import type { SettingValue } from '../../engine/text.js';
import { fingerprint } from '../../progress/codes.js';
import { isDay } from '../../progress/days.js';
import { refuse } from '../wrapper/errors.js';

/** Its value is a date, then a full stop and a fingerprint of the daily's name. With a date alone, it is for every daily. */
const PARAMETER = 'topcard-day';
const VALUE = /^(\d{4}-\d\d-\d\d)(?:\.(\w+))?\W*$/;
/** An editor or a browser may have escaped the braces. */
const DAY_PLACE = /\{day\}|%7Bday%7D/gi;

/** Reads `share-url` as a whole address. One that starts with a host's name, as `example.com/puzzle` does, is not a path. */
export function readLink(value: SettingValue, base: string): string | undefined {
  const link = String(value ?? '').trim();
  if (!link) return undefined;
  try {
    const { protocol, href } = new URL(
      /^([\w-]+\.)+(?!html?\b|php\b)[a-z]+([/?#]|$)/i.test(link) ? `https://${link}` : link,
      base,
    );
    if (/^https?:/.test(protocol)) return href;
  } catch {
    // It is refused below.
  }
  return refuse('share-url', value, 'bad-link', 'It must be a web address.');
}

/** The link to a day: `share-url` with the date filled in, or else the page's address with the day added. */
export function linkTo(shareUrl: string | undefined, page: string, name: string, day: string): string {
  if (shareUrl) return shareUrl.replace(DAY_PLACE, day);
  const url = new URL(page);
  // The page's own parameters stay exactly as they were written.
  const others = url.search.slice(1).split('&');
  const kept = others.filter((pair) => pair && !pair.startsWith(`${PARAMETER}=`));
  url.search = [...kept, `${PARAMETER}=${day}.${fingerprint(name)}`].join('&');
  return url.href;
}

/** The date that a page's address names for the daily with this name, if it names one. */
export function linkedDay(page: string, name: string): string | undefined {
  const value = new URL(page).searchParams.get(PARAMETER) ?? '';
  const [, day, daily = fingerprint(name)] = VALUE.exec(value) ?? [];
  return isDay(day) && daily === fingerprint(name) ? day : undefined;
}
