// What the page says above and below the table: the links to check, and the lines that had none.
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../lesson/words.js';
import type { Rejected, Sender } from './hand-ins.js';
import type { Found } from './links.js';
import type { Row } from './marks.js';

const MOST_OTHER_LINES_SHOWN = 500;
const LONGEST_LINE_SHOWN = 120;

const item = ({ line, name }: Sender, text: string): TemplateResult =>
  html`<li><b>Line ${line}${name ? html`, <bdi>${name}</bdi>` : nothing}:</b> ${text}</li>`;

const box = (id: string, heading: string, items: TemplateResult[]): TemplateResult | typeof nothing =>
  items.length
    ? html`<section class="to-check" aria-labelledby=${id}>
        <h2 id=${id}>${heading}</h2>
        <ul tabindex="0">${items}</ul>
      </section>`
    : nothing;

export const notesView = (rejected: readonly Rejected[], rows: readonly Row[]): TemplateResult =>
  html`${box(
    'not-counted',
    'Not counted',
    rejected.map((link) => item(link, link.reason)),
  )}${box(
    'worth-a-look',
    'Counted, with a note',
    rows.filter(({ notes }) => notes.length).map((row) => item(row, row.notes.join(' '))),
  )}`;

/** A student who wrote something else in place of a link shows up here. */
export function otherLinesView(others: Found['others']): TemplateResult | typeof nothing {
  if (!others.length) return nothing;
  const more = others.length - MOST_OTHER_LINES_SHOWN;
  return html`<details>
    <summary>${counted(others.length, 'line has', 'lines have')} no link to a lesson</summary>
    <ul>
      ${others.slice(0, MOST_OTHER_LINES_SHOWN).map(({ line, text }) => item({ line, name: '' }, text.slice(0, LONGEST_LINE_SHOWN)))}
      ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
    </ul>
  </details>`;
}
