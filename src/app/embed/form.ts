// The builder's form, to and from the values of an embedding.
import { quote, type Values } from '../address.js';
import { GAMES, sizesOf, type Tag } from '../games.js';
import { NAMES, thoseGiving } from './settings.js';
import { THEMES } from './themes.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A game does not read these while it has a set deal. */
const OVERRULED_BY_DEAL = ['seed', 'cards', 'difficulty'];

export const form = document.querySelector('form')!;
export const field = <Kind = Field>(name: string): Kind => form.elements.namedItem(name) as Kind;
const ticks = [...form.querySelectorAll<HTMLInputElement>('[name=controls]')];
const ownColours = field<HTMLInputElement>('own-colours');
/** The settings that have one field each. */
const FIELDS = NAMES.filter((name) => name !== 'controls' && field(name));

const gameChosen = (): Tag => field('game').value as Tag;
const hasDeal = (): boolean => !!field('deal').value.trim();

field('theme').append(...Object.keys(THEMES).map((name) => new Option(name[0]!.toUpperCase() + name.slice(1), name)));

export const labelOf = (name: string): string => field(name).labels![0]!.firstChild!.textContent!.trim();

export function offerSizes(): void {
  const { usual } = GAMES[gameChosen()].sizes;
  field('cards').replaceChildren(
    ...sizesOf(gameChosen()).map((size) => new Option(size, size, false, size === String(usual))),
  );
}

export function disableUnread(): void {
  for (const name of OVERRULED_BY_DEAL) field(name).disabled = hasDeal();
  field('difficulty').disabled ||= !GAMES[gameChosen()].grades.length;
  field<HTMLFieldSetElement>('colours').disabled = !ownColours.checked;
}

/** Empty where a game would show those buttons anyway. With a set deal it would leave out New deal. */
function controlsTicked(): string {
  if (!hasDeal() && ticks.every((tick) => tick.checked === tick.defaultChecked)) return '';
  return ticks.flatMap((tick) => (tick.checked ? tick.value : [])).join(' ') || 'none';
}

const valuesIn = (names: readonly string[]): Values => ({
  ...Object.fromEntries(names.map((name) => [name, field(name).value])),
  controls: controlsTicked(),
});
const isEnabled = (name: string): boolean => field(name).matches(':enabled');

/** What the game is to be given. */
export const valuesInUse = (): Values => valuesIn(FIELDS.filter(isEnabled));

/** Also what a set deal overrules, which comes back when the deal is cleared. */
export const valuesToKeep = (): Values =>
  valuesIn(FIELDS.filter((name) => isEnabled(name) || (hasDeal() && OVERRULED_BY_DEAL.includes(name))));

/** Gives a field a value if it can hold it, and says whether it could. */
function put(target: Field, given: string): boolean {
  const before = target.value;
  const isFreeText = target.matches('input:not([type]), textarea');
  const value = isFreeText ? given : given.toLowerCase().replace(/^[\da-f]{6}$/, '#$&');
  target.value = value;
  if (isFreeText || target.value === value) return true;
  target.value = before;
  return false;
}

/** Fills the form from an address's values. Gives a sentence for each that the form cannot hold. */
export function fillForm(values: Values): string[] {
  const left: string[] = [];
  const leave = (name: string, value: string): number =>
    left.push(`The address asks for ${quote(value)} as ${name}, which this form does not offer.`);
  offerSizes();
  // An address with settings and no seed stands for a random one.
  if (Object.keys(values).length) field('seed').value = '';
  for (const [name, value] of Object.entries(values)) {
    if (name === 'controls' || name === 'frame-scheme') continue;
    if (!FIELDS.includes(name) || !put(field(name), value)) leave(name, value);
    if (name === 'game') offerSizes();
  }
  const wanted: string[] | undefined = values.controls?.toLowerCase().match(/[\w-]+/g) ?? undefined;
  for (const tick of ticks) tick.checked = wanted?.includes(tick.value) ?? tick.defaultChecked;
  for (const word of wanted ?? []) {
    if (word !== 'none' && !ticks.some((tick) => tick.value === word)) leave('controls', word);
  }
  ownColours.checked = thoseGiving('colour', values).length > 0;
  return left;
}
