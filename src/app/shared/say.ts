// The words of a player's page. The page loads those of its language first, as a script that the build writes.
import type { MessageName, Words } from '../words/en.js';
import { type Say, wording } from './wording.js';

export type { MessageName };

declare const pageWords: Words['script'];

let sayOnPage: Say<MessageName> | undefined;

export const say: Say<MessageName> = (name, values) => {
  sayOnPage ??= wording(pageWords, document.documentElement.lang);
  return sayOnPage(name, values);
};
