// The words of a player's page. The build puts those of the page's language into the page itself.
import type { MessageName, Words } from '../words/en.js';
import { type Say, wording } from './wording.js';

export type { MessageName };

let sayOnPage: Say<MessageName> | undefined;

export const say: Say<MessageName> = (name, values) => {
  sayOnPage ??= wording(
    JSON.parse(document.querySelector('#words')!.textContent) as Words['script'],
    document.documentElement.lang,
  );
  return sayOnPage(name, values);
};
