// A host's own test, as Vitest runs it under jsdom. It stubs nothing.
import 'topcard';
import { ladder, pops } from 'topcard/engine';
import { afterEach, expect, test, vi } from 'vitest';

const ENGINES = { 'card-ladder': ladder, 'stack-pops': pops };
const EVENTS = ['move', 'end', 'day-end', 'progress', 'error'];
const complain = vi.fn();
for (const method of ['error', 'warn']) vi.spyOn(console, method).mockImplementation(complain);
// This is how jsdom reports a call that it does not implement, and an error in a listener.
globalThis.jsdom.virtualConsole.on('jsdomError', ({ message }) => complain(message));
const nextFrame = () => new Promise(requestAnimationFrame);

afterEach(async () => {
  document.body.replaceChildren();
  await nextFrame();
  expect(complain.mock.calls.splice(0)).toEqual([]);
});

/** Returns the outer element, and a list that gains the name of each event as it arrives. */
async function mount(html) {
  const holder = document.body.appendChild(document.createElement('div'));
  const heard = [];
  for (const name of EVENTS) holder.addEventListener(`topcard-${name}`, () => heard.push(name));
  holder.innerHTML = html;
  await nextFrame();
  return [holder.firstElementChild, heard];
}

async function win(game) {
  for (const move of ENGINES[game.localName].solve(game.round)) {
    expect(game.play(move)).toBe(true);
    await nextFrame();
  }
  expect(game.round.status).toBe('won');
}

/** Presses each button that is showing or that a press brings into view, once. */
async function pressEverything(game) {
  const pressed = new Set();
  const nameOf = (button) => button.dataset.button ?? button.textContent;
  const next = () => [...game.shadowRoot.querySelectorAll('button')].find((button) => !pressed.has(nameOf(button)));
  for (let button = next(); button; button = next()) {
    pressed.add(nameOf(button));
    button.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true, composed: true }));
    button.focus();
    button.click();
    await nextFrame();
  }
  expect(pressed.size).toBeGreaterThan(1);
}

/** Presses each card and moves the pointer, as a testing library's pointer does. */
async function dragEveryCard(game) {
  const init = { bubbles: true, composed: true, isPrimary: true, pointerType: 'mouse', buttons: 1 };
  for (const card of game.shadowRoot.querySelectorAll('[part~=card]')) {
    card.dispatchEvent(new PointerEvent('pointerdown', init));
    card.dispatchEvent(new PointerEvent('pointermove', { ...init, clientX: 50, clientY: 50 }));
    await nextFrame();
    card.dispatchEvent(new PointerEvent('pointerup', { ...init, buttons: 0 }));
  }
}

for (const tag of Object.keys(ENGINES)) {
  test(`<${tag}> draws its cards, plays and fires its events`, async () => {
    const [game, heard] = await mount(`<${tag} seed="1" controls="restart review undo hint"></${tag}>`);
    expect(game.shadowRoot.querySelectorAll('[part~=card]').length).toBeGreaterThan(3);
    game.focus();
    game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
    expect(game.hint()).not.toBeNull();
    await win(game);
    expect(heard).toEqual([...Array(game.round.par).fill('move'), 'end']);
    game.review();
    await nextFrame();
    game.restart();
    await nextFrame();
    await dragEveryCard(game);
    await pressEverything(game);
  });

  test(`a daily of <${tag}> counts a win, which its tile shows`, async () => {
    const [daily, heard] = await mount(`<topcard-daily><${tag}></${tag}></topcard-daily>`);
    await win(daily.firstElementChild);
    expect([heard.includes('day-end'), heard.includes('error'), daily.stats.streak]).toEqual([true, false, 1]);
    await pressEverything(daily.firstElementChild);
    const [tile] = await mount(`<topcard-daily view="tile" href="/play"><${tag}></${tag}></topcard-daily>`);
    expect(tile.firstElementChild.shadowRoot.querySelector('a').textContent).toContain('Solved');
  });
}

test('a lesson counts a win', async () => {
  const games = '<stack-pops deal="2 1 3"></stack-pops><card-ladder seed="1"></card-ladder>';
  const [lesson, heard] = await mount(`<topcard-lesson>${games}</topcard-lesson>`);
  await win(lesson.firstElementChild);
  expect([heard.includes('progress'), heard.includes('error')]).toEqual([true, false]);
  expect(lesson.score).toEqual({ solved: 1, total: 2 });
  await pressEverything(lesson.firstElementChild);
});
