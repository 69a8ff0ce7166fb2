import { bundle } from '../scripts/build/bundles.ts';
import { read, TAGS } from '../test/support/pages.js';

const ours = (name, markup) => ({ name, script: read(`dist/${name}`), markup });
const peer = async (name, page, markup) => ({ name, script: await bundle([`bench/pages/${page}.js`]), markup });
const game = (tag) => `<${tag}></${tag}>`;
const daily = (tag) => `<topcard-daily>${game(tag)}</topcard-daily>`;

/** Topcard's scripts and their peers, all built by the same bundler and minifier. */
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
  ...TAGS.map((tag) => ours(`${tag}.js`, game(tag))),
  ...TAGS.map((tag) => ours(`${tag}-daily.js`, daily(tag))),
  ours('topcard.js', daily('card-ladder')),
];
