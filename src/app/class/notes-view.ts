// What the page says above and below the table: the hand-ins to check, and the lines that had none.
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { say } from '../words/teachers.js';
import { groupsOf } from '../lesson/groups.js';
import { nameOf, type OtherLine, type Sender, type Uncounted } from './hand-ins.js';
import type { Row } from './marks.js';

const MOST_OTHER_LINES_SHOWN = 500;
const LONGEST_LINE_SHOWN = 120;

const item = ({ line, name }: Sender, text: string): TemplateResult =>
  html`<li><b>Line ${line}${name ? html`, <bdi>${name}</bdi>` : nothing}:</b> ${text}</li>`;

const box = (id: string, heading: string, items: TemplateResult[]): TemplateResult | typeof nothing =>
  items.length
    ? html`<section class="to-check warning" aria-labelledby=${id}>
        <h2 id=${id}>${heading}</h2>
        <ul class="plain" tabindex="0">${items}</ul>
      </section>`
    : nothing;

/** A corrected game gives half a class the same note, so each note is shown once, with all its names. */
function noteItems(rows: readonly Row[]): TemplateResult[] {
  const all = rows.flatMap((row) => row.notes.map((note) => ({ note, name: nameOf(row) })));
  return groupsOf(all, ({ note }) => note).map((group) => {
    const names = [...new Set(group.map(({ name }) => name))].map((name) => html`<bdi>${name}</bdi>`);
    return html`<li><b>${join(names, ', ')}:</b> ${group[0].note}</li>`;
  });
}

export function notesView(uncounted: readonly Uncounted[], rows: readonly Row[]): TemplateResult {
  const reasons = uncounted.map((one) => item(one, one.reason));
  return html`${box('not-counted', 'Not counted', reasons)}${box('worth-a-look', 'Counted, with a note', noteItems(rows))}`;
}

/** A student who sent something else in place of their work, such as the lesson's own link, shows up here. */
export function otherLinesView(others: readonly OtherLine[]): TemplateResult | typeof nothing {
  if (!others.length) return nothing;
  const more = others.length - MOST_OTHER_LINES_SHOWN;
  return html`<details>
    <summary>${say('otherLines', { count: others.length })}</summary>
    <ul class="plain">
      ${others.slice(0, MOST_OTHER_LINES_SHOWN).map(({ line, text }) => item({ line, name: '' }, text.slice(0, LONGEST_LINE_SHOWN)))}
      ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
    </ul>
  </details>`;
}
