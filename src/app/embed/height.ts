// How tall a game is when nothing limits it.

/** An iframe cannot grow by itself, so a snippet gives it the game's greatest height over these widths. */
const WIDTHS = [280, 320, 360, 375, 420, 470, 480, 544];

/** Measures under other styles, and takes them off again before anything is painted. */
function naturalHeight(game: HTMLElement, width = ''): number {
  const { cssText } = game.style;
  Object.assign(game.style, { width, maxHeight: 'none' });
  const height = Math.ceil(game.getBoundingClientRect().height);
  game.style.cssText = cssText;
  return height;
}

export const tallest = (game: HTMLElement): number =>
  Math.max(...WIDTHS.map((width) => naturalHeight(game, `${width}px`)));

/**
 * In the iframe's page: tells `onChange` the game's natural height, and fits the game to a frame that is shorter.
 * The figure never depends on the frame's height, so a host that follows it starts no loop.
 */
export function watchHeight(game: HTMLElement, onChange: (height: number) => void): void {
  const page = document.documentElement;
  let last: number | undefined;
  const measure = (): void => {
    // A short frame's scroll bar would narrow the game, and so change its height.
    page.style.overflow = 'hidden';
    const height = naturalHeight(game);
    page.style.overflow = '';
    page.classList.toggle('short', height > innerHeight);
    if (height !== last) onChange(height);
    last = height;
  };
  // Measuring may resize the game, which an observer must not do in its own callback.
  const measureSoon = (): void => void setTimeout(measure);
  measure();
  addEventListener('resize', measure);
  new ResizeObserver(measureSoon).observe(game);
  // In a short frame the game's box stays the same when its natural height changes.
  game.addEventListener('topcard-start', measureSoon);
}
