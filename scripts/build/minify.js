import { minify } from 'terser';

/**
 * Property names that never leave a bundle, and so may be shortened. A name does not belong here if it is
 * public, a message or one of its values, part of a round, known to the DOM, or ever spelled as a string.
 * The last five lines are from @lit/context and Lit.
 */
export const INTERNAL_NAMES = `
  overPar ending leastPar generate asMove legalMoves sizes grades usual slack longest deadEnds positions position
  normalise rewind solve stacks bound outside lower higher below before turningPoint turns lastStep walk step
  given settle started moved refused keeper kit board surroundings announcer announce region createBoard
  playing shown say redraw readLayout toggleReview stepReview shared speech engine section english mainKeys
  layout opening outcome counter loss hint act onClick moveCursor onPointerDown lift look suit place warning targets
  getSetting setSetting settings reading languages span
  provided unsubscribe updateObservers subscriptions addCallback clearCallbacks onContextRequest onProviderRequest
  attachListeners dispatchRequest setValue disposer consumerHost initialValue
  enableUpdating scheduleUpdate getUpdateComplete shouldUpdate renderOptions renderBefore setConnected
  performUpdate willUpdate createRenderRoot firstUpdated addController hostConnected hostDisconnected hostUpdate
  hostUpdated shadowRootOptions elementStyles startNode endNode ctor
`
  .match(/\w+/g)
  // Lit's own private names, which it keeps stable only for the sake of directives from another copy.
  .concat(String.raw`_\$[A-Z]\w+`);

/** Minifies a script to pure ASCII. */
export async function minifyScript(script, internalNames = []) {
  const { code } = await minify(script, {
    ecma: 2022,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, negate_iife: false },
    mangle: { properties: { regex: new RegExp(`^(${internalNames.join('|')})$`), builtins: true } },
    format: { ascii_only: true, comments: false },
  });
  // Terser leaves tagged templates as they are; `html` and `css` both read the escapes.
  return code.replace(/[^\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Gives each of the style sheets' private custom properties, all but `--topcard-*`, a one-letter name. */
export function shortenCustomProperties(code) {
  const names = [...new Set(code.match(/(?<=var\()--(?!topcard-)[a-z-]+/g))];
  if (names.length > 26) throw new Error('There are more private custom properties than letters.');
  return code.replace(/--[a-z-]+/g, (name) =>
    names.includes(name) ? `--${(names.indexOf(name) + 10).toString(36)}` : name,
  );
}
