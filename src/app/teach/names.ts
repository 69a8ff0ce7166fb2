// Reads the list of students' names, typed or pasted from a register.
import Papa from 'papaparse';
import { LINE_BREAK } from '../lesson/hand-in-code.js';
import { nameKey } from '../lesson/names.js';
import { tidyName } from '../lesson/plan.js';

/** A bullet, or a number that words follow. A number by itself may be what a student is known by. */
const MARKER = /^(?:[•◦▪‣·*\uf0b7]|\p{Dash} |[#(]?\p{Nd}+(?:[.):,;、．）]|(?: \p{Dash})? ))\s*(?=\p{L})/u;
/** What registers head their columns with, in the site's languages. */
const HEADING_WORDS = new Set(
  `name names student students pupil pupils surname forename class list no nr number id nombre nombres apellido apellidos
  alumno alumnos estudiante estudiantes vorname nachname namen schüler 名前 氏名 生徒 番号 الاسم اسم الطالب`
    .split(/\s+/)
    .map(nameKey),
);
/** What stands between such words, as in `No., First name` and `Nombre y apellidos`. */
const BETWEEN_HEADINGS = /\b(?:first|last|full|given|family)(?=[ _]?name)| y |[ ,;/_|#]/i;
/** A title has at most this many lines above the headings. */
const TITLE_LINES = 3;

const hasOnlyHeadings = (line: string): boolean =>
  line
    .split(BETWEEN_HEADINGS)
    .map(nameKey)
    .every((word) => !word || HEADING_WORDS.has(word));

/** A row's cells make one name. A comma that a space follows is the teacher's own, as in `Test, Ada`. */
function joinCells(line: string): string {
  const delimiter = /[\t|]/.exec(line)?.[0] ?? /[,;](?! )/.exec(line)?.[0] ?? '\t';
  return tidyName((Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).join(' '));
}

export function namesIn(list: string): string[] {
  const lines = list
    .split(LINE_BREAK)
    .map(joinCells)
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  // Whatever stands above the headings, or above a list that is numbered from 1, is its title.
  const numbered = lines.findIndex((line) => MARKER.test(line));
  const isNumbered = /^\D?1\D/.test(lines[numbered] ?? '') && lines.slice(numbered).every((line) => MARKER.test(line));
  const top = isNumbered ? numbered : lines.slice(0, TITLE_LINES + 1).findIndex(hasOnlyHeadings) + 1;
  return lines
    .slice(top)
    .filter((line) => !hasOnlyHeadings(line) && !/:$|^sep=|^# /i.test(line))
    .map((line) => line.replace(MARKER, ''));
}
