// A page's own language may leave out any message or section, so a new message never breaks its build.
import type { Locale } from 'topcard';

export const locales: Locale[] = [{}, { common: { restart: 'Igen' } }, { ladder: { title: 'Kortstege' } }];

// @ts-expect-error A message that does not exist is still refused.
export const misspelt: Locale = { common: { restrat: 'Igen' } };
