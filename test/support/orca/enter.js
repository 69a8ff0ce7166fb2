import assert from 'node:assert/strict';
import { test } from 'node:test';
import { plainPage, serve } from '../pages.js';
import { BROWSERS, listenTo } from './orca.js';

const server = await serve('dist');

/** Opens some markup under Orca and tabs into it. `entry` is what was said on the way in. */
async function enter(t, browser, markup) {
  const orca = await listenTo(server.add(plainPage(`<p>Today's puzzle</p>${markup}`)), browser);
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
    // In Firefox, Orca can take a button that goes at the end of a round for the focused one, and read the card after it.
    if (browser === 'Firefox' && /You won|Round lost/.test(lines.at(-1))) return lines.at(-1);
    assert.equal(lines.length, 1, `${key}: ${lines.join(' | ')}`);
    return lines[0];
  };
  const hear = async (key) => (await press(key)).join(' ');
  // Firefox sometimes stops on the page itself first.
  const first = await hear('Tab');
  return { press, once, hear, entry: first.endsWith("Today's puzzle.") ? await hear('Tab') : first };
}

/** One test for each browser, which plays some markup from what Orca says. */
export function testByEar(name, markup, play, browsers = BROWSERS) {
  for (const browser of browsers) test(`${name} (${browser})`, async (t) => play(await enter(t, browser, markup)));
}

/** Checks how some speech begins after the board's role, and that it takes no more than so many words. */
export function assertBrief(speech, beginning, most) {
  assert.match(speech.replace(/^tool bar /, ''), beginning);
  assert.ok(speech.split(/\s+/).length <= most, `More than ${most} words: ${speech}`);
}
