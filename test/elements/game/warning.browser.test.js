import { expect } from '@open-wc/testing';
import { mount, settled, TAGS } from '../../support/elements.js';

describe('a refused setting', () => {
  const { warn } = console;
  let warnings;
  beforeEach(() => {
    warnings = [];
    console.warn = (text) => warnings.push(text);
  });
  afterEach(() => (console.warn = warn));

  for (const [markup, cause] of [
    ['<card-ladder cards="99"></card-ladder>', '<card-ladder> cards "99"'],
    ['<topcard-daily tries="0"><stack-pops></stack-pops></topcard-daily>', '<topcard-daily> tries "0"'],
    ['<topcard-daily><stack-pops piles="3"></stack-pops></topcard-daily>', '<stack-pops> piles "3"'],
    ['<topcard-lesson><stack-pops deal="2 3 1"></stack-pops></topcard-lesson>', '<topcard-lesson> deal "2 3 1"'],
  ]) {
    it(`is logged once in ${markup}`, async () => {
      const game = await mount(markup);
      await settled();
      game.note = 'The same setting is refused again.';
      await settled();
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain(cause);
    });
  }

  for (const tag of TAGS) {
    it(`is not a weekly level with no seed, on <${tag}>, whether that is set first or later`, async () => {
      const today = (await mount(`<${tag} seed="daily" level="weekly"></${tag}>`)).round;
      expect((await mount(`<${tag} level="weekly"></${tag}>`)).round).to.eql(today);
      const game = await mount(`<${tag}></${tag}>`);
      game.level = 'weekly';
      expect([game.round, game.error, warnings]).to.eql([today, null, []]);
    });
  }
});
