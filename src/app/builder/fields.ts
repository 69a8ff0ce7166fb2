// The fields of the builder's form, and which of them apply to the puzzle that has been chosen.
import type { Choices } from 'topcard/engine';
import type { Values } from '../shared/address.js';
import { GAMES, sizesOf, type Tag } from '../games/index.js';
import { THEMES } from '../embed/themes.js';

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const form = document.querySelector('main form') as HTMLFormElement;
export const field = <Kind = Field>(name: string): Kind => form.elements.namedItem(name) as Kind;
export const buttonTicks = [...form.querySelectorAll<HTMLInputElement>('[name=controls]')];

const gameChosen = (): Tag => field('game').value as Tag;
const variantChosen = (): Values => ({ piles: field('piles').value });
const choicesOffered = (): Choices => GAMES[gameChosen()].rules.choices(variantChosen());
export const isDaily = (): boolean => !!field('daily').value;
export const hasDeal = (): boolean => !isDaily() && !!field('deal').value.trim();

export const labelOf = (name: string): string => field(name).labels![0]!.firstChild!.textContent!.trim();

field('theme').append(...Object.keys(THEMES).map((name) => new Option(name[0]!.toUpperCase() + name.slice(1), name)));
document.querySelector('#zones')!.append(...Intl.supportedValuesOf('timeZone').map((zone) => new Option(zone)));

/** The number of cards that was last asked for. It is empty until then, so that each game opens at its usual size. */
let cardsWanted = '';

export function rememberCards(): void {
  cardsWanted = field('cards').value;
}

/** The number of cards if it was asked for, and is not just the game's usual one. */
export const cardsChosen = (): string => (field('cards').value === cardsWanted ? cardsWanted : '');

/** Lists the sizes of the chosen game, and selects the one that was asked for if the game has it. */
export function offerSizes(): void {
  const sizes = sizesOf(gameChosen(), variantChosen());
  const selected = sizes.includes(cardsWanted) ? cardsWanted : String(choicesOffered().sizes.usual);
  field('cards').replaceChildren(...sizes.map((size) => new Option(size, size, false, size === selected)));
}

function showIf(target: Field | HTMLFieldSetElement, applies: boolean): void {
  target.disabled = (target.closest('label') ?? target).hidden = !applies;
}

/** Hides and disables the fields that do not apply. They keep their values, in case they apply again. */
export function showFieldsThatApply(): void {
  const isPops = gameChosen() === 'stack-pops';
  const offersRows = isPops && !field('piles').value;
  showIf(field('piles'), isPops);
  showIf(field('rows'), offersRows);
  showIf(field('budget'), !(offersRows && field('rows').value));
  showIf(field('difficulty'), !!choicesOffered().grades);
  for (const name of ['seed', 'deal', 'view']) showIf(field(name), !isDaily());
  showIf(field<HTMLFieldSetElement>('of-daily'), isDaily());
  // A daily decides for itself when to show the usual buttons.
  for (const tick of buttonTicks) showIf(tick, !(isDaily() && tick.defaultChecked));
  // A set deal overrules these three. They stay in view, so that the form does not jump while a deal is typed.
  field('cards').disabled = hasDeal();
  for (const name of ['seed', 'difficulty']) field(name).disabled ||= hasDeal();
}
