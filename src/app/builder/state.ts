// What the builder knows, as plain values: all that the owner has set, and which of it applies just now.
import { MOST_TRIES } from '~/progress/tries';
import { THEMES } from '../embed/themes.js';
import { GAMES, KINDS, type Kind, sizesOf, VARIANTS } from '../games/index.js';
import type { Values } from '../shared/address.js';
import { LANGUAGES } from '../shared/wording.js';

/**
 * The value of each field by its name. A field that stops applying keeps its value, in case it applies again. The names
 * are the iframe's, apart from `puzzle`, which is a variant's id, `own-colours`, and `for`, which is the destination.
 */
export type State = Values & { readonly puzzle: Kind; readonly for: Destination };

const DESTINATIONS = ['wordpress', 'script', 'iframe'] as const;
export type Destination = (typeof DESTINATIONS)[number];

export const COLOURS = ['board', 'accent', 'card'];
export const USUAL_BUTTONS = ['new-deal', 'restart', 'review'];
const ASSISTS = ['undo', 'hint'];
export const BUTTONS = [...USUAL_BUTTONS, ...ASSISTS];
export const USUAL_TRIES = '3';

const OF_SINGLE_GAME = ['seed', 'deal', 'view'];
const OF_DAILY = ['name', 'tries', 'timezone', 'since', 'deals', 'storage-key', 'share-url'];
/** The settings that have a field of their own. */
export const FIELDS = [
  ...['daily', 'theme', 'lang', 'level', 'cards', 'difficulty', 'budget', 'series', 'scheme', 'origin', 'for'],
  ...[...OF_SINGLE_GAME, ...OF_DAILY, ...COLOURS],
];

const countTo = (last: number): string[] => Array.from({ length: last }, (_, index) => String(index + 1));
const hasDeal = (state: State): boolean => !state.daily && !!state.deal?.trim();

/** The values that a list offers, and the one that it falls back on if that is not the first. */
export function offered(state: State, name: string): { choices: readonly string[]; usual?: string } | undefined {
  const { game, settings } = KINDS[state.puzzle];
  const { sizes, grades, levels } = GAMES[game].rules.choices(settings);
  const lists: Record<string, ReturnType<typeof offered>> = {
    puzzle: { choices: VARIANTS.map(({ id }) => id) },
    daily: { choices: ['1', ''], usual: '' },
    theme: { choices: ['', ...Object.keys(THEMES)] },
    lang: { choices: LANGUAGES },
    level: { choices: ['', ...(state.daily ? ['weekly'] : []), ...countTo(levels.length)] },
    cards: { choices: sizesOf(game, settings), usual: String(sizes.usual) },
    difficulty: grades,
    view: { choices: ['', 'solution'] },
    tries: {
      choices: [...countTo(MOST_TRIES).map((tries) => (tries === USUAL_TRIES ? '' : tries)), 'none'],
      usual: '',
    },
    scheme: { choices: ['light', 'dark', 'auto'] },
    for: { choices: DESTINATIONS, usual: 'script' },
  };
  return lists[name];
}

/** What a field shows. A list that does not offer the owner's value just now shows its usual one. */
export function valueOf(state: State, name: string): string {
  const value = state[name] ?? '';
  const list = offered(state, name);
  return !list || list.choices.includes(value) ? value : (list.usual ?? list.choices[0]!);
}

/** Whether the form has this field for the chosen puzzle and destination. */
export function isShown(state: State, name: string): boolean {
  if ((state.daily ? OF_SINGLE_GAME : OF_DAILY).includes(name) || KINDS[state.puzzle].refuses?.includes(name))
    return false;
  if (name === 'cards' || name === 'difficulty') return !valueOf(state, 'level') && !!offered(state, name);
  return name !== 'origin' || state.for === 'iframe';
}

/** Whether another field overrules this one. It stays in view, so that the form does not jump while a deal is typed. */
export function isOverruled(state: State, name: string): boolean {
  if (COLOURS.includes(name)) return !state['own-colours'];
  return hasDeal(state) && ['level', 'cards', 'difficulty', 'series', 'seed'].includes(name);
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
  return { game, ...settings, ...values, controls: controlsOf(state) };
}

/** The settings that apply to the chosen puzzle and destination. */
export const valuesInUse = (state: State): Values =>
  settingsOf(
    state,
    FIELDS.filter((name) => isShown(state, name) && !isOverruled(state, name)),
    (name) => valueOf(state, name),
  );

/** All that has been set, whether or not it applies just now, so that a bookmark loses nothing. */
export const valuesToKeep = (state: State): Values =>
  settingsOf(state, FIELDS, (name) => (COLOURS.includes(name) && isOverruled(state, name) ? '' : (state[name] ?? '')));

/** The state after the owner has changed a field. A new daily is weekly, unless its deals have been chosen. */
export function changed(state: State, name: string, value: string): State {
  const isNewDaily = name === 'daily' && value && !(state.level || state.cards || state.difficulty);
  return { ...state, ...(isNewDaily && { level: 'weekly' }), [name]: value };
}
