// What the builder knows, as plain values: all that the owner has set, and which of it applies just now.
import { optionsOf, type Setting, type Table } from 'topcard/engine';
import { ANY_GAME, DAILY_SETTINGS } from '~/games';
import { THEMES } from '../embed/themes.js';
import { GAMES, KINDS, type Kind, VARIANT_SETTINGS, VARIANTS } from '../games/index.js';
import type { Values } from '../shared/address.js';
import { LANGUAGES } from '../shared/wording.js';

/**
 * The value of each field by its name. A field that stops applying keeps its value, in case it applies again. The names
 * are the iframe's, apart from `puzzle`, which is a variant's id, `own-colours`, `date`, which is the preview's, and
 * `for`, which is the destination. `daily` is `tile` for a daily's tile.
 */
export type State = Values & { readonly puzzle: Kind; readonly for: Destination };

const DESTINATIONS = ['wordpress', 'script', 'iframe'] as const;
export type Destination = (typeof DESTINATIONS)[number];

export const COLOURS = ['board', 'accent', 'card'];
export const USUAL_BUTTONS = ANY_GAME.controls!.usual!.split(' ');
const ASSISTS = ['undo', 'hint'];
export const BUTTONS = [...USUAL_BUTTONS, ...ASSISTS];

const OF_SINGLE_GAME = ['seed', 'deal', 'view'];
/** The list of puzzles stands for a variant's settings, and a group of ticks for `controls`. The rest are not offered. */
const WITHOUT_FIELD = [...VARIANT_SETTINGS, 'controls', 'note', 'storage', 'day'];
const fieldsFor = (table: Table): string[] => Object.keys(table).filter((name) => !WITHOUT_FIELD.includes(name));
export const OF_GAME = fieldsFor(ANY_GAME);
export const OF_DAILY = fieldsFor(DAILY_SETTINGS).filter((name) => name !== 'view');
/** The settings that have a field of their own. */
export const FIELDS = ['daily', 'theme', 'lang', 'scheme', 'origin', 'for', ...OF_GAME, ...OF_DAILY, ...COLOURS];

/** A setting of the daily, or one that applies to the chosen puzzle. */
export function settingOf({ puzzle }: State, name: string): Setting | undefined {
  const { game, settings } = KINDS[puzzle];
  return { ...DAILY_SETTINGS, ...GAMES[game].rules.settingsFor(settings) }[name];
}

const hasDeal = (state: State): boolean => !state.daily && !!state.deal?.trim();

/** The values that a list offers, and the one that it falls back on if that is not the first. */
export function offered(state: State, name: string): { choices: readonly string[]; usual?: string } | undefined {
  const lists: Record<string, ReturnType<typeof offered>> = {
    puzzle: { choices: VARIANTS.map(({ id }) => id) },
    daily: { choices: ['1', 'tile', ''], usual: '' },
    theme: { choices: ['', ...Object.keys(THEMES)] },
    lang: { choices: LANGUAGES },
    scheme: { choices: ['light', 'dark', 'auto'] },
    for: { choices: DESTINATIONS, usual: 'script' },
  };
  const setting = settingOf(state, name);
  const choices = optionsOf(setting).filter((choice) => state.daily || choice !== 'weekly');
  return choices.length ? { choices: setting!.usual ? choices : ['', ...choices], usual: setting!.usual } : lists[name];
}

/** What a field shows. A list that does not offer the owner's value just now shows its usual one. */
export function valueOf(state: State, name: string): string {
  const value = state[name] ?? '';
  const list = offered(state, name);
  return !list || list.choices.includes(value) ? value : (list.usual ?? list.choices[0]!);
}

/** Whether the form has this field for the chosen puzzle and destination. */
export function isShown(state: State, name: string): boolean {
  if ((state.daily ? OF_SINGLE_GAME : OF_DAILY).includes(name)) return false;
  if (name === (state.daily === 'tile' ? 'share-url' : 'href')) return false;
  if (OF_GAME.includes(name) && !settingOf(state, name)) return false;
  if (name === 'cards' || name === 'difficulty') return !valueOf(state, 'level');
  return name !== 'origin' || state.for === 'iframe';
}

/** Whether another field overrules this one. It stays in view, so that the form does not jump while a deal is typed. */
export function isOverruled(state: State, name: string): boolean {
  if (COLOURS.includes(name)) return !state['own-colours'];
  return hasDeal(state) && !!ANY_GAME[name]?.changesDeal && name !== 'deal' && name !== 'budget';
}

/** A daily decides for itself when to show the usual buttons. */
export const buttonsOffered = ({ daily }: State): string[] => (daily ? ASSISTS : BUTTONS);

export const buttonsTicked = ({ controls }: State): string[] =>
  controls ? BUTTONS.filter((button) => controls.split(' ').includes(button)) : USUAL_BUTTONS;

/** Empty where a game would show those buttons anyway. With a set deal it would leave out New deal. */
function controlsOf(state: State): string {
  const ticked = buttonsTicked(state).filter((button) => buttonsOffered(state).includes(button));
  if (state.daily) return ticked.join(' ');
  return !hasDeal(state) && ticked.join() === USUAL_BUTTONS.join() ? '' : ticked.join(' ') || 'none';
}

function settingsOf(state: State, names: readonly string[], read: (name: string) => string): Values {
  const { game, settings } = KINDS[state.puzzle];
  const values = Object.fromEntries(names.map((name) => [name, read(name)]));
  const tile = state.daily === 'tile' && { daily: '1', view: 'tile' };
  return { game, ...settings, ...values, ...tile, controls: controlsOf(state) };
}

/** The settings that apply to the chosen puzzle and destination. A default is left out, unless it names the deal. */
export const valuesInUse = (state: State): Values =>
  settingsOf(
    state,
    FIELDS.filter((name) => isShown(state, name) && !isOverruled(state, name)),
    (name) => {
      const { usual, changesDeal } = settingOf(state, name) ?? {};
      return valueOf(state, name) === usual && !changesDeal ? '' : valueOf(state, name);
    },
  );

/** All that has been set, whether or not it applies just now, so that a bookmark loses nothing. */
export const valuesToKeep = (state: State): Values =>
  settingsOf(state, FIELDS, (name) => (COLOURS.includes(name) && isOverruled(state, name) ? '' : (state[name] ?? '')));

/** The state after the owner has changed a field. A new daily is weekly, unless its deals have been chosen. */
export function changed(state: State, name: string, value: string): State {
  const isNewDaily = name === 'daily' && value && !state.daily && !(state.level || state.cards || state.difficulty);
  return { ...state, ...(isNewDaily && { level: 'weekly' }), [name]: value };
}
