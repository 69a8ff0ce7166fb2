// Reads the list of students' names, typed or pasted from a register.
import { LINE_BREAK } from '../lesson/hand-in-code.js';
import { nameKey } from '../lesson/names.js';
import { tidyName } from '../lesson/plan.js';
import { cellsOf } from '../shared/table/lines.js';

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
const BETWEEN_HEADINGS = /\b(?:first|last|full|given|family)(?=[ _]?name)| y |[\s,;/_|#]/i;
const DELIMITER = /[\t|,;]/;
/** A title has at most this many lines above the headings. */
const TITLE_LINES = 3;

const hasOnlyHeadings = (line: string): boolean =>
  line
    .split(BETWEEN_HEADINGS)
    .map(nameKey)
    .every((word) => !word || HEADING_WORDS.has(word));

const headsNames = (cell: string): boolean => /name|nombre|apellido|名|اسم/i.test(cell) && hasOnlyHeadings(cell);

/** The cells that make a line's name. In a table, they are those under the headings for names. */
function nameCells(line: string, heading = ''): string[] {
  const delimiter = DELIMITER.exec(heading)?.[0];
  const areNames = delimiter ? cellsOf(heading, delimiter).map(headsNames) : [];
  if (areNames.includes(true)) return cellsOf(line, delimiter).filter((_, column) => areNames[column]);
  // A comma that a space follows is the teacher's own, as in `Test, Student`.
  return cellsOf(line, /[\t|]|[,;](?! )/.exec(line)?.[0]);
}

export function namesIn(list: string): string[] {
  const lines = list.split(LINE_BREAK).filter((line) => /[\p{L}\p{N}]/u.test(line));
  // Whatever stands above the headings, or above a list that is numbered from 1, is its title.
  const top = lines
    .slice(0, TITLE_LINES + 1)
    .findIndex((line) => hasOnlyHeadings(line) || line.split(DELIMITER).some(headsNames));
  const names = lines.slice(top + 1).map((line) => tidyName(nameCells(line, lines[top]).join(' ')));
  const numbered = names.findIndex((name) => MARKER.test(name));
  const isNumbered = /^\D?1\D/.test(names[numbered] ?? '') && names.slice(numbered).every((name) => MARKER.test(name));
  return names
    .slice(isNumbered ? numbered : 0)
    .filter((name) => !hasOnlyHeadings(name) && !/:$|^sep=|^# /i.test(name))
    .map((name) => name.replace(MARKER, ''));
}
