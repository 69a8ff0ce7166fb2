// Measures a game's natural height: how tall it is when nothing limits it.

/** Lifts the game's `max-height` to measure it, and puts it back before anything is painted. */
export function naturalHeight(game: HTMLElement): number {
  const { cssText } = game.style;
  game.style.maxHeight = 'none';
  const height = Math.ceil(game.getBoundingClientRect().height);
  game.style.cssText = cssText;
  return height;
}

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
