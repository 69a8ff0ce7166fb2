import { Chessground } from 'chessground';
import base from 'chessground/assets/chessground.base.css?inline';
import board from 'chessground/assets/chessground.brown.css?inline';
import pieces from 'chessground/assets/chessground.cburnett.css?inline';

document.head.append(Object.assign(document.createElement('style'), { textContent: base + board + pieces }));
window.chessground = Chessground(document.querySelector('#chessground'));
