import { read } from '../../support/pages.js';

/** The board's colour in the Felt theme, by which a test knows that the theme has arrived. */
export const FELT = /\.theme-felt \{[^}]*?--topcard-board: (#\w+)/.exec(read('src/themes.css'))[1];
