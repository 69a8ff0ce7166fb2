// Runs first in the page of each of the manual's examples.
import { ExampleStorage, keyOfExample } from './storage.js';

// The example shares its origin with the site, and must not touch the reader's own records.
Object.defineProperty(window, 'localStorage', { value: new ExampleStorage(keyOfExample(location.href)) });

new ResizeObserver(() => {
  const frame = frameElement as HTMLElement | null;
  if (frame && document.body?.offsetHeight) frame.style.height = `${document.body.offsetHeight}px`;
}).observe(document.documentElement);
