import 'topcard';
import { render } from 'lit';
import { fileNameFor, linkTo, type Plan } from '../lesson/plan.js';
import { copyField, download } from '../shared/output.js';
import { packageOf } from '../scorm/package.js';
import {
  addDeals,
  copyAsNew,
  field,
  fillForm,
  form,
  keepForm,
  offerChoices,
  readDealsField,
  readPlan,
  takeAnswers,
} from './form.js';
import { showPreview } from './preview.js';
import { linesView, statusView } from './reading.js';
import { frameSnippet, scriptSnippet } from './snippets.js';

/** The preview deals every game, so it waits this many milliseconds for a pause in the typing. */
const PAUSE = 200;
const TEXTS = { link: linkTo, 'script-snippet': scriptSnippet, 'frame-snippet': frameSnippet };

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const statusBy = (button: Element): Element => button.closest('section')!.querySelector('[role=status]')!;

/** The lesson to give out. There is none while a line is bad, or it would go out with a deal missing. */
let ready: Plan | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const sayNotReady = (): string => readDealsField().problems[0] ?? 'Type or generate some deals first.';

function updatePreview(): void {
  clearTimeout(timer);
  showPreview(readPlan());
}

function update(): void {
  const reading = readDealsField();
  ready = reading.deals.length && !reading.problems.length ? readPlan() : undefined;
  if (reading.problems.length) field('deals').setAttribute('aria-invalid', 'true');
  else field('deals').removeAttribute('aria-invalid');
  render(statusView(reading), byId('reading'));
  render(linesView(reading), byId('lines'));
  for (const [id, write] of Object.entries(TEXTS)) byId<HTMLTextAreaElement>(id).value = ready ? write(ready) : '';
  if (ready) byId<HTMLAnchorElement>('open').href = linkTo(ready);
  else byId('open').removeAttribute('href');
  // While the lesson is not ready, the style sheet prints this text in place of the worksheet.
  document.querySelector('main')!.classList.toggle('not-ready', !ready);
  byId('unprintable').textContent = ready ? '' : `There is no worksheet to print yet. ${sayNotReady()}`;
  for (const status of document.querySelectorAll('section [role=status], #copied')) status.textContent = '';
  clearTimeout(timer);
  timer = setTimeout(updatePreview, PAUSE);
}

/** Makes a button act on the lesson, or say why there is none. */
function offer(button: Element, act: (plan: Plan, status: Element) => unknown): void {
  button.addEventListener('click', () => {
    const status = statusBy(button);
    status.textContent = ready ? '' : sayNotReady();
    if (ready) act(ready, status);
  });
}

function printOnly(what: 'worksheet' | 'key'): void {
  updatePreview();
  document.body.dataset.print = what;
  // The lesson draws its worksheet once its games have joined it.
  setTimeout(print);
}

async function downloadPackage(plan: Plan, status: Element): Promise<void> {
  const name = fileNameFor(plan, 'scorm.zip');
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
// The browser's own Print gives the worksheet for what is typed now, and never the answers.
addEventListener('beforeprint', updatePreview);
addEventListener('afterprint', () => delete document.body.dataset.print);

form.addEventListener('input', ({ target }) => {
  if (target === field('game') || target === field('rules')) offerChoices();
  if ((target as Element).closest('.question')) takeAnswers();
  keepForm();
  update();
});
form.addEventListener('change', keepForm);
form.addEventListener('submit', (event) => event.preventDefault());
byId('generate').addEventListener('click', () => {
  byId('generated').textContent = addDeals();
  keepForm();
  update();
});
byId('copy-as-new').addEventListener('click', () => {
  copyAsNew();
  update();
  byId('copied').textContent = 'This is now a new lesson, with a new link. Back returns to the old one.';
});

function open(): void {
  fillForm();
  offerChoices();
  update();
  updatePreview();
}
addEventListener('hashchange', open);
open();
