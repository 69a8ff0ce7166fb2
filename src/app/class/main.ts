// The class results page. All of it runs in the browser: no link is fetched, and nothing is stored.
import { nothing, render } from 'lit';
import { fileNameFor, titleOf } from '../lesson/plan.js';
import { counted } from '../lesson/words.js';
import { download } from '../shared/output.js';
import { csvOf } from './csv.js';
import { type HandIn, type LessonGroup, lessonsIn, MOST_LINKS, readHandIn, type Rejected } from './hand-ins.js';
import { findLinks } from './links.js';
import { markClass, type Marks } from './marks.js';
import { notesView, otherLinesView } from './notes.js';
import { openRound } from './round-dialog.js';
import { drawTable, onOpenRound } from './marks-view.js';

/** This holds 500 of the longest links, with room for the emails round them. */
const LONGEST_TEXT = 5_000_000;
/** In milliseconds: the wait for a pause in the typing, and the longest stretch of work between two frames. */
const PAUSE = 150;
const STRETCH = 12;

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const field = byId<HTMLTextAreaElement>('links');
const chooser = byId<HTMLSelectElement>('lesson');
const bar = document.querySelector('progress')!;

let marks: Marks | undefined;
let work: Generator<unknown> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The deals that the teacher chose to mark, where the links are for several lessons. */
let chosenDeals = '';

function say(text: string): void {
  byId('status').textContent = text;
}

/** Offers the lessons if there are several, and returns the one to mark. */
function chooseLesson(lessons: readonly LessonGroup[]): LessonGroup | undefined {
  const lesson = lessons.find(({ dealsKey }) => dealsKey === chosenDeals) ?? lessons[0];
  const describe = ({ plan, count }: LessonGroup): string =>
    `${titleOf(plan)}: ${counted(count, 'link')}, ${counted(plan.games.length, 'game')} from ${plan.games[0]!.deal}`;
  chooser.replaceChildren(...lessons.map((one) => new Option(describe(one), one.dealsKey, false, one === lesson)));
  chooser.closest('label')!.hidden = lessons.length < 2;
  return lesson;
}

function* readField(): Generator<unknown> {
  const isTooLong = field.value.length > LONGEST_TEXT;
  const found = findLinks(isTooLong ? '' : field.value);
  const count = found.links.length;
  render(otherLinesView(found.others), byId('other-lines'));
  if (isTooLong || count > MOST_LINKS) {
    chooseLesson([]);
    const excess = isTooLong ? 'That is too much text' : `There are ${count} links`;
    return say(`${excess}. This page takes up to ${MOST_LINKS} links at a time, so none has been marked.`);
  }

  Object.assign(bar, { hidden: !count, max: count, value: 0 });
  say(count ? `Replaying ${counted(count, 'link')}…` : field.value.trim() && 'No hand-in links were found.');
  const links: (HandIn | Rejected)[] = [];
  for (const link of found.links) yield links.push(readHandIn(link));
  const lesson = chooseLesson(lessonsIn(links));
  if (lesson) marks = yield* withProgress(markClass(links, lesson));

  const { rows = [], rejected = links.filter((link) => 'reason' in link) } = marks ?? {};
  render(notesView(rejected, rows), byId('notes'));
  if (marks && rows.length) {
    byId('title').textContent = titleOf(marks.plan);
    byId('marks').hidden = false;
    yield* drawTable(marks);
  }
  const left = rejected.length ? ` ${counted(rejected.length, 'link was', 'links were')} not counted.` : '';
  if (count) say(`${counted(rows.length, 'student')} marked.${left}`);
}

function* withProgress(marking: Generator<number, Marks>): Generator<void, Marks> {
  for (let step = marking.next(); ; step = marking.next()) {
    if (step.done) return step.value;
    bar.value = step.value;
    yield;
  }
}

/** Works for a short stretch, and then lets the browser draw and take input. */
function workOn(): void {
  const end = performance.now() + STRETCH;
  let isDone = false;
  while (!isDone && performance.now() < end) isDone = !!work!.next().done;
  if (isDone) bar.hidden = true;
  else timer = setTimeout(workOn);
}

/** The old table goes at once, so that it is never taken for the marks of the new text. */
function start(): void {
  clearTimeout(timer);
  marks = undefined;
  byId('marks').hidden = true;
  render(nothing, byId('notes'));
  say('');
  work = readField();
  timer = setTimeout(workOn, PAUSE);
}

field.addEventListener('input', start);
chooser.addEventListener('change', () => {
  chosenDeals = chooser.value;
  start();
});
byId('download').addEventListener('click', () => {
  download(new Blob([csvOf(marks!)], { type: 'text/csv' }), fileNameFor(marks!.plan, 'marks.csv'));
});
onOpenRound(openRound);
// A browser may put the text back in the field when the teacher returns to the page.
addEventListener('pageshow', ({ persisted }) => persisted || setTimeout(() => work ?? start()));
