// The builder's form, to and from the values of an embedding.
import type { Choices } from 'topcard/engine';
import { isOn, quote, type Values } from '../address.js';
import { GAMES, sizesOf, type Tag } from '../games.js';
import { NAMES, thoseGiving } from './settings.js';
import { THEMES } from './themes.js';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What an address may spell out, and the form leaves empty. */
const USUAL: Values = { piles: '1', rows: 'sortable', tries: '3' };
/** A game does not read these while it has a set deal. */
const OVERRULED_BY_DEAL = ['seed', 'cards', 'difficulty'];

export const form = document.querySelector('form')!;
export const field = <Kind = Field>(name: string): Kind => form.elements.namedItem(name) as Kind;
const ticks = [...form.querySelectorAll<HTMLInputElement>('[name=controls]')];
const ownColours = field<HTMLInputElement>('own-colours');
/** The settings that have one field each. */
const FIELDS = NAMES.filter((name) => name !== 'controls' && field(name));

const gameChosen = (): Tag => field('game').value as Tag;
const variantChosen = (): Values => ({ piles: field('piles').value });
const choicesOffered = (): Choices => GAMES[gameChosen()].rules.choices(variantChosen());
const isDaily = (): boolean => !!field('daily').value;
const hasDeal = (): boolean => !isDaily() && !!field('deal').value.trim();

field('theme').append(...Object.keys(THEMES).map((name) => new Option(name[0]!.toUpperCase() + name.slice(1), name)));

document.querySelector('#zones')!.append(...Intl.supportedValuesOf('timeZone').map((zone) => new Option(zone)));

export const labelOf = (name: string): string => field(name).labels![0]!.firstChild!.textContent!.trim();

export function offerSizes(): void {
  const { usual } = choicesOffered().sizes;
  field('cards').replaceChildren(
    ...sizesOf(gameChosen(), variantChosen()).map((size) => new Option(size, size, false, size === String(usual))),
  );
}

export function disableUnread(): void {
  field('deal').disabled = field('view').disabled = isDaily();
  for (const name of OVERRULED_BY_DEAL) field(name).disabled = hasDeal();
  field('seed').disabled ||= isDaily();
  field('difficulty').disabled ||= !choicesOffered().grades;
  for (const name of ['piles', 'rows']) showIf(field(name), gameChosen() === 'stack-pops');
  showIf(field<HTMLFieldSetElement>('of-daily'), isDaily());
  // A daily has its own say on the usual buttons.
  for (const tick of ticks) showIf(tick, !(isDaily() && tick.defaultChecked));
  field<HTMLFieldSetElement>('colours').disabled = !ownColours.checked;
}

function showIf(target: Field | HTMLFieldSetElement, applies: boolean): void {
  target.disabled = (target.closest('label') ?? target).hidden = !applies;
}

/** Empty where a game would show those buttons anyway. With a set deal it would leave out New deal. */
function controlsTicked(): string {
  const offered = ticks.filter(({ disabled }) => !disabled);
  if (!hasDeal() && offered.every((tick) => tick.checked === tick.defaultChecked)) return '';
  return offered.flatMap((tick) => (tick.checked ? tick.value : [])).join(' ') || 'none';
}

const valuesIn = (names: readonly string[]): Values => ({
  ...Object.fromEntries(names.map((name) => [name, field(name).value])),
  controls: controlsTicked(),
});
const isEnabled = (name: string): boolean => field(name).matches(':enabled');

/** What the game is to be given. */
export const valuesInUse = (): Values => valuesIn(FIELDS.filter(isEnabled));

/** Also what a set deal or a daily overrules, which comes back without them. */
export const valuesToKeep = (): Values =>
  valuesIn(
    FIELDS.filter(
      (name) =>
        isEnabled(name) ||
        (hasDeal() && OVERRULED_BY_DEAL.includes(name)) ||
        (isDaily() && ['seed', 'deal'].includes(name)),
    ),
  );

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
  // These two come first, since they decide which sizes there are.
  const { game, piles } = values;
  for (const [name, value] of Object.entries({ game, piles, ...values, daily: isOn(values.daily) ? '1' : '' })) {
    if (!value || value === USUAL[name] || name === 'controls' || name === 'frame-scheme') continue;
    if (!FIELDS.includes(name) || !put(field(name), value)) leave(name, value);
    if (name === 'game' || name === 'piles') offerSizes();
  }
  const wanted: string[] | undefined = values.controls?.toLowerCase().match(/[\w-]+/g) ?? undefined;
  for (const tick of ticks)
    tick.checked = (isDaily() && tick.defaultChecked) || (wanted?.includes(tick.value) ?? tick.defaultChecked);
  for (const word of wanted ?? []) {
    if (word !== 'none' && !ticks.some((tick) => tick.value === word)) leave('controls', word);
  }
  ownColours.checked = thoseGiving('colour', values).length > 0;
  return left;
}
