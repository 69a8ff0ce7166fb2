// Finds and reads the hand-ins in any text, such as a list, an email thread or a form's spreadsheet.
import { groupsOf } from '../lesson/groups.js';
import { findCodes, type FoundCode, LINE_BREAK, linesIn } from '../lesson/hand-in-code.js';
import { type Plan, readCode, readLink, tidyName, type Work } from '../lesson/plan.js';
import { addressOf, findLinks, type FoundLink } from './links.js';

/** Where a hand-in was found, and whose it is. */
export interface Sender {
  /** Counted from 1. */
  readonly line: number;
  /** The name in the link, or else the rest of its line. It may be empty. */
  readonly name: string;
}

export interface HandIn extends Sender, Work {
  readonly plan: Plan;
}

/** A hand-in that earns no marks. */
export interface Uncounted extends Sender {
  readonly reason: string;
}

export interface OtherLine {
  readonly line: number;
  readonly text: string;
}

export const nameOf = ({ name, line }: Sender): string => name || `No name (line ${line})`;

/** The same for two copies of one hand-in. Two links that have no name may be two students', however alike they are. */
const copyKey = (found: FoundCode | FoundLink): unknown =>
  'tail' in found ? (/student=/.test(found.tail) ? found.tail : found) : found.head + found.body;

/** The hand-ins in the order of the text, each once and not yet read, and the lines that have words but no hand-in. */
export function findHandIns(text: string): { found: (FoundCode | FoundLink)[]; others: OtherLine[] } {
  const codes = findCodes(text);
  const wholeHeads = new Set(codes.flatMap(({ head, isWhole }) => (isWhole ? head : [])));
  // Mail may show a shortened copy of a link beside the link itself, and that may be too short to hold even a name.
  const isOwn = (code: FoundCode): boolean =>
    code.isWhole || (!wholeHeads.has(code.head) && (!!linesIn(code)[0] || /^[\da-v]{100}/.test(code.body)));
  const found = [...codes.filter(isOwn), ...findLinks(text)];
  const lines = text.split(LINE_BREAK);
  for (const { line, lastLine } of found) lines.fill('', line - 1, lastLine);
  return {
    found: groupsOf(found, copyKey)
      .map(([first]) => first)
      .sort((one, other) => one.line - other.line),
    others: lines.flatMap((text, index) => (/[\p{L}\p{N}]/u.test(text) ? { line: index + 1, text: text.trim() } : [])),
  };
}

/** The name in a hand-in that cannot be read as a whole. */
export const nameIn = (found: FoundCode | FoundLink): string =>
  tidyName(
    'tail' in found
      ? new URLSearchParams(/[&;](student=[^&]*)/.exec(found.tail)?.[1]).get('student') || found.label
      : (linesIn(found)[0] ?? ''),
  );

/** Throws an error for the teacher to read. */
export function readHandIn(found: FoundCode | FoundLink): HandIn {
  const { progress = '', ...link } = 'tail' in found ? readLink(addressOf(found.tail)) : readCode(found);
  return { ...link, progress, line: found.line, name: link.renamed || link.student || nameIn(found) };
}
