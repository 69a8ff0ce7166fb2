import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lostWordsIn } from '../../support/lost-words.js';
import { ENGINES, openBrowser, plainPage, roundOf, serve } from '../../support/pages.js';

const server = await serve('dist');
const HEAD = `<script src="/topcard.js"></script><script src="/locales/de.js"></script>
  <style>body { font-family: sans-serif; --topcard-motion: 0s }</style>`;
const NOTE = 'Choose the column that will win before you move a card.';

/** The two ways in which a reader enlarges text without the page's knowledge. The second is WCAG 1.4.12. */
const READERS = {
  'a minimum font size of 24 px': { flags: ['--blink-settings=minimumFontSize=24,minimumLogicalFontSize=24'] },
  'wider spacing': {
    css: `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
      p { margin-bottom: 2em !important }`,
  },
};

/** Markup, and the steps to go through: a button or a part to press, or `win` or `lose`. */
const WALKS = [
  ['<card-ladder seed="1"></card-ladder>', 'column lose review review help try-it'],
  ['<stack-pops seed="1"></stack-pops>', 'push front restart no lose help try-it front'],
  ['<topcard-daily><stack-pops piles="2" level="2"></stack-pops></topcard-daily>', 'menu win past-days'],
  [
    `<topcard-lesson name="First steps"><card-ladder seed="2" note="${NOTE}"></card-ladder></topcard-lesson>`,
    'win onward',
  ],
];

async function take(step, game) {
  let round = await roundOf(game);
  const engine = ENGINES[round.game];
  const moves = step === 'win' ? engine.solve(round) : [];
  while (step === 'lose' && round.status === 'playing') {
    moves.push(round.game === 'stack-pops' ? 'push' : engine.legalMoves(round)[0]);
    round = engine.play(round, moves.at(-1));
  }
  if (moves.length) return game.evaluate((element, moves) => moves.forEach((move) => element.play(move)), moves);
  const target = game.locator(step === 'help' || step === 'menu' ? `[data-button=${step}]` : `[part~=${step}]`).first();
  if (!(await target.count())) await take('menu', game);
  // A click from a script is never taken for the second half of a double tap.
  await target.evaluate((element) => element.click());
}

for (const [reader, { flags = [], css = '' }] of Object.entries(READERS)) {
  const open = await openBrowser(flags);

  for (const [lang, width] of [
    ['en', 800],
    ['de', 390],
  ]) {
    test(`with ${reader}, no word is cut off or covered, in ${lang} at ${width} px`, async (t) => {
      const page = await open(t, 'about:blank', { viewport: { width, height: 1100 } });
      const game = page.locator('card-ladder, stack-pops');
      const lost = [];
      for (const [markup, steps] of WALKS) {
        await page.goto(server.add(plainPage(`<div lang="${lang}">${markup}</div>`, HEAD)));
        await game.evaluate(({ shadowRoot }, textContent) => {
          shadowRoot.append(Object.assign(document.createElement('style'), { textContent }));
        }, css);
        for (const step of ['', ...steps.split(' ')]) {
          if (step) await take(step, game);
          await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
          for (const fault of await game.evaluate(lostWordsIn)) lost.push(`${markup} after “${step}”: ${fault}`);
        }
      }
      assert.deepEqual(lost, []);
    });
  }
}
