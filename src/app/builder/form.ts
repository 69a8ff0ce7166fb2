// Reads the builder's form as settings, and fills it from the settings in an address.
import { isOn, quote, type Values } from '../shared/address.js';
import { COLOURS, ownColours, pickColour } from './colours.js';
import { buttonTicks, cardsChosen, type Field, field, hasDeal, isDaily, offerSizes, rememberCards } from './fields.js';
import { NAMES } from '../embed/settings.js';

/** Defaults that an address may spell out, and that the form leaves empty. */
const DEFAULTS: Values = { piles: '1', rows: 'sortable', tries: '3' };
/** The settings whose value is simply that of one field. */
const FIELDS = NAMES.filter((name) => name !== 'controls' && !COLOURS.includes(name) && field(name));

/** Empty where a game would show those buttons anyway. With a set deal it would leave out New deal. */
function controlsOf(ticks: readonly HTMLInputElement[]): string {
  if (!hasDeal() && ticks.every((tick) => tick.checked === tick.defaultChecked)) return '';
  return ticks.flatMap((tick) => (tick.checked ? tick.value : [])).join(' ') || 'none';
}

const isEnabled = (target: Field): boolean => target.matches(':enabled');
const valuesOf = (names: readonly string[]): Values =>
  Object.fromEntries(names.map((name) => [name, field(name).value]));

/** The settings that apply to the chosen puzzle and destination. */
export const valuesInUse = (): Values => ({
  ...valuesOf(FIELDS.filter((name) => isEnabled(field(name)))),
  ...(isEnabled(field('own-colours')) && ownColours()),
  controls: controlsOf(buttonTicks.filter(isEnabled)),
});

/** All that has been set, whether or not it applies just now, so that a bookmark loses nothing. */
export const valuesToKeep = (): Values => ({
  ...valuesOf(FIELDS),
  ...ownColours(),
  cards: cardsChosen(),
  controls: controlsOf(buttonTicks.filter(isEnabled)),
});

/** Gives a field a value if it can hold it, and says whether it could. */
function put(name: string, given: string): boolean {
  if (COLOURS.includes(name)) return pickColour(name, given);
  if (!FIELDS.includes(name)) return false;
  const target = field(name);
  const before = target.value;
  const isFreeText = target.matches('input:not([type]), textarea');
  const value = isFreeText ? given : given.toLowerCase();
  target.value = value;
  if (isFreeText || target.value === value) return true;
  target.value = before;
  return false;
}

/** The sentence for a value in the address that the form cannot hold. */
export const notOffered = (name: string, value: string): string =>
  `The address asks for ${quote(value)} as ${name}, which this form does not offer.`;

/** Fills the form from an address's settings. Gives a sentence for each that the form cannot hold. */
export function fillForm(values: Values): string[] {
  const left: string[] = [];
  // A new visit gets the daily. An address with settings but no `daily` means a single game, as it does for the iframe.
  field('daily').value = !Object.keys(values).length || isOn(values.daily) ? '1' : '';
  offerSizes();
  // These two come first, since they decide which sizes there are.
  const { game, piles } = values;
  for (const [name, value] of Object.entries({ game, piles, ...values })) {
    if (!value || value === DEFAULTS[name] || ['daily', 'controls', 'frame-scheme'].includes(name)) continue;
    if (!put(name, value)) left.push(notOffered(name, value));
    else if (name === 'cards') rememberCards();
    else if (name === 'game' || name === 'piles') offerSizes();
  }
  const wanted: string[] | undefined = values.controls?.toLowerCase().match(/[\w-]+/g) ?? undefined;
  for (const tick of buttonTicks)
    tick.checked = (isDaily() && tick.defaultChecked) || (wanted?.includes(tick.value) ?? tick.defaultChecked);
  const unknown = wanted?.filter((word) => word !== 'none' && !buttonTicks.some((tick) => tick.value === word)) ?? [];
  return [...left, ...unknown.map((word) => notOffered('controls', word))];
}
