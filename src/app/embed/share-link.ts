// The links of a daily in an iframe. The iframe is told nothing of the page around it, whose address may hold a
// visitor's token. Left to itself, the daily would take a relative link as one on Topcard's own host.
import { readShareUrl, withDayParameter } from '~/browser/share-url';
import { type Embedding, EmbeddingError, frameAddress, isTile } from './settings.js';

export function linkToShare(embedding: Embedding): string {
  const { origin, 'share-url': typed = '' } = embedding;
  const link = readShareUrl(typed, origin);
  if (link) return link;
  const ownAddress = frameAddress({ ...embedding, 'share-url': '', day: '', origin: '' });
  // The daily says what is wrong with a link that would be no better if the page were known.
  return typed && !readShareUrl(typed, ownAddress) ? typed : withDayParameter(ownAddress);
}

/** Where a tile leads. Throws an `EmbeddingError`. */
export function linkOfTile(embedding: Embedding): string {
  const { origin, href = '' } = embedding;
  const link = readShareUrl(href, origin);
  if (isTile(embedding) && !link) throw new EmbeddingError('href', href);
  return link ?? '';
}
