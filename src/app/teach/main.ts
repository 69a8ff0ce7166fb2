// The page on which a teacher sets a lesson.
import 'topcard';
import '../shared/locales.js';
import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fileNameFor, handInFor, linkTo, type Plan, readLink } from '../lesson/plan.js';
import { isPersonal } from '../lesson/student-games.js';
import { createLesson } from '../lesson/tag.js';
import { packageOf } from '../scorm/package.js';
import { byId } from '../shared/elements.js';
import { copyField, download } from '../shared/output.js';
import { readDeals, type Reading } from './deals.js';
import { addressOf, type Draft, draftAt, draftOf, lessonLinkIn, newDraft, planOf } from './draft.js';
import { TeachForm } from './form.js';
import { asListed, keysView, MOST_NAMES, namesIn, worksheetsOf } from './paper.js';
import { linesView, statusView } from './reading-view.js';
import { READY_MADE } from './ready-made.js';
import { frameSnippet, scriptSnippet } from './snippets.js';

/** The preview deals every game, so it waits this many milliseconds for a pause in the typing. */
const PAUSE = 200;
const TEXTS = { link: linkTo, 'script-snippet': scriptSnippet, 'frame-snippet': frameSnippet };

const form = new TeachForm(byId('planner'));

let draft: Draft;
let reading: Reading;
let plan: Plan;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Why the lesson cannot be given out. It is held back while a line is bad, or it would go out with a deal missing. */
const whyNotReady = (): string | undefined =>
  reading.problems[0] ?? (plan.games.length ? undefined : 'Type or generate some deals first.');

const whyNotPrintable = (): string | undefined =>
  whyNotReady() ?? (namesIn(draft.names)[MOST_NAMES] && `Print up to ${MOST_NAMES} names at a time.`);

function showKey(): void {
  const isWanted = byId<HTMLDetailsElement>('show-key').open || document.body.dataset.print === 'key';
  render(isWanted && !whyNotPrintable() ? keysView(plan, namesIn(draft.names)) : nothing, byId('key'));
}

/** A new name or id keeps the games, so they are not solved again and a round that is being tried goes on. */
function showPreview(): void {
  const listed = asListed(plan);
  const games = JSON.stringify({ ...listed, name: '', id: '' });
  render(
    guard([games], () => (listed.games.length ? createLesson(listed, {}) : nothing)),
    byId('lesson'),
  );
  const lesson = byId('lesson').querySelector('topcard-lesson');
  lesson?.setAttribute('name', plan.name);
  lesson?.setAttribute('hand-in', handInFor(listed));
  showKey();
}

function show(): void {
  const isReady = !whyNotReady();
  form.field('deals').setAttribute('aria-invalid', String(reading.problems.length > 0));
  render(statusView(reading), byId('reading'));
  render(linesView(reading, plan.different), byId('lines'));
  byId('none-differ').hidden = !plan.different || isPersonal(plan);
  byId('script').classList.toggle('unoffered', isPersonal(plan));
  for (const [id, write] of Object.entries(TEXTS)) byId<HTMLTextAreaElement>(id).value = isReady ? write(plan) : '';
  if (isReady) byId<HTMLAnchorElement>('open').href = linkTo(plan);
  else byId('open').removeAttribute('href');
  for (const status of document.querySelectorAll('.said')) status.textContent = '';
  // Whatever was drawn for the printer is now out of date.
  delete document.body.dataset.print;
  byId('worksheets').replaceChildren();
  clearTimeout(timer);
  timer = setTimeout(showPreview, PAUSE);
}

/** Takes the draft from the form, and keeps it in the address. */
function update({ id, answers }: Pick<Draft, 'id' | 'answers'> = draft): void {
  const last = draft as Draft | undefined;
  draft = { id, ...form.read(), answers };
  if (draft.deals !== last?.deals || draft.rules !== last.rules || answers !== last.answers)
    reading = readDeals(draft.deals, draft.rules, answers);
  plan = planOf(draft, reading.games);
  keep();
  show();
}

function keep(): void {
  try {
    history.replaceState(null, '', addressOf(draft));
  } catch {
    // Safari limits how often an address may change. The next key press, or leaving the field, catches up.
  }
}

function open(next = draftAt(location.hash) ?? newDraft(READY_MADE[0]!)): void {
  form.fill(next);
  update(next);
  showPreview();
}

/** Puts another lesson in place of this one, and says so. The browser's Back button returns to this one. */
function changeTo(next: Draft, said: string, status = byId('opened')): void {
  keep();
  history.pushState(null, '');
  open(next);
  status.textContent = `${said} Back returns to the lesson that was here.`;
}

/** Reopens the lesson whose link is in a text. Returns whether the text had such a link. */
function reopen(text: string): boolean {
  const address = lessonLinkIn(text);
  if (!address) return false;
  try {
    const { plan, work } = readLink(address);
    const notes = work && ' A hand-in link has none of its notes.';
    changeTo(draftOf(plan), `Reopened. Students keep their work when you correct it.${notes}`);
  } catch (error) {
    byId('opened').textContent = (error as Error).message;
  }
  byId('opened').scrollIntoView({ block: 'nearest' });
  return true;
}

/** Makes a button act on the lesson, or say why it cannot. */
function offer(id: string, act: (status: Element) => unknown, whyNot = whyNotReady): void {
  byId(id).addEventListener('click', () => {
    const status = byId(id).closest('section')!.querySelector('.said')!;
    status.textContent = whyNot() ?? '';
    if (!whyNot()) act(status);
  });
}

/** The browser's own Print comes here too. It gives the worksheets for what is typed now, and never the answers. */
function prepareToPrint(): void {
  const [why, isKey] = [whyNotPrintable(), document.body.dataset.print === 'key'];
  const sheets = why
    ? [`There is no worksheet to print yet. ${why}`]
    : isKey
      ? []
      : worksheetsOf(plan, namesIn(draft.names));
  byId('worksheets').replaceChildren(...sheets);
  showKey();
}

async function downloadPackage(status: Element): Promise<void> {
  const name = fileNameFor(plan, 'scorm.zip');
  try {
    download(await packageOf(plan), name);
    status.textContent = `Saved as ${name}.`;
  } catch (error) {
    status.textContent = `The package could not be made: ${(error as Error).message}. Check your connection.`;
  }
}

for (const id of Object.keys(TEXTS)) offer(`copy-${id}`, (status) => copyField(byId(id), status));
for (const what of ['worksheet', 'key']) {
  const printOnly = (): void => {
    document.body.dataset.print = what;
    // A lesson draws its worksheet only once the running script has returned, and `print()` would not wait for that.
    prepareToPrint();
    setTimeout(print);
  };
  offer(`print-${what}`, printOnly, whyNotPrintable);
}
offer('download', downloadPackage);
addEventListener('beforeprint', () => document.body.dataset.print ?? prepareToPrint());
addEventListener('afterprint', () => delete document.body.dataset.print);
byId('show-key').addEventListener('toggle', showKey);

render(
  [...READY_MADE, { name: '' }].map(
    (fields) =>
      html`<button type="button" @click=${() => changeTo(newDraft(fields), 'Opened.')}>${fields.name || 'An empty lesson'}</button>`,
  ),
  byId('ready-made'),
);
addEventListener('paste', (event) => reopen(event.clipboardData?.getData('text') ?? '') && event.preventDefault());
// Some phone keyboards insert a copied link with no paste event, and so does dropping one.
addEventListener('beforeinput', (event) => reopen(event.data ?? '') && event.preventDefault());
addEventListener('input', ({ target }) => {
  if (!(target instanceof Element) || target.closest('#preview')) return;
  if (target === form.field('game') || target === form.field('rules')) form.offerChoices();
  update(target.closest('.question') ? { ...draft, answers: form.answers() } : draft);
});
addEventListener('change', keep);
byId('planner').addEventListener('submit', (event) => event.preventDefault());
byId('generate').addEventListener('click', () => {
  const said = form.addDeals(reading);
  update();
  byId('generated').textContent = said;
});
byId('copy-as-new').addEventListener('click', () =>
  changeTo(newDraft(draft), 'This is now a new lesson, with a new link.', byId('copied')),
);
addEventListener('hashchange', () => open());
open();
