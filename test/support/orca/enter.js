import assert from 'node:assert/strict';
import { plainPage, serve } from '../pages.js';
import { listenTo } from './orca.js';

const server = await serve('dist');

/** Opens some markup under Orca and tabs into it. `entry` is what was said on the way in. */
export async function enter(t, markup) {
  const orca = await listenTo(server.add(plainPage(`<p>Today's puzzle</p>${markup}`)));
  t.after(orca.close);
  assert.doesNotMatch(orca.spoken().join(' '), /\d+ moves left/, 'nothing is announced on load');
  const press = async (key) => {
    const lines = await orca.press(key);
    t.diagnostic(`[${key}] ${lines.join(' | ')}`);
    return lines;
  };
  /** Presses a key that must give exactly one utterance. */
  const once = async (key) => {
    const lines = await press(key);
    assert.equal(lines.length, 1, `${key}: ${lines.join(' | ')}`);
    return lines[0];
  };
  return { press, once, entry: (await press('Tab')).join(' ') };
}
