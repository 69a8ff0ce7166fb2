// Reads the builder's state from its page's address, which takes the iframe's parameters and `for`.
import { isTile, NAMES, readEmbedding } from '../embed/settings.js';
import { GAMES, type Tag, TAGS, VARIANT_SETTINGS, variantOf, VARIANTS } from '../games/index.js';
import { isOn, pick, quote, readAddress, type Values } from '../shared/address.js';
import { BUTTONS, changed, COLOURS, FIELDS, offered, type State, USUAL_BUTTONS } from './state.js';

const asNew = (state: State): State => changed({ ...state, daily: '', theme: 'felt' }, 'daily', '1');
const NEW_VISIT = asNew({ puzzle: VARIANTS[0]!.id, for: 'script' });

/** A setting as the form holds it, or nothing if the form cannot. */
function readSetting(name: string, typed: string, game: Tag): string | undefined {
  // The form shows a bad origin in its field, where it can be corrected.
  if (name === 'origin') return typed;
  let value: string;
  try {
    value = readEmbedding({ [name]: typed })[name] ?? typed;
    if (VARIANT_SETTINGS.includes(name)) GAMES[game].rules.settingsFor({ [name]: value });
  } catch {
    return undefined;
  }
  if (![...FIELDS, ...VARIANT_SETTINGS, 'game', 'frame-scheme'].includes(name)) return undefined;
  // A bookmark may hold a value that only another puzzle offers.
  const choices = VARIANTS.flatMap(({ id }) => offered({ ...NEW_VISIT, puzzle: id }, name)?.choices ?? []);
  return choices.length ? choices.find((known) => known === value.toLowerCase()) : value;
}

function stateOf({ controls = '', ...given }: Values): { state: State; notice: string } {
  const daily = isTile(given) ? 'tile' : isOn(given.daily) ? '1' : '';
  const values = pick({ ...given, daily: '', ...(isTile(given) && { view: '' }) }, Object.keys(given));
  const game = (readSetting('game', values.game ?? '', TAGS[0]!) ?? TAGS[0]) as Tag;
  const fields: Record<string, string> = {};
  const unused: [string, string][] = [];
  for (const [name, typed] of Object.entries(values)) {
    const value = readSetting(name, typed, game);
    if (value === undefined) unused.push([name, typed]);
    else fields[name] = value;
  }
  const buttons = controls.toLowerCase().match(/[\w-]+/g) ?? [];
  for (const button of buttons) if (![...BUTTONS, 'none'].includes(button)) unused.push(['controls', button]);

  // An older bookmark may name two variants, of which the first applied.
  const [plain, ...others] = GAMES[game].variants;
  const asked = VARIANT_SETTINGS.map((name) => variantOf({ game, [name]: fields[name] }));
  const state: State = {
    // Only the iframe has a use for `origin`.
    for: values.origin ? 'iframe' : 'script',
    ...fields,
    puzzle: (others.find((variant) => asked.includes(variant)) ?? plain!).id,
    daily,
    controls: [...(daily ? USUAL_BUTTONS : []), ...buttons].join(' '),
    'own-colours': COLOURS.some((colour) => fields[colour]) ? '1' : '',
  };
  const sentences = unused.map(
    ([name, typed]) => `The address asks for ${quote(typed)} as ${name}, which this form does not offer.`,
  );
  return { state, notice: sentences.join(' ') };
}

/** The state that an address gives, and a notice of whatever in it could not be used. */
export function stateAt(address: Pick<URL, 'search' | 'hash'>): { state: State; notice: string } {
  let values: Values;
  try {
    values = readAddress(address, [...NAMES, 'for']);
  } catch (error) {
    return { state: NEW_VISIT, notice: (error as Error).message };
  }
  // A new visit gets the daily. An address with settings but no `daily` means a single game, as it does for the iframe.
  const isNewVisit = Object.keys(values).every((name) => name === 'for');
  const { state, notice } = stateOf(values);
  return { state: isNewVisit ? asNew(state) : state, notice };
}
