import { html, nothing, render } from 'lit';
import { handInFor, linkTo, type Plan, titleOf } from '../lesson/plan.js';
import { lessonOf } from '../lesson/tag.js';
import { copyField, download } from '../page.js';
import { packageOf } from '../scorm/package.js';
import type { Reading } from './deals.js';
import { addDeals, field, fillForm, form, keepForm, offerChoices, readForm } from './form.js';
import { answerKey } from './key.js';
import { frameSnippet, scriptSnippet } from './snippets.js';

/** The preview deals every game, so it waits this many milliseconds for a pause in the typing. */
const PAUSE = 200;
const MOST_PROBLEMS_SHOWN = 10;
const TEXTS = { link: linkTo, 'script-snippet': scriptSnippet, 'frame-snippet': frameSnippet };

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const statusBy = (button: Element): Element => button.closest('section')!.querySelector('[role=status]')!;

/** The lesson to give out. There is none while a line is bad, or it would go out with a deal missing. */
let ready: Plan | undefined;
/** The lesson in the preview, as text. */
let previewed = '';
let timer: ReturnType<typeof setTimeout> | undefined;

function showReading({ deals, problems, headings }: Reading): void {
  const more = problems.length - MOST_PROBLEMS_SHOWN;
  const count = deals.length === 1 ? '1 deal.' : deals.length ? `${deals.length} deals.` : '';
  if (problems.length) field('deals').setAttribute('aria-invalid', 'true');
  else field('deals').removeAttribute('aria-invalid');
  render(
    problems.length
      ? html`<ul>
          ${problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => html`<li>${problem}</li>`)}
          ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
        </ul>`
      : html`${count} ${headings.length ? `Skipped as headings: line ${headings.join(', ')}.` : nothing}`,
    byId('reading'),
  );
}

/** A preview that is being played stays as it is until the lesson changes. */
function showPreview(): void {
  clearTimeout(timer);
  const { plan } = readForm();
  if (JSON.stringify(plan) === previewed) return;
  previewed = JSON.stringify(plan);
  const hasDeals = plan.deals.length > 0;
  render(hasDeals ? lessonOf(plan, { 'hand-in': handInFor(plan) }) : nothing, byId('lesson'));
  render(hasDeals ? answerKey(plan) : nothing, byId('key'));
}

function build(): void {
  const { plan, reading } = readForm();
  ready = plan.deals.length && !reading.problems.length ? plan : undefined;
  showReading(reading);
  for (const [id, write] of Object.entries(TEXTS)) byId<HTMLTextAreaElement>(id).value = ready ? write(ready) : '';
  if (ready) byId<HTMLAnchorElement>('open').href = linkTo(ready);
  else byId('open').removeAttribute('href');
  for (const status of document.querySelectorAll('section [role=status]')) status.textContent = '';
  clearTimeout(timer);
  timer = setTimeout(showPreview, PAUSE);
}

/** Has a button act on the lesson, or say why there is none. */
function offer(button: Element, act: (plan: Plan, status: Element) => unknown): void {
  button.addEventListener('click', () => {
    const status = statusBy(button);
    status.textContent = ready ? '' : (readForm().reading.problems[0] ?? 'Type or generate some deals first.');
    if (ready) act(ready, status);
  });
}

function printOnly(what: 'worksheet' | 'key'): void {
  showPreview();
  document.body.dataset.print = what;
  // The lesson draws its worksheet once it has met its games.
  setTimeout(print);
}

async function downloadPackage(plan: Plan, status: Element): Promise<void> {
  const name = `${
    titleOf(plan)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'lesson'
  }-scorm.zip`;
  try {
    download(await packageOf(plan), name);
    status.textContent = `Saved as ${name}.`;
  } catch (error) {
    status.textContent = `The package could not be made: ${(error as Error).message}. Check your connection.`;
  }
}

for (const id of Object.keys(TEXTS)) {
  offer(byId(`copy-${id}`), (_, status) => copyField(byId(id), status));
}
offer(byId('print-worksheet'), () => printOnly('worksheet'));
offer(byId('print-key'), () => printOnly('key'));
offer(byId('download'), downloadPackage);
// The browser's own Print gives the worksheet, never the answers.
addEventListener('afterprint', () => delete document.body.dataset.print);

form.addEventListener('input', ({ target }) => {
  if (target === field('kind')) offerChoices();
  keepForm();
  build();
});
form.addEventListener('change', keepForm);
form.addEventListener('submit', (event) => event.preventDefault());
byId('generate').addEventListener('click', () => {
  byId('generated').textContent = addDeals();
  keepForm();
  build();
});

function open(): void {
  fillForm();
  build();
  showPreview();
}
addEventListener('hashchange', open);
offerChoices();
open();
