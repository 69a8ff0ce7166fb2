// The settings that are the element's own, and that the engine does not read.
import { refuser } from '../../../engine/errors.js';
import { readLevel } from '../../../engine/level.js';
import { cardsIn } from '../../../engine/round.js';
import { choose, readChoice } from '../../../engine/settings.js';
import { GAME_SETTINGS } from '../../../engine/table.js';
import { readTyped, wordsOf } from '../../../engine/text.js';
import type { Game, Round } from '../../../engine/types.js';

/** Settings by name, as the page gave them, valid or not. */
export type GivenSettings = Readonly<Record<string, string | null | undefined>>;

const { view, controls: CHOSEN } = GAME_SETTINGS;
export type Control = Exclude<(typeof CHOSEN.choices)[number], 'none'>;
/** In the order shown. */
const CONTROLS = CHOSEN.choices.filter((choice) => choice !== 'none');
const USUAL = CHOSEN.usual.split(' ') as Control[];

/** Whether the settings ask for a worked solution in place of a round to play. Throws a `SettingsError` for another view. */
export const asksForSolution = (given: GivenSettings): boolean => !!readChoice('view', given.view, view);

/** The controls that the settings ask for. Throws a `SettingsError` for an unknown one. */
export function readControls(given: GivenSettings): readonly Control[] {
  const { controls, deal } = given;
  const words = wordsOf(readTyped('controls', controls));
  // `none` is a choice only on its own.
  for (const word of words) choose('controls', controls, word, words[1] ? CONTROLS : CHOSEN.choices);
  // Only another deal means anything to a solution.
  if (asksForSolution(given)) return words.includes('new-deal') ? ['new-deal'] : [];
  return words.length
    ? CONTROLS.filter((control) => words.includes(control))
    : USUAL.slice(readTyped('deal', deal) ? 1 : 0);
}

const LONGEST_NOTE = 200;

/** The page's note. Throws a `SettingsError` for one that is too long. */
export function readNote({ note }: GivenSettings): string {
  const text = note?.trim() ?? '';
  const most = LONGEST_NOTE;
  // A character takes at most two units, so a huge text is refused without being counted to its end.
  if ([...text.slice(0, 2 * most + 1)].length > most)
    refuser('note', note)('too-long', `It may have at most ${most} characters.`, { most });
  return text;
}

/** Whether a game needs the taller of the two boxes. A weekly one keeps the box of its largest level all week. */
export function needsTallBox(engine: Game<Round>, given: GivenSettings, round: Round): boolean {
  const isWeekly = !given.deal && readLevel(given.level) === 'weekly';
  const sizes = isWeekly ? engine.choices(round).levels.map(({ cards }) => cards) : [cardsIn(round)];
  return Object.entries(engine.settings).some(([name, { tall = Infinity }]) =>
    tall === true ? given[name] : Math.max(...sizes) >= tall,
  );
}
