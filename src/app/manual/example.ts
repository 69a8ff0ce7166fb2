// Runs first in the page of each of the manual's examples.
import { MemoryBacking } from '../records/memory.js';

// The example shares its origin with the site, and must not touch the reader's own records.
Object.defineProperty(window, 'localStorage', { value: new MemoryBacking() });

new ResizeObserver(() => {
  const frame = frameElement as HTMLElement | null;
  if (frame && document.body?.offsetHeight) frame.style.height = `${document.body.offsetHeight}px`;
}).observe(document.documentElement);
