import { at } from '../../../support/daily.js';
import { openBrowser, plainPage, serve } from '../../../support/pages.js';

export const [open, server] = await Promise.all([openBrowser(), serve('dist')]);

const EVENTS = ['error', 'progress', 'day-end', 'hint', 'review', 'share'];

/** A page at noon on 10 March 2027. It lists the events that it hears in `window.heard`, and has `tick` to wait for a task. */
export const openPage = (t, markup, { head, query = '', ...options } = {}) =>
  open(
    t,
    server.add(plainPage(markup, head), {}, `/${Math.random()}.html${query}`),
    { timezoneId: 'UTC', ...options },
    async (page) => {
      await at('2027-03-10T12:00Z')(page);
      await page.context().addInitScript((events) => {
        window.heard = [];
        window.tick = () => new Promise((resolve) => setTimeout(resolve));
        for (const type of events)
          addEventListener(`topcard-${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
      }, EVENTS);
    },
  );

export const heardOn = (page, type) =>
  page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
