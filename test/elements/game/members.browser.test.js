import { expect, nextFrame } from '@open-wc/testing';
import {
  click,
  ENGINES,
  focused,
  liveRegion,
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

for (const tag of TAGS) {
  describe(`<${tag}> members and events`, () => {
    const engine = ENGINES[tag];
    const create = (settings) => Object.assign(document.createElement(tag), settings);

    it('fires its first event in a microtask after it is connected, to ancestors too, and says nothing', async () => {
      const root = await mount('');
      const [game, events] = [create({ seed: 1 }), record(root)];
      root.attachShadow({ mode: 'open' }).append(game);
      expect([game.round.seed, events]).to.eql(['1', []]);
      await Promise.resolve();
      expect(events).to.eql([{ type: 'start', cause: 'initial', round: game.round, abandoned: null }]);
      expect(liveRegion(game).childNodes).to.have.length(0);
    });

    it('fires an error in place of the first start', async () => {
      const root = await mount('');
      const [game, events] = [create({ cards: 1 }), record(root)];
      root.append(game);
      await game.updateComplete;
      expect(events).to.eql([{ type: 'error', error: game.error }]);
      game.newDeal();
      game.restart();
      expect([game.round, game.play(engine.legalMoves(engine.start())[0])]).to.eql([null, false]);
    });

    it('works before the first render, and fires each event before it returns', () => {
      const game = create({ seed: 1 });
      const events = record(game);
      const line = engine.solve(game.round);
      expect(line.map((move) => game.play(move))).to.eql(line.map(() => true));
      expect(summary(events)).to.eql(['initial', ...line.map(() => 'move'), 'end']);
      expect(events.at(-2)).to.eql({ type: 'move', round: game.round, move: line.at(-1) });
      expect([game.play(line[0]), events.length]).to.eql([false, line.length + 2]);
      expect(() => game.play('nonsense')).to.throw(TypeError);
    });

    it('ends the old round first when a listener to its last move restarts', async () => {
      const game = await mountFocused(tag);
      const events = record(game);
      game.addEventListener('topcard-move', ({ detail }) => detail.round.status === 'won' && game.restart());
      await win(game);
      expect(summary(events).slice(-3)).to.eql(['move', 'end', 'restart']);
    });

    it('restarts the same deal and budget, and deals anew without touching the settings', async () => {
      const game = await mount(`<${tag} seed="42" budget="par+1"></${tag}>`);
      const [first, events] = [game.round, record(game)];
      await playGoodMove(game);
      game.restart();
      expect(game.round).to.eql(first);
      game.newDeal();
      expect([game.seed, game.round.seed, game.round.budget - game.round.par]).to.eql(['42', 'mcg4n3', 1]);
      expect(events.slice(1).map(({ cause, abandoned }) => [cause, abandoned?.moves.length])).to.eql([
        ['restart', 1],
        ['new-deal', undefined],
      ]);
      expect(Object.assign(game, { seed: 42 }).round.seed).to.equal('mcg4n3');
    });

    it('lets a restore replace the first start, with no move or end event', async () => {
      const played = create({ seed: 7, cards: 9 });
      win(played);
      const root = await mount('');
      const [game, events] = [create({ seed: 'daily' }), record(root)];
      root.append(game);
      game.restore(JSON.parse(JSON.stringify(played.round)));
      await game.updateComplete;
      expect(events).to.eql([{ type: 'start', cause: 'restore', round: played.round, abandoned: null }]);
      expect([game.seed, said(game)]).to.eql(['daily', '']);
      expect(part(game, 'result').textContent).to.contain('You won');
    });

    it('keeps its round when a restore is refused', async () => {
      const game = await mountFocused(tag);
      await playGoodMove(game);
      const { round } = game;
      for (const bad of [null, 'text', { ...round, version: 2 }, { ...round, moves: [42] }]) {
        expect(() => game.restore(bad))
          .to.throw()
          .with.property('name', 'SettingsError');
      }
      expect([game.round === round, game.error]).to.eql([true, null]);
    });

    it("shows a page's own result in place of its own, only once the round is over, and still announces it", async () => {
      const game = await mount(`<${tag} seed="1"><p slot="result">Ours <input></p></${tag}>`);
      expect(game.firstChild.offsetHeight).to.equal(0);
      await win(game);
      expect([game.firstChild.offsetHeight > 0, part(game, 'result').offsetHeight]).to.eql([true, 0]);
      expect(said(game)).to.contain('You won');
      await click(game.querySelector('input'));
      await press('n', 'r');
      expect([game.querySelector('input').value, game.round.status]).to.eql(['nr', 'won']);
    });

    it('moves the focus to the board after New deal or Restart, so that keys work', async () => {
      const game = await mountFocused(tag, 'seed="1"');
      await click(part(game, 'new-deal'));
      expect([game.round.seed, part(game, 'board').contains(focused(game))]).to.eql(['bf5hz2', true]);
      expect(said(game)).to.match(/^New deal\. .* moves left\.$/);
      part(game, 'restart').focus();
      await press('Enter');
      expect(said(game)).to.match(/^Restarted\. /);
      expect([game.round.moves, part(game, 'board').contains(focused(game))]).to.eql([[], true]);
    });

    it('takes N and R only once the round is over, when the move keys do nothing', async () => {
      const game = await mountFocused(tag, 'seed="1"');
      await playGoodMove(game);
      await press('n', 'r');
      expect(game.round.moves).to.have.length(1);
      await win(game);
      const [{ round }, result] = [game, said(game)];
      await press('Enter', 'Space', 'ArrowUp', 'ArrowDown', '1');
      expect([game.round === round, said(game)]).to.eql([true, result]);
      await press('r');
      expect([game.round.deal, game.round.moves]).to.eql([round.deal, []]);
      await lose(game);
      await press('N');
      expect(game.round.seed).to.equal('bf5hz2');
    });

    it('counts moves made when there is no budget', async () => {
      const game = await mountFocused(tag, 'seed="1" budget="none"');
      await playGoodMove(game);
      expect(part(game, 'status').textContent).to.contain('Moves made 1');
      expect(said(game)).to.match(/1 move made\.$/);
    });

    it('glides a moved card without holding up the DOM, unless motion is 0s', async () => {
      const game = await mountFocused(tag);
      const gliding = () => parts(game, 'card').flatMap((card) => card.getAnimations());
      game.style.setProperty('--topcard-motion', '9000ms');
      await playGoodMove(game).then(nextFrame);
      expect(gliding()[0].effect.getTiming().duration).to.equal(9000);
      game.style.setProperty('--topcard-motion', '0s');
      await playGoodMove(game).then(nextFrame);
      expect([gliding(), game.round.moves.length]).to.eql([[], 2]);
    });
  });
}
