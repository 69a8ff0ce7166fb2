// The builder's colour pickers. Each shows the theme's colour until it is changed, and only then overrules the theme.
import type { Values } from '../shared/address.js';
import { field } from './fields.js';
import { readColour } from '../embed/settings.js';
import { THEMES } from '../embed/themes.js';

/** Where a picker starts when the theme does not set its colour. These are close to the game's own defaults. */
const PLAIN = {
  light: { board: '#e8eee6', accent: '#1c4fa8', card: '#fffefb' },
  dark: { board: '#143226', accent: '#9cc2ff', card: '#f8f6ef' },
};
export const COLOURS = Object.keys(PLAIN.light);

const tick = field<HTMLInputElement>('own-colours');
const picked = new Map<string, string>();

/** A picker takes only `#rrggbb`, which is how a canvas spells any opaque colour. */
function asHex(colour: string): string {
  const canvas = document.createElement('canvas').getContext('2d')!;
  canvas.fillStyle = colour;
  return canvas.fillStyle;
}

/** Makes a colour the owner's own, and says whether a picker can hold it. */
export function pickColour(name: string, typed: string): boolean {
  const colour = readColour(typed);
  const hex = colour && asHex(colour);
  if (!hex?.startsWith('#')) return false;
  picked.set(name, hex);
  tick.checked = true;
  return true;
}

export const ownColours = (): Values => (tick.checked ? Object.fromEntries(picked) : {});

export function showColours(): void {
  const theme = THEMES[field('theme').value] ?? {};
  const own = ownColours();
  field<HTMLFieldSetElement>('colours').disabled = !tick.checked;
  for (const [name, plain] of Object.entries(field('scheme').value === 'dark' ? PLAIN.dark : PLAIN.light))
    field(name).value = own[name] ?? asHex(theme[`--topcard-${name}`] ?? plain);
}
