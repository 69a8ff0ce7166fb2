import { expect } from '@open-wc/testing';
import {
  lose,
  mount,
  mountFocused,
  part,
  parts,
  playGoodMove,
  press,
  record,
  said,
  summary,
  TAGS,
  win,
} from '../../support/elements.js';
import { PINNED_DEALS } from '../../support/pinned-deals.js';

it('gives every pinned seed its deal in this browser', () => {
  for (const [engine, settings, deal] of PINNED_DEALS) {
    const game = Object.assign(document.createElement(engine === 'pops' ? 'stack-pops' : 'card-ladder'), settings);
    expect(game.round.deal).to.equal(deal);
  }
});

for (const tag of TAGS) {
  describe(`<${tag}> settings`, () => {
    const buttons = (game) => [...game.shadowRoot.querySelectorAll('button')].map((button) => button.dataset.button);

    it('takes numbers, gives strings, reads empty as absent, and writes no attribute', async () => {
      const game = await mount(`<${tag} seed=" Monday " cards=""></${tag}>`);
      expect([game.round.seed, game.cards]).to.eql(['monday', null]);
      Object.assign(game, { seed: 0, cards: 9, budget: undefined });
      expect([game.seed, game.cards, game.budget, game.round.seed]).to.eql(['0', '9', null, '0']);
      await game.updateComplete;
      expect(parts(game, 'card')).to.have.length(9);
      expect([...game.attributes].map(({ value }) => value)).to.eql([' Monday ', '']);
    });

    it('starts one round for changes made together, and reports the abandoned one', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      await playGoodMove(game);
      const [before, events] = [game.round, record(game)];
      game.setAttribute('seed', '2');
      game.cards = 99;
      game.cards = 8;
      await game.updateComplete;
      expect(events).to.eql([{ type: 'start', cause: 'settings', round: game.round, abandoned: before }]);
    });

    it('loses no move to settings that mean the same or describe the round in play', async () => {
      const game = await mount(`<${tag}></${tag}>`);
      await playGoodMove(game);
      const [{ round }, events] = [game, record(game)];
      const cards = parts(game, 'card').length;
      for (const change of [
        { cards },
        { budget: round.budget },
        { seed: round.seed.toUpperCase() },
        { controls: 'none' },
        { deal: round.deal },
      ]) {
        expect(Object.assign(game, change).round).to.equal(round);
      }
      expect(events).to.eql([]);
    });

    it('deals a random round when its seed is taken away', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      game.removeAttribute('seed');
      expect(game.round.seed).to.have.length(6);
    });

    it('names a bad setting, keeps the round, and carries on when the setting is put back', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      await playGoodMove(game);
      const [{ round }, events] = [game, record(game)];
      game.cards = 'lots';
      await game.updateComplete;
      game.cards = 'lots';
      expect(game.error).to.include({ name: 'SettingsError', setting: 'cards', code: 'out-of-range', value: 'lots' });
      expect(part(game, 'error').textContent).to.match(
        /^The cards setting “lots” cannot be used. Use a whole number from \d to \d+\.$/,
      );
      expect(said(game)).to.equal(part(game, 'error').textContent);
      game.cards = null;
      await game.updateComplete;
      expect([game.round === round, game.error, part(game, 'error'), summary(events)]).to.eql([
        true,
        null,
        null,
        ['error'],
      ]);
    });

    it('words every kind of refusal, and shows a long value shortened and as text', async () => {
      const game = await mount(`<${tag} deal="&lt;img src=x&gt;${'9'.repeat(400)} | 1"></${tag}>`);
      expect([game.round, said(game), game.shadowRoot.querySelector('img')]).to.eql([null, '', null]);
      expect(part(game, 'error').textContent).to.contain('“<img src=x>99').and.to.have.length.below(160);
      const deals = ['1', '1 1 1 1 1|2', '1 2|-', '1|9', '-|-', '2 3 1', 'x|y', '1'.repeat(501)].map((deal) => ({
        deal,
      }));
      for (const bad of [
        ...deals,
        { budget: 'x' },
        { budget: 1 },
        { controls: 'none review' },
        { seed: 'x'.repeat(201) },
      ]) {
        await Object.assign(game, { deal: null, budget: null, controls: null, seed: null }, bad).updateComplete;
        expect(part(game, 'error').textContent)
          .to.match(/cannot be used\. \S.*\.$/)
          .and.not.to.contain('undefined');
      }
    });

    it('shows the controls asked for, and leaves out the key and prompt of the others', async () => {
      const game = await mountFocused(tag, 'seed="1" controls=" Restart, "');
      await lose(game);
      expect(buttons(game)).to.eql(['restart']);
      expect(said(game))
        .to.match(/Round lost: .*\. R: restart\.$/)
        .and.not.to.contain('N:');
      await press('n');
      expect(game.round.status).to.equal('lost');
      await Object.assign(game, { controls: 'none' }).updateComplete;
      expect(buttons(game)).to.eql([]);
      game.newDeal();
      expect(game.round.status).to.equal('playing');
    });

    it('has New deal and Restart at all times and Review at the end, but no New deal with a deal', async () => {
      const game = await mountFocused(tag, 'seed="1"');
      expect(buttons(game)).to.eql(['new-deal', 'restart']);
      await win(game);
      expect(buttons(game)).to.eql(['new-deal', 'review', 'restart']);
      expect(buttons(await mountFocused(tag))).to.eql(['restart']);
    });
  });
}
