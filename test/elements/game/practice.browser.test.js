import { expect } from '@open-wc/testing';
import {
  click,
  ENGINES,
  focused,
  lose,
  mount,
  mountFocused,
  noteOf,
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
  describe(`<${tag}> practice`, () => {
    const engine = ENGINES[tag];
    const start = () => mountFocused(tag, 'seed="1" controls="undo hint restart review"');

    it('has no undo and no hint unless the page asks', async () => {
      const game = await mountFocused(tag, 'seed="1"');
      await playGoodMove(game);
      const { round } = game;
      await press('u', 'h');
      expect([game.round === round, 'assists' in round, part(game, 'undo'), part(game, 'hint')]).to.eql([
        true,
        false,
        null,
        null,
      ]);
    });

    it('takes back a move by key or button, says so, and counts the assist through Restart and restore', async () => {
      const game = await start();
      const [first, events] = [game.round, record(game)];
      await press('u');
      expect([part(game, 'undo').getAttribute('aria-disabled'), events]).to.eql(['true', []]);
      for (const undo of [() => press('u'), () => click(part(game, 'undo'))]) {
        await playGoodMove(game);
        await undo();
        expect(said(game)).to.match(/^Undone: .*\. \d+ moves left\.$/);
      }
      expect([game.round, summary(events)]).to.eql([{ ...first, assists: 2 }, ['move', 'undo', 'move', 'undo']]);
      expect(events.at(-1).round).to.equal(game.round);
      game.restart();
      game.restore(JSON.parse(JSON.stringify(game.round)));
      await win(game);
      expect(part(game, 'result').textContent.trim()).to.equal(
        `You won in ${first.par} moves! Par is ${first.par}. With 2 assists.`,
      );
    });

    it('takes back the losing move, from the review too, and the round may then end again', async () => {
      const game = await start();
      const events = record(game);
      await lose(game);
      expect(said(game)).to.contain('U: Undo.');
      game.review();
      game.undo();
      await game.updateComplete;
      expect([game.round.status, part(game, 'result'), part(game, 'forward')]).to.eql(['playing', null, null]);
      await lose(game);
      expect(summary(events).filter((type) => type !== 'move')).to.eql(['end', 'undo', 'end']);
    });

    it('marks and speaks the next move of a shortest line, plays nothing, and counts one assist for it', async () => {
      const game = await start();
      const events = record(game);
      await press('h');
      expect(said(game))
        .to.match(/^Hint: .*\.$/)
        .and.to.equal(noteOf(game));
      expect(parts(game, 'card').filter((card) => getComputedStyle(card).outlineStyle === 'solid')).to.have.length(1);
      const move = game.hint();
      expect([game.round.moves, game.round.assists, events]).to.eql([[], 1, []]);
      game.play(move);
      await game.updateComplete;
      expect([engine.solve(game.round).length, noteOf(game).includes('Hint')]).to.eql([game.round.par - 1, false]);
    });

    it('says when the round cannot be won from here, and what to do, and charges no assist', async () => {
      const [deal, move] =
        tag === 'stack-pops' ? ['1 2', 'push'] : ['8 | 10 6 4 | 7 5 3 | 9 4 | 3', { from: 1, to: 2 }];
      const game = await mount(`<${tag} deal="${deal}" budget="par"></${tag}>`);
      game.play(move);
      expect([game.round.status, game.hint(), said(game)]).to.eql([
        'playing',
        null,
        'This round cannot be won from here. Restart to try again.',
      ]);
      game.controls = 'undo hint restart';
      expect([game.hint(), said(game), game.round.assists]).to.eql([
        null,
        'This round cannot be won from here. Undo a move, or restart.',
        undefined,
      ]);
    });

    it('steps a solution with the keys of a slide show, and leaves a key to the page past either end', async () => {
      const game = await mountFocused(tag, 'seed="1" view="solution"');
      const [{ par }, heard] = [game.round, []];
      const listener = (event) => (heard.push(event.key), event.preventDefault());
      game.parentNode.addEventListener('keydown', listener);
      const step = () => Number(/^Step (\d+)/.exec(noteOf(game))?.[1] ?? 0);
      await press('PageUp', 'ArrowLeft', 'Home', 'PageDown', 'Space', 'PageDown', 'PageUp');
      expect([step(), heard.splice(0)]).to.eql([2, ['PageUp', 'ArrowLeft', 'Home']]);
      await press('Home');
      expect([step(), heard]).to.eql([0, []]);
      await click(part(game, 'forward'));
      await press(...Array(par).fill('Space'), 'PageDown', 'ArrowRight');
      expect([step(), heard]).to.eql([par, [' ', 'PageDown', 'ArrowRight']]);
    });

    it("opens the review for a page's own button, once the round is over, and leaves it open", async () => {
      const game = await mount(`<${tag} seed="1" controls="none"></${tag}>`);
      const isOpen = async () => (game.review(), await game.updateComplete, !!part(game, 'forward'));
      expect(await isOpen()).to.equal(false);
      await lose(game);
      expect([await isOpen(), await isOpen()]).to.eql([true, true]);
    });

    it('shows a worked solution that steps to the win, and takes and fires no move', async () => {
      const game = await mountFocused(tag, 'seed="1" view="solution"');
      const [{ round }, events] = [game, record(game)];
      expect(noteOf(game)).to.equal(`A shortest line takes ${round.par} moves.`);
      await press('Enter', '1', '2', 'Escape', 'r', 'n', ...Array(round.par).fill('ArrowRight'));
      expect(said(game)).to.match(new RegExp(`^Step ${round.par} of ${round.par}: .* That wins\\.$`));
      expect([game.play(engine.solve(round)[0]), game.hint(), game.round === round, events]).to.eql([
        false,
        null,
        true,
        [],
      ]);
      await Object.assign(game, { view: null }).updateComplete;
      expect([part(game, 'forward'), game.play(engine.solve(round)[0])]).to.eql([null, true]);
      expect(Object.assign(game, { view: 'answer' }).error).to.include({ setting: 'view', code: 'unknown-choice' });
    });
  });

  describe(`<${tag}> New deal in mid-round`, () => {
    async function asked() {
      const game = await mountFocused(tag, 'seed="1"');
      await playGoodMove(game);
      const { round } = game;
      await click(part(game, 'new-deal'));
      expect([game.round === round, said(game), noteOf(game)]).to.eql([
        true,
        'Discard your moves for a new deal?',
        said(game),
      ]);
      expect(focused(game) === part(game, 'yes')).to.equal(true);
      return game;
    }

    it('asks once, and deals on a yes or a second press', async () => {
      for (const agree of [() => press('Enter'), (game) => part(game, 'new-deal').click()]) {
        const game = await asked();
        await agree(game);
        expect([game.round.seed, part(game, 'yes'), part(game, 'board').contains(focused(game))]).to.eql([
          'bf5hz2',
          null,
          true,
        ]);
        game.parentNode.remove();
      }
    });

    it('keeps the round on a no, on Esc, and when play goes on', async () => {
      for (const decline of [(game) => click(part(game, 'no')), () => press('Escape'), playGoodMove]) {
        const game = await asked();
        await decline(game);
        expect([game.round.seed, part(game, 'yes')]).to.eql(['1', null]);
        expect(part(game, 'board').contains(focused(game))).to.equal(true);
        game.parentNode.remove();
      }
    });

    it('asks before Restart too, but restart() does not ask', async () => {
      const game = await mountFocused(tag, 'seed="1"');
      await playGoodMove(game);
      await click(part(game, 'restart'));
      expect([game.round.moves.length, noteOf(game)]).to.eql([1, 'Discard your moves and restart?']);
      await press('Enter');
      expect(game.round.moves).to.eql([]);
      await playGoodMove(game);
      game.restart();
      expect(game.round.moves).to.eql([]);
    });

    it('does not ask the page', async () => {
      const game = await mount(`<${tag} seed="1"></${tag}>`);
      await playGoodMove(game);
      game.newDeal();
      expect(game.round.seed).to.equal('bf5hz2');
    });
  });
}
