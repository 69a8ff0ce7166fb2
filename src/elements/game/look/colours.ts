const COLOURS = ['text', 'board', 'card', 'card-text', 'card-red', 'accent', 'ok', 'warning'];

/**
 * The theme works out each colour from the others, so it needs real colours, and CSS cannot make sure of that. This
 * turns `currentColor` into the page's own colour, and a value that is no colour into the default. Any other value is
 * left to the style sheets.
 */
export function settleColours(host: Element): void {
  const page = getComputedStyle(host);
  const fixes = COLOURS.map((name) => {
    const given = page.getPropertyValue(`--topcard-${name}`);
    const real = CSS.supports('color', given) ? given.replace(/currentcolor/gi, page.color) : given && 'initial';
    return real === given ? '' : `--topcard-${name}:${real};`;
  });
  const game = host.shadowRoot?.querySelector<HTMLElement>('.game');
  if (game) game.style.cssText = fixes.join('');
}
