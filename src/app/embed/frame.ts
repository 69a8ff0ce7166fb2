// The iframe's page: one game and nothing else. It stores nothing.
import { GAMES } from '../games.js';
import { type Embedding, gameOf, readEmbedding } from './embedding.js';

const EVENTS = ['topcard-start', 'topcard-move', 'topcard-end', 'topcard-error'] as const;
const main = document.querySelector('main')!;

function report(origin: string): void {
  const post = (type: string, detail: object): void => parent.postMessage({ type, detail }, origin);
  for (const type of EVENTS) {
    // An error would lose its own fields on the way.
    main.addEventListener(type, ({ detail }) =>
      post(type, 'error' in detail ? { error: { ...detail.error, message: detail.error.message } } : detail),
    );
  }
  new ResizeObserver(() => post('topcard-height', { height: Math.ceil(main.getBoundingClientRect().height) })).observe(
    main,
  );
}

function show(embedding: Embedding): void {
  document.title = GAMES[embedding.tag].title;
  if (embedding.origin) report(embedding.origin);
  main.append(gameOf(embedding));
}

try {
  show(readEmbedding(new URLSearchParams(location.search)));
} catch (error) {
  main.append(Object.assign(document.createElement('p'), { textContent: (error as Error).message }));
}
