// What the tests that run inside a browser share.
import { fixture, nextFrame } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { ladder, pops } from '../../dist/lib/engine/index.js';
import { watch } from './watch.js';

export const ENGINES = { 'card-ladder': ladder, 'stack-pops': pops };
export const TAGS = Object.keys(ENGINES);
/** A short deal of each game, and the keys that make its first good move. */
export const SMALL = {
  'card-ladder': { deal: '5 3 | 4 | 2 | 6', keys: ['1', '3'] },
  'stack-pops': { deal: '3 1 2 5 4', keys: ['ArrowUp'] },
};

/** Puts markup on the page until the test ends, and gives its first game. */
export async function mount(markup) {
  const root = await fixture(`<div>${markup}</div>`);
  const game = root.querySelector(TAGS.join());
  await game?.updateComplete;
  return game ?? root;
}

export async function mountFocused(tag, attributes = `deal="${SMALL[tag].deal}"`) {
  const game = await mount(`<${tag} ${attributes}></${tag}>`);
  game.focus();
  return game;
}

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
export const parts = (game, name) => [...game.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
export const nameOf = (element) => element.getAttribute('aria-label') ?? element.querySelector('.unseen').textContent;
export const focused = (game) => game.shadowRoot.activeElement;
export const liveRegion = (game) => game.shadowRoot.querySelector('[aria-live]');
export const said = (game) => liveRegion(game).textContent.trim();
export const noteOf = (game) => game.shadowRoot.querySelector('.note').textContent.trim();
export const countersOf = (game) =>
  [...game.shadowRoot.querySelectorAll('[part=status] b')].map((value) => value.textContent);
/** Waits until a game has measured its box and drawn itself to fit. */
export const settled = () => nextFrame().then(nextFrame);

/** Real key presses. "Control+f" holds the first key while it presses the second. */
export async function press(...keys) {
  for (const chord of keys) {
    const [key, modifier] = chord.split('+').reverse();
    if (modifier) await sendKeys({ down: modifier });
    await sendKeys({ press: key === 'Space' ? ' ' : key });
    if (modifier) await sendKeys({ up: modifier });
  }
}

/** A key event that no driver can make: a repeat, a composition, or another keyboard layout. Says whether the game used it. */
export const fakeKey = (game, init) =>
  !focused(game).dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init }),
  );

export async function pointAt(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'move', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
}
export const mouse = (type) => sendMouse({ type });

export async function click(...elements) {
  for (const element of elements) {
    await pointAt(element);
    await mouse('down');
    await mouse('up');
  }
  await nextFrame();
}

/** Clicks a button by its part, and opens the menu first if that is where the button is. */
export async function choose(game, name) {
  if (!part(game, name)) await click(game.shadowRoot.querySelector('[data-button=menu]'));
  await click(part(game, name));
}

export async function drag(from, to) {
  await pointAt(from);
  await mouse('down');
  await pointAt(to);
  await nextFrame();
  await mouse('up');
  await nextFrame();
}

/** Collects a target's game events, each as its type beside its detail. */
export function record(target) {
  const events = [];
  for (const type of ['start', 'move', 'end', 'undo', 'error']) {
    target.addEventListener(`topcard-${type}`, ({ detail }) => events.push({ type, ...detail }));
  }
  return events;
}
export const summary = (events) => events.map(({ type, cause }) => cause ?? type);

export function win(game) {
  for (const move of ENGINES[game.localName].solve(game.round)) game.play(move);
  return game.updateComplete;
}

export function lose(game) {
  const engine = ENGINES[game.localName];
  while (game.round.status === 'playing')
    game.play(game.localName === 'stack-pops' ? 'push' : engine.legalMoves(game.round)[0]);
  return game.updateComplete;
}

export function playGoodMove(game) {
  game.play(ENGINES[game.localName].solve(game.round)[0]);
  return game.updateComplete;
}

export function loadScript(src, type = '') {
  const script = Object.assign(document.createElement('script'), { src, type });
  return new Promise((resolve, reject) =>
    document.head.append(Object.assign(script, { onload: resolve, onerror: reject })),
  );
}

/** A blank same-origin page in which no game is defined yet. */
export async function blankPage() {
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: '<!doctype html><body>',
    width: 600,
    height: 800,
  });
  const root = await mount('');
  await new Promise((onload) => root.append(Object.assign(frame, { onload })));
  const page = frame.contentWindow;
  watch(page);
  const load = (file, type = '') =>
    new Promise((onload) =>
      page.document.head.append(
        Object.assign(page.document.createElement('script'), { src: `/dist/${file}.js`, type, onload }),
      ),
    );
  return { page, body: page.document.body, load };
}
