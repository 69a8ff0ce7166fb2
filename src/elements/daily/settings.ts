import { readTyped, type SettingValue } from '../../engine/text.js';
import { calendarIn, isDay } from '../../progress/days.js';
import type { Guest } from '../game/wrapper.js';
import { refuse } from '../wrapper/settings.js';

declare module '../wrapper/settings.js' {
  interface WrapperCodes {
    'unknown-zone': true;
    'bad-date': true;
    'future-day': true;
    'bad-link': true;
  }
}

/** What the attributes of a `<topcard-daily>` mean. */
export interface DailySettings {
  readonly dayAt: (time?: number) => string;
  readonly tries: number;
  readonly storageKey: string;
  readonly since: string | undefined;
  readonly day: string | undefined;
  readonly link: string | undefined;
}

/** Browsers take some of these for zones that nobody means: `BST` is Dhaka, and `EST` has no summer time. */
const ABBREVIATION = /^(?!utc|gmt)[a-z]{3}$/;

export function readZone(value: SettingValue): DailySettings['dayAt'] {
  const zone = readTyped('timezone', value)
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');
  try {
    if (!ABBREVIATION.test(zone)) return calendarIn(zone || undefined);
  } catch {
    // Refused below.
  }
  return refuse('timezone', value, 'unknown-zone', 'expected an IANA zone, such as Europe/London');
}

/** A date with its year first, the one order that reads the same in every country. With `latest`, none after that. */
export function readDay(setting: string, value: SettingValue, latest?: string): string | undefined {
  const day = readTyped(setting, value)
    .replace(/\s*[-/. ]\s*/g, '-')
    .replace(/\b\d\b/g, '0$&');
  if (!day) return undefined;
  if (!isDay(day)) refuse(setting, value, 'bad-date', 'expected a date such as 2026-12-25');
  if (latest && day > latest) refuse(setting, value, 'future-day', `is after ${latest}`, { today: latest });
  return day;
}

/** A whole address. One that starts with a host's name, as `example.com/puzzle` does, is no path on this site. */
export function readLink(value: SettingValue, base: string): string | undefined {
  const link = String(value ?? '').trim();
  if (!link) return undefined;
  try {
    const { protocol, href } = new URL(
      /^([\w-]+\.)+(?!html?\b|php\b)[a-z]+(\/|$)/i.test(link) ? `https://${link}` : link,
      base,
    );
    if (/^https?:/.test(protocol)) return href;
  } catch {
    // Refused below.
  }
  return refuse('share-url', value, 'bad-link', 'expected a web address');
}

/** The name of a game's record. There is none while the game's own settings are refused. */
export function nameFor({ element, engine, settings }: Guest, storageKey: string): string | undefined {
  try {
    const meaning = engine.normalise({ ...settings, seed: 'daily', deal: undefined });
    return storageKey || element.localName + meaning;
  } catch {
    return undefined;
  }
}
