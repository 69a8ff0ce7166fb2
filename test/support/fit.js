// What it means for a game to fit its box, for the tests that run inside a browser.
import { expect } from '@open-wc/testing';
import { parts } from './elements.js';

export const box = (element) => element.getBoundingClientRect();
const drawn = (game, selector) =>
  [...game.shadowRoot.querySelectorAll(selector)].filter(
    (element) => box(element).width && !element.closest('.unseen, .lent'),
  );
const describe = (element) =>
  `${element.className?.baseVal ?? element.className} “${element.textContent.slice(0, 40)}”`;

/** Nothing leaves the outer box, and no text is cut off or has to be scrolled to, the help's apart. */
export function expectInside(game, outer = game) {
  const faults = [];
  const { left, right, top, bottom } = box(outer);
  for (const element of drawn(game, '.game *:not(.help-text *, svg *)')) {
    const inner = box(element);
    const over = Math.max(left - inner.left, inner.right - right, top - inner.top, inner.bottom - bottom);
    if (over > 1) faults.push(`outside by ${over}: ${describe(element)}`);
  }
  for (const element of drawn(game, '.note, .move, button, summary'))
    if (element.scrollHeight - element.clientHeight > 2) faults.push(`cut off: ${describe(element)}`);
  expect(faults.join('\n')).to.equal('');
}

/** Every rank is at least 12 px, and neither a card nor the text under the board lies over it. */
export function expectRanksToShow(game, cards = parts(game, 'card')) {
  for (const card of cards) {
    const rank = card.querySelector('[part=rank]');
    // Until it is full, a run shows no rank on a strip that is too slim for one.
    if (game.round.status !== 'won' && card.closest('[part~=run]') && getComputedStyle(rank).fontSize === '0px')
      continue;
    expect(parseFloat(getComputedStyle(rank).fontSize)).to.be.at.least(12);
    card.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const text = new Range();
    text.selectNodeContents(rank);
    const { left, right, top, height } = box(text);
    for (const x of [left + 2, right - 2]) {
      const found = game.shadowRoot.elementFromPoint(x, top + height * 0.65);
      expect(
        found?.closest('[part~=card]') === card,
        `rank ${rank.textContent} is under ${found && describe(found)}`,
      ).to.equal(true);
    }
  }
}

/** Once a round is over, its cards take no press and may be smaller. */
export function expectTargets(game) {
  for (const target of drawn(game, 'button, summary, .game:not(.over) [role=button]'))
    expect(Math.min(box(target).width, box(target).height), describe(target)).to.be.at.least(43.9);
}
