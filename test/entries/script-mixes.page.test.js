import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPTS } from '../../scripts/build/bundles.ts';
import { ENGINES, openBrowser, plainPage, serve, TAGS } from '../support/pages.js';

const [open, server] = await Promise.all([openBrowser(), serve('dist')]);
const FILES = [...SCRIPTS.keys()].filter((file) => !file.startsWith('locales/'));
const PAIRS = FILES.flatMap((first) => FILES.filter((file) => file !== first).map((second) => [first, second]));
const DAY = '2026-12-01';
const MARKUP = TAGS.map(
  (tag) => `<topcard-daily storage="none" day="${DAY}" since="${DAY}"><${tag}></${tag}></topcard-daily>`,
);

/** Loads the scripts one after the other, as slowly as a network may, and wins each game that they define. */
async function play({ files, lines }) {
  const ended = [];
  addEventListener('topcard-day-end', ({ target }) => ended.push(target.firstElementChild.localName));
  for (const file of files) {
    const script = document.head.appendChild(Object.assign(document.createElement('script'), { src: file }));
    await new Promise((resolve) => (script.onload = () => setTimeout(resolve)));
  }
  const shown = [];
  for (const game of document.querySelectorAll('topcard-daily:defined > :defined')) {
    for (const move of lines[game.localName]) game.play(move);
    await game.updateComplete;
    if (game.shadowRoot.querySelector('[part~=share]')) shown.push(game.localName);
  }
  const boards = [...document.querySelectorAll('topcard-daily:not(:defined) > :defined')];
  return { ended, shown, bare: boards.filter(({ round }) => round).map(({ localName }) => localName) };
}

test('any two of the scripts share a page in either order, and each daily runs a game from the other', async (t) => {
  const url = server.add(plainPage(MARKUP.join(''), ''));
  const page = await open(t, url, {}, (page) => page.clock.setFixedTime(`${DAY}T12:00`));
  const lines = Object.fromEntries(TAGS.map((tag) => [tag, ENGINES[tag].solve(ENGINES[tag].start({ seed: DAY }))]));
  for (const files of [...PAIRS, FILES.toReversed()]) {
    await page.goto(url);
    const has = (name) => files.some((file) => file === 'topcard.js' || file.includes(name));
    const [dailies, bare] = has('daily') ? [TAGS.filter(has), []] : [[], TAGS.filter(has)];
    assert.deepEqual(
      await page.evaluate(play, { files, lines }),
      { ended: dailies, shown: dailies, bare },
      files.join(' and then '),
    );
  }
});
