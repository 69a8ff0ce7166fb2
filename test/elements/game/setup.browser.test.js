import { expect } from '@open-wc/testing';
import {
  ENGINES,
  lose,
  mount,
  mountFocused,
  nameOf,
  part,
  record,
  said,
  settled,
  TAGS,
  win,
} from '../../support/elements.js';

it('a weekly daily keeps its height on a day whose deal is set by hand', async () => {
  const heights = new Set();
  for (const day of ['2026-01-04', '2026-01-05', '2026-01-06']) {
    const game = await mount(
      `<topcard-daily storage="none" day="${day}" deals="2026-01-06: 4 | 5"><card-ladder level="weekly"></card-ladder></topcard-daily>`,
    );
    await settled();
    expect(game.round.deal.startsWith('4 | 5')).to.equal(day === '2026-01-06');
    heights.add(game.offsetHeight);
  }
  expect(heights.size).to.equal(1);
});

for (const tag of TAGS) {
  describe(`<${tag}>`, () => {
    it('speaks its level, keeps it at New deal, and has one height all week', async () => {
      const game = await mountFocused(tag, 'level="weekly" series="Herald" seed="2027-01-04"');
      const heights = new Set();
      for (let level = 1; level <= 7; level++) {
        game.seed = `2027-01-${String(3 + level).padStart(2, '0')}`;
        await game.updateComplete;
        expect(game.round).to.eql(ENGINES[tag].start({ seed: game.seed, series: 'Herald', level }));
        expect(nameOf(part(game, 'board'))).to.contain(`Level ${level}.`);
        heights.add(game.offsetHeight);
      }
      expect(said(game)).to.contain('New deal. Level 7.');
      game.newDeal();
      expect([game.round.level, heights.size]).to.eql([7, 1]);
    });

    it('says why a level cannot be used', async () => {
      for (const [attributes, cause] of [
        ['level="weekly" seed="1"', 'needs a date'],
        ['level="3" cards="10"', 'cannot be combined with'],
      ])
        expect(part(await mount(`<${tag} ${attributes}></${tag}>`), 'error').textContent).to.contain(cause);
    });

    it('shows and speaks a note as text, without dealing again, and refuses a long one', async () => {
      const game = await mountFocused(tag, '');
      game.newDeal();
      const [{ round }, events] = [game, record(game)];
      for (const note of ['Mind the <b>gap</b> & count.', '🂡'.repeat(200)]) {
        game.note = ` ${note} `;
        await game.updateComplete;
        expect(part(game, 'note').textContent).to.equal(note);
        expect(nameOf(part(game, 'board'))).to.contain(note);
      }
      expect([game.round === round, events]).to.eql([true, []]);
      game.note = 'a'.repeat(201);
      expect([game.error.setting, game.error.code, game.round === round]).to.eql(['note', 'too-long', true]);
    });

    it('has the custom state of its round by the time that an event fires', async () => {
      const game = await mountFocused(tag, 'seed="1"');
      const states = () => ['playing', 'won', 'lost'].filter((state) => game.matches(`:state(${state})`)).join();
      const seen = [states()];
      for (const type of ['topcard-start', 'topcard-end']) game.addEventListener(type, () => seen.push(states()));
      await win(game);
      game.restart();
      await lose(game);
      expect(seen).to.eql(['playing', 'won', 'playing', 'lost']);
    });

    it('takes no move inside a wrapper whose contract has another number', async () => {
      const root = await mount('');
      root.addEventListener(
        'context-request',
        (event) => event.context === 'topcard-wrapper' && event.callback({ version: 0 }),
      );
      const game = root.appendChild(document.createElement(tag));
      await game.updateComplete;
      expect([game.error.code, game.round]).to.eql(['mixed-releases', null]);
      expect(part(game, 'error').textContent).to.contain('two releases');
    });

    it('renders once at its start, and needs no custom states', async () => {
      const game = Object.assign(document.createElement(tag), { seed: 'monday', style: 'width: 34em' });
      game.attachInternals = () => ({});
      let renders = 0;
      game.addController({ hostUpdated: () => renders++ });
      (await mount('')).append(game);
      await settled();
      expect([renders, game.round.seed]).to.eql([1, 'monday']);
    });
  });
}
