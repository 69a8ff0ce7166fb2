// The page on which a teacher sets a lesson.
import 'topcard';
import '../shared/locales.js';
import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fileNameFor, handInLink, linkTo, type Plan, readLink, titleOf } from '../lesson/plan.js';
import { runInSteps } from '../lesson/steps.js';
import { isPersonal } from '../lesson/student-games.js';
import { createLesson } from '../lesson/tag.js';
import { packageOf } from '../scorm/package.js';
import { byId } from '../shared/elements.js';
import { frameTag, SHARING } from '../shared/markup.js';
import { copyField, download } from '../shared/output.js';
import { say } from '../words/teachers.js';
import { readDeals, type Reading } from './deals.js';
import { addressOf, type Draft, draftAt, draftOf, lessonLinkIn, newDraft, planOf } from './draft.js';
import { TeachForm } from './form.js';
import { namesIn } from './names.js';
import { asListed, draw, keysOf, MOST_NAMES, type Sheets, worksheetsOf } from './paper.js';
import { linesView, statusView } from './reading-view.js';
import { READY_MADE } from './ready-made.js';

/** The preview deals every game, so it waits this many milliseconds for a pause in the typing. */
const PAUSE = 200;
/** The lesson fills its frame, and this is the height that the tallest game asks for. */
const FRAME_HEIGHT = 528;
const TEXTS = {
  link: linkTo,
  'frame-snippet': (plan: Plan) => frameTag({ src: linkTo(plan), title: titleOf(plan), allow: SHARING }, FRAME_HEIGHT),
};

const form = new TeachForm(byId('planner'));

let draft: Draft;
let reading: Reading;
let plan: Plan;
let names: string[];
let timer: ReturnType<typeof setTimeout> | undefined;
/** These stop the drawing of the key on the screen, and of sheets for the printer. */
let stopKey: (() => void) | undefined;
let stopPrint: (() => void) | undefined;
/** Whether the sheets that a Print button asked for have all been drawn. */
let isPrepared = false;

/** Why the lesson cannot be given out. It is held back while a line is bad, or it would go out with a deal missing. */
const whyNotReady = (): string | undefined =>
  reading.problems[0] ?? (plan.games.length ? undefined : 'Type or generate some deals first.');

const whyNotPrintable = (): string | undefined =>
  whyNotReady() ?? (names[MOST_NAMES] && `Print up to ${MOST_NAMES} names at a time.`);

function showKey(): void {
  const isWanted = byId<HTMLDetailsElement>('show-key').open && !whyNotPrintable();
  stopKey?.();
  stopKey = runInSteps(draw(isWanted ? keysOf(plan, names) : [], byId('key')));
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
  if (lesson) lesson.handIn = (progress) => handInLink(listed, { student: '', work: '', progress });
  showKey();
}

function endPrint(): void {
  stopPrint?.();
  byId('print-progress').hidden = true;
  byId('printing').textContent = '';
  isPrepared = false;
}

function show(): void {
  const isReady = !whyNotReady();
  form.field('deals').setAttribute('aria-invalid', String(reading.problems.length > 0));
  render(statusView(reading), byId('reading'));
  render(linesView(reading, plan.different), byId('lines'));
  byId('none-differ').hidden = !plan.different || isPersonal(plan);
  byId('names-read').textContent = names.length
    ? `${say('namesListed', { count: names.length })}, from ${names[0]} to ${names.at(-1)}.`
    : '';
  for (const [id, write] of Object.entries(TEXTS)) byId<HTMLTextAreaElement>(id).value = isReady ? write(plan) : '';
  if (isReady) byId<HTMLAnchorElement>('open').href = linkTo(plan);
  else byId('open').removeAttribute('href');
  for (const status of document.querySelectorAll('.said')) status.textContent = '';
  // Whatever was drawn for the printer is now out of date.
  endPrint();
  byId('sheets').replaceChildren();
  clearTimeout(timer);
  timer = setTimeout(showPreview, PAUSE);
}

/** Takes the draft from the form, and keeps it in the address. The names go in the tab's own history. */
function update({ id, answers }: Pick<Draft, 'id' | 'answers'> = draft): void {
  const last = draft as Draft | undefined;
  draft = { id, ...form.read(), answers };
  if (draft.deals !== last?.deals || draft.rules !== last.rules || answers !== last.answers)
    reading = readDeals(draft.deals, draft.rules, answers);
  plan = planOf(draft, reading.games);
  names = namesIn(draft.names);
  keep();
  show();
}

function keep(): void {
  try {
    history.replaceState({ names: draft.names }, '', addressOf(draft));
  } catch {
    // Safari limits how often an address may change. The next key press, or leaving the field, catches up.
  }
}

const keptDraft = (): Draft => ({
  ...(draftAt(location.hash) ?? newDraft(READY_MADE[0]!)),
  ...(history.state as Partial<Draft>),
});

function open(next = keptDraft()): void {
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

/** Draws the sheets one by one, so that the page can show how far it has got, and then prints them. */
function* printInSteps(sheets: Sheets): Generator<void> {
  const progress = Object.assign(byId<HTMLProgressElement>('print-progress'), { hidden: false, max: sheets.length });
  byId('printing').textContent = 'Preparing to print…';
  for (const count of draw(sheets, byId('sheets'))) {
    progress.value = count;
    yield;
  }
  endPrint();
  isPrepared = true;
  print();
}

/** The browser's own Print cannot be made to wait. It gives the worksheets for what is typed now, and never the answers. */
function prepareToPrint(): void {
  endPrint();
  const why = whyNotPrintable();
  const sheets = why
    ? [`There is no worksheet to print yet. ${why}`]
    : worksheetsOf(plan, names).map((sheet) => sheet());
  byId('sheets').replaceChildren(...sheets);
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
for (const [id, sheetsOf] of Object.entries({ 'print-worksheet': worksheetsOf, 'print-key': keysOf })) {
  const start = (): void => {
    endPrint();
    stopPrint = runInSteps(printInSteps(sheetsOf(plan, names)));
  };
  offer(id, start, whyNotPrintable);
}
offer('download', downloadPackage);
addEventListener('beforeprint', () => isPrepared || prepareToPrint());
addEventListener('afterprint', endPrint);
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
