import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { requirePrograms } from '../../../scripts/programs.ts';
import { waitFor } from '../../support/desktop.js';
import { ENGINES, serve } from '../../support/pages.js';
import { WebKitLauncher } from '../../support/webkit-launcher.js';

requirePrograms({ WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb', openbox: 'openbox' });
const site = await serve('site', '/puzzles/');
const webkit = new WebKitLauncher();
after(() => webkit.stop());
await webkit.initialize();

test('in WebKit, after one visit and with the server stopped, a game opens in the language of that visit', async () => {
  await webkit.startSession('home', `${site.url}es/`);
  await waitFor('the worker', () => webkit.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'));
  site.close();
  await webkit.startSession('game', `${site.url}es/card-ladder.html?seed=1`);
  const shown = await waitFor('the game', () =>
    webkit.evaluate(() => {
      const { round, shadowRoot } = document.querySelector('card-ladder');
      return [round.deal, shadowRoot.querySelector('[part~=restart]').textContent.trim()];
    }),
  );
  assert.deepEqual(shown, [ENGINES['card-ladder'].start({ seed: 1 }).deal, 'Reiniciar']);
});
