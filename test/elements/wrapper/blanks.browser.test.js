import { expect } from '@open-wc/testing';
import { mount, settled } from '../../support/elements.js';

const BLANKS = [
  '<br>',
  '<p></p>',
  '<p>&nbsp;</p>',
  '<p><br></p>',
  '<div><span> </span></div>',
  '&nbsp;',
  '<p>&#8203;</p>',
];

for (const [tag, markup] of [
  ['topcard-daily', '<stack-pops></stack-pops>'],
  ['topcard-lesson', '<stack-pops seed="1"></stack-pops>'],
]) {
  describe(`empty markup in <${tag}>`, () => {
    async function wrap(inner, style = '') {
      const game = await mount(`<${tag} style="${style}">${inner}</${tag}>`);
      await settled();
      return game;
    }
    const boxesOf = (game) => {
      const [outer, inner] = [game.parentNode, game].map((element) => element.getBoundingClientRect());
      return [outer.height, inner.height, inner.top - outer.top];
    };

    it('takes no room, whether or not the page sets the height', async () => {
      for (const style of ['', 'height: 400px']) {
        const plain = boxesOf(await wrap(markup, style));
        for (const blank of BLANKS) expect(boxesOf(await wrap(blank + markup + blank, style)), blank).to.eql(plain);
      }
    });

    it('is shown once it is filled, and a picture is never taken for empty', async () => {
      const game = await wrap(`${markup}<p></p><p><img alt="" width="9" height="9"></p>`);
      const [, later, picture] = game.parentNode.children;
      const shown = () => [later, picture].map((element) => element.getClientRects().length);
      expect(shown()).to.eql([0, 1]);
      later.textContent = 'Good luck!';
      await settled();
      expect(shown()).to.eql([1, 1]);
    });
  });
}
