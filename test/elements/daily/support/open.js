import { at } from '../../../support/daily.js';
import { openBrowser, plainPage, serve } from '../../../support/pages.js';

const [open, server] = await Promise.all([openBrowser(), serve('dist')]);

/** A page with one daily, at noon on 10 March 2027. */
export async function openDaily(
  t,
  attributes = '',
  inner = '<stack-pops></stack-pops>',
  { head, prepare, ...options } = {},
) {
  const url = server.add(plainPage(`<topcard-daily ${attributes}>${inner}</topcard-daily>`, head));
  const page = await open(t, url, { timezoneId: 'UTC', ...options }, async (page) => {
    await at('2027-03-10T12:00Z')(page);
    await prepare?.(page);
  });
  return { page, daily: page.locator('topcard-daily'), game: page.locator('stack-pops,card-ladder') };
}
