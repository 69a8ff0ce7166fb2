// Finds hand-in links that end in `progress=` and have no code. Earlier releases wrote them, and a lesson on someone
// else's page still does. Add no rule here for the ways in which mail breaks them: the code is the answer to that.
import { readLink } from '../lesson/plan.js';
import { LINE_BREAK } from '../lesson/hand-in-code.js';

export interface FoundLink {
  /** The lines that it starts and ends on, counted from 1. */
  readonly line: number;
  readonly lastLine: number;
  /** The link from the `?` or `#` after its page's name. Where the lesson was hosted makes no difference. */
  readonly tail: string;
  /** What else its line says. */
  readonly label: string;
}

/** The page's name in a link. Many hosts serve `lesson.html` as `lesson`. */
const PAGE = /\/lesson(?:\.html|(?=\??(?:#|%23)))/i;
/** The site's address before the page's name, with any bracket or quote that opens it. */
const SITE = /[<(["'“‘]*(?:https?:\/\/(?!.*https?:\/\/)|(?!.*https?:\/\/))[^\s<>(["'“‘,;|]*$/i;
const LONGEST_SITE = 300;
/** A hand-in link ends with its progress, even where a program has put spaces back into the names before that. */
const WHOLE_TAIL = /^[^\t<>]*?progress=[\w.-]*(?:[&?][\w&;=%+.-]*)?/i;
const ANY_TAIL = /^[^\s<>"]*/;
/** Mail, Markdown and HTML may write one link twice, as in `link <link>`. In a plain list, each is a student's. */
const BEFORE_ECHO = /^(?: ?[<([]|\]\(|">)/;
/** What is left of a hand-in link whose start was lost. */
const END_OF_LINK = /(?:student=[^&\s]{0,900}&)?progress=/;
/** A progress ends with a fingerprint of six characters. */
const COMPLETE = /progress=\d-[\w.-]+-\w{6}(?![\w-])/i;
/** What a mail program leaves of a long link on the next line, perhaps after the marks of a quoted message. */
const CONTINUATION = /^[\s>]*([^\s>]+)>?\s*$/;
const MOST_CONTINUATIONS = 100;

/** Mail filters replace a link with one of their own, which holds the original in a parameter. */
function unwrap(word: string): string {
  if (!/progress%3D/i.test(word) || /progress=/i.test(word)) return word;
  return word.replace(/https?:\/\/[^\s<>"]+/i, (link) => {
    const query = link.slice(link.indexOf('?') + 1);
    return [...new URLSearchParams(query).values()].find((value) => PAGE.test(value)) ?? link;
  });
}

export const addressOf = (tail: string): URL => new URL(`file:///lesson.html${tail}`);

function isReadable(tail: string): boolean {
  try {
    return readLink(addressOf(tail)).progress !== undefined;
  } catch {
    return false;
  }
}

/** How many of the lines after `index` finish a link that a mail program broke there, and what they add to it. */
function continuationOf(lines: readonly string[], index: number): [count: number, text: string] {
  if (!PAGE.test(lines[index]!) || COMPLETE.test(lines[index]!)) return [0, ''];
  let added = '';
  for (let count = 1; count <= MOST_CONTINUATIONS; count++) {
    const piece = CONTINUATION.exec(lines[index + count] ?? '')?.[1];
    if (!piece || PAGE.test(piece)) break;
    added += piece;
    const whole = lines[index]!.trimEnd() + added;
    // The next line may be the end of someone else's link.
    if (COMPLETE.test(whole)) return isReadable(linksIn(whole).at(-1)!.tail) ? [count, added] : [0, ''];
  }
  return [0, ''];
}

const tidyLabel = (text: string): string =>
  text
    .replace(/"?\s*[\t,;|]+\s*"?(?=\S|$)/g, (mark) => (mark === ', ' ? mark : ' '))
    .replace(/\s+/g, ' ')
    .replace(/^(?:[\s>*•:,.)\]"'”’]|\p{Dash} )+|[\s:,<>([\]"'”’\p{Dash}]+$/gu, '')
    .replace(/\s+[).]+$/, '');

function linksIn(text: string): Pick<FoundLink, 'tail' | 'label'>[] {
  const [before = '', ...pieces] = text.split(PAGE);
  const withoutSite = (piece: string): string =>
    piece.slice(0, -LONGEST_SITE) + piece.slice(-LONGEST_SITE).replace(SITE, '');
  const parts = pieces.map((piece, index) => {
    const own = index < pieces.length - 1 ? withoutSite(piece) : piece;
    const [tail] = WHOLE_TAIL.exec(own) ?? ANY_TAIL.exec(own)!;
    const after = own.slice(tail.length).replace(/^[>)\]"'”’]+/, '');
    return { tail, after, mayBeEchoed: BEFORE_ECHO.test(piece.slice(tail.length)) };
  });
  const words = [withoutSite(before), ...parts.map(({ after }) => after)].join(' ');
  const label = tidyLabel(words.slice(0, LONGEST_SITE));
  return parts
    .filter(({ tail }, index) => !(parts[index - 1]?.mayBeEchoed && parts[index - 1]!.tail === tail))
    .map(({ tail }) => ({ tail, label }));
}

export function findLinks(text: string): FoundLink[] {
  const lines = text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\S+/g, unwrap)
    .split(LINE_BREAK);
  const found: FoundLink[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [count, added] = continuationOf(lines, index);
    const whole = lines[index]!.trimEnd() + added;
    const end = END_OF_LINK.exec(whole)?.[0];
    const links = PAGE.test(whole) ? linksIn(whole) : end ? [{ tail: `#&${end}`, label: '' }] : [];
    for (const link of links) found.push({ ...link, line: index + 1, lastLine: index + 1 + count });
    index += count;
  }
  // The lesson's own link, which replies quote, is no student's.
  return found.filter(({ tail }) => /\b(?:student|progress)(?:=|$)/.test(tail));
}
