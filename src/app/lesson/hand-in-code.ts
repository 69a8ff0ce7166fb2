// Writes lines of text as one code that mail cannot break, and finds such codes again. A code has only letters and
// digits, so no filter escapes any of it, and whatever else a mail program puts inside it can be ignored.
// It is `START`, the length of its body, the body's checksum, and the body, which is the text's bytes in base 32.
import { fingerprint } from '~/progress/codes';

/** The last character is the format's version. No body holds this, since `z` is no digit in base 32. */
const START = 'topcardzq1';
const BASE = 32;
const LENGTH_DIGITS = 4;
const HEAD_LENGTH = LENGTH_DIGITS + fingerprint('').length;

/** Writes some numbers of `from` bits each as numbers of `to` bits each. The last is filled with zeros. */
function regroup(numbers: Iterable<number>, from: number, to: number): number[] {
  const bits = Array.from(numbers, (number) => number.toString(2).padStart(from, '0')).join('');
  return (bits.match(new RegExp(`.{1,${to}}`, 'g')) ?? []).map((group) => parseInt(group.padEnd(to, '0'), 2));
}

const headOf = (body: string): string => body.length.toString(BASE).padStart(LENGTH_DIGITS, '0') + fingerprint(body);

export function writeCode(lines: readonly string[]): string {
  const bytes = new TextEncoder().encode(lines.map((line) => `${line}\n`).join(''));
  const body = regroup(bytes, 8, 5)
    .map((digit) => digit.toString(BASE))
    .join('');
  return START + headOf(body) + body;
}

export interface FoundCode {
  /** The lines of the text that it starts and ends on, counted from 1. */
  readonly line: number;
  readonly lastLine: number;
  /** The length and the checksum, which a damaged copy of a code still shares with a whole one. */
  readonly head: string;
  readonly body: string;
  readonly isWhole: boolean;
}

export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

/** Every code in a text, whole or not. All but letters and digits is ignored, and so are capitals. */
export function findCodes(text: string): FoundCode[] {
  const lines = text.split(LINE_BREAK).map((line) => line.replace(/[^a-z\d]+/gi, '').toLowerCase());
  const [before, ...pieces] = lines.join('').split(START);
  let [start, line, lineEnd] = [before!.length, 0, 0];
  /** The places that are asked for only rise, so each search goes on from the last. */
  const lineAt = (place: number): number => {
    while (lineEnd <= place) lineEnd += lines[line++]!.length;
    return line;
  };
  return pieces.map((piece) => {
    const head = piece.slice(0, HEAD_LENGTH);
    const body = piece.slice(HEAD_LENGTH, HEAD_LENGTH + parseInt(head.slice(0, LENGTH_DIGITS), BASE));
    const isWhole = head === headOf(body);
    const line = lineAt(start);
    const lastLine = isWhole ? lineAt(start + START.length + HEAD_LENGTH + body.length - 1) : line;
    start += START.length + piece.length;
    return { line, lastLine, head, body, isWhole };
  });
}

/** The lines that a code holds. Of a damaged code, it gives the first few, up to any sign of the damage. */
export function linesIn({ body, isWhole }: FoundCode): string[] {
  const digits = Array.from(isWhole ? body : /^[\da-v]{0,999}/.exec(body)![0], (digit) => parseInt(digit, BASE));
  const text = new TextDecoder().decode(Uint8Array.from(regroup(digits, 5, 8)));
  return (isWhole ? text : text.split(/\ufffd|(?!\n)\p{Cc}/u)[0]!).split('\n').slice(0, -1);
}
