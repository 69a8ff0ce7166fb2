// Where the puzzle is going. The page shows only the fields and the steps for that destination.
import { field, form, isDaily } from './fields.js';
import { isLocal } from '../embed/settings.js';

export const DESTINATIONS = ['wordpress', 'script', 'iframe'] as const;
export type Destination = (typeof DESTINATIONS)[number];

const radios = field<RadioNodeList>('for');
const english = field('lang').querySelector('[value=en]')!;
const ENGLISH = english.textContent;

export const destinationChosen = (): Destination => radios.value as Destination;

export function chooseDestination(destination: Destination): void {
  radios.value = destination;
}

/** The element that holds the chosen destination's steps. */
export const stepsShown = (): Element => form.querySelector(`.snippet[data-for=${destinationChosen()}]`)!;

// Visitors cannot load a snippet's files from the owner's own computer.
if (!isLocal(location.hostname)) document.querySelector('#local')!.remove();

export function showDestination(): void {
  const destination = destinationChosen();
  for (const part of form.querySelectorAll<HTMLElement>('[data-for]')) {
    part.hidden = !part.dataset.for!.split(' ').includes(destination);
    if (part instanceof HTMLFieldSetElement) part.disabled = part.hidden;
  }
  // The shortcode then names no language, and the plugin follows the site.
  english.textContent = destination === 'wordpress' ? 'My site’s' : ENGLISH;

  // An iframe cannot always tell which page it is on, so there the link to share is a step and not an extra.
  const link = field('share-url');
  const holder = form.querySelector(`[data-holds-link][data-for~=${destination}]`)!;
  if (!holder.contains(link)) holder.append(link.closest('label')!);
  link.disabled = form.querySelector<HTMLElement>('#ask-for-link')!.hidden = !isDaily();
}
