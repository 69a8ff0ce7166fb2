import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { requirePrograms } from '../../../scripts/programs.ts';
import { waitFor } from '../../support/desktop.js';
import { serve } from '../../support/pages.js';
import { WebKitLauncher } from '../../support/webkit-launcher.js';

requirePrograms({ WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb', openbox: 'openbox' });
const [site, host] = await Promise.all([serve('site'), serve('docs')]);
const webkit = new WebKitLauncher();
after(() => webkit.stop());
await webkit.initialize();

/** The host keeps the last message of each type in its fragment, which the driver can read. */
const LISTEN = `<script>
  const heard = {};
  onmessage = ({ data: { type, detail } }) => {
    heard[type] = detail.round?.status ?? detail.height;
    location.replace('#' + new URLSearchParams(heard));
  };
</script>`;
const heard = (type) =>
  waitFor(type, async () => new URLSearchParams(new URL(await webkit.getBrowserUrl()).hash.slice(1)).get(type));

test('in WebKit, the iframe plays in a sandbox as it does outside one', async () => {
  const heights = [];
  for (const sandbox of ['', 'sandbox="allow-scripts"']) {
    const address = `${site.url}embed.html?game=stack-pops&deal=2+1&origin=${host.origin}`;
    const frame = `<iframe ${sandbox} width="340" height="150" src="${address}"></iframe>`;
    await webkit.startSession(sandbox, host.add(`<!doctype html>${LISTEN}${frame}`));
    // The style sheet's font and margins set the height too.
    heights.push(await heard('topcard-height'));
    for (const key of ['Tab', 'ArrowUp', 'Enter', 'ArrowDown']) await webkit.getPage().keyboard.press(key);
    assert.equal(await heard('topcard-end'), 'won', sandbox);
  }
  assert.equal(heights[1], heights[0]);
});
