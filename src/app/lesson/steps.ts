// Long work that leaves the page free to draw and to take input.

interface Pace {
  /** In milliseconds: the wait before the first step, and how long steps may go on without a pause. */
  readonly delay?: number;
  readonly stretch?: number;
  readonly onPause?: () => void;
}

/** Runs a generator, by default with a pause after every step. Returns the function that stops it. */
export function runInSteps(steps: Iterator<unknown>, { delay, stretch = 0, onPause }: Pace = {}): () => void {
  function work(): void {
    const end = performance.now() + stretch;
    let isDone = steps.next().done;
    while (!isDone && performance.now() < end) isDone = steps.next().done;
    onPause?.();
    if (!isDone) timer = setTimeout(work);
  }
  let timer = setTimeout(work, delay);
  return () => clearTimeout(timer);
}
