import { type Budget, readBudget } from './budget.js';
import { refuseBeside, refuser } from './errors.js';
import { readLevel } from './level.js';
import { isDaily, isDay, readSeed, readSeries } from './seed.js';
import type { Setting, Table } from './table.js';
import { readTyped, wholeNumber } from './text.js';
import type { Rules, Settings } from './types.js';

/** What kind of deal to generate. */
type Kind = { readonly cards: number; readonly difficulty: string } | { readonly level: number | 'weekly' };

/**
 * Settings that have been read: an exact layout, or what to generate. Its JSON names a daily's record, so the order of
 * its fields must not change, and a new field must be absent when its setting is not given.
 */
export type Request<Position> = { readonly budget: Budget } & (
  { readonly position: Position } | ({ readonly seed: string; readonly series?: string } & Kind)
);

/** Gives back a word that is one of the choices, and refuses any other. */
export function choose(setting: string, value: unknown, word: string, allowed: readonly string[]): string {
  const choices = allowed.join(', ');
  return allowed.includes(word)
    ? word
    : refuser(setting, value)('unknown-choice', `It must be one of these: ${choices}.`, { choices });
}

/** Reads a setting that is one of a few words. It is empty if it is not given and has no default. */
export function readChoice(setting: string, value: unknown, { choices = [], usual = '' }: Setting): string {
  const word = readTyped(setting, value);
  return word ? choose(setting, value, word, choices) : usual;
}

/** The first of the settings that is given and that a level would take the place of. */
export const rivalOfLevel = (settings: Settings): string | undefined =>
  (['cards', 'difficulty'] as const).find((name) => readTyped(name, settings[name]));

function readKind(table: Table, settings: Settings): Kind {
  const level = readLevel(settings.level);
  if (level) {
    const rival = rivalOfLevel(settings);
    return rival ? refuseBeside(rival, 'level', settings.level) : { level };
  }
  const { least, most } = table.cards!.range!;
  const cards = wholeNumber(readTyped('cards', settings.cards) || table.cards!.usual!);
  if (!(cards >= least && cards <= most)) {
    refuser('cards', settings.cards)('out-of-range', `It must be a whole number from ${least} to ${most}.`, {
      least,
      most,
    });
  }
  const difficulty = table.difficulty ? readChoice('difficulty', settings.difficulty, table.difficulty) : '';
  return { cards, difficulty };
}

export function readSettings<Position>(rules: Rules<Position, unknown>, settings: Settings): Request<Position> {
  const { settings: table, variant } = rules;
  if (!table.budget && (readTyped('budget', settings.budget) || 'none') !== 'none')
    refuseBeside(`${variant![0]}="${variant![1]}"`, 'budget', settings.budget);
  const budget = readBudget(settings.budget, table.budget?.usual ?? 'none');
  // A hyphen that touches a card on each side parts them.
  const deal = readTyped('deal', settings.deal).replace(/\b-\b/g, ' ');
  if (deal) return { budget, position: rules.read(deal, refuser('deal', settings.deal)) };

  const kind = readKind(table, settings);
  const written = readSeed(settings.seed);
  const isWeekly = 'level' in kind && kind.level === 'weekly';
  const seed = isDaily(written) || (isWeekly && !written) ? 'daily' : written;
  if (isWeekly && seed !== 'daily' && !isDay(seed))
    refuser('level', settings.level)('needs-date', 'It needs a date for its seed, such as daily or 2026-12-25.');
  const series = readSeries(settings.series);
  return { budget, seed, ...kind, ...(series && { series }) };
}
