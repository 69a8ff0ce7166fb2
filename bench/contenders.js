import { bundle } from '../scripts/build/bundles.ts';
import { read } from '../test/support/pages.js';

const ours = (name, markup) => ({ name: `${name}.js`, file: `${name}.js`, script: read(`dist/${name}.js`), markup });
const peer = async (name, page, markup) => ({ name, script: await bundle([`bench/pages/${page}.js`]), markup });

/** Topcard's bundles and their peers, all built by the same bundler and minifier. */
export const CONTENDERS = [
  await peer('An empty Lit element', 'empty-lit', '<empty-lit></empty-lit>'),
  await peer(
    'chessground, with CSS and pieces',
    'chessground',
    '<div id="chessground" style="width: 544px; height: 544px"></div>',
  ),
  await peer(
    'gchessboard',
    'gchessboard',
    '<g-chess-board animation-duration="0" fen="start" interactive style="width: 544px"></g-chess-board>',
  ),
  ours('card-ladder', '<card-ladder></card-ladder>'),
  ours('stack-pops', '<stack-pops></stack-pops>'),
  ours('topcard', '<card-ladder></card-ladder>'),
];
