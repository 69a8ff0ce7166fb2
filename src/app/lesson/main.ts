// The page that a lesson's link opens, by itself or in an iframe. The fragment holds the lesson, so no server sees it.
import 'topcard';
import '../shared/locales.js';
import { html, render, type TemplateResult } from 'lit';
import type { TopcardLesson } from 'topcard';
import { DoubleTapRule } from '~/browser/double-tap';
import { browserStore } from '~/storage/browser';
import { studentWords } from '../words/students.js';
import { dealGame } from './dealing.js';
import { showHandIn } from './marking.js';
import { nameForm, type Question } from './name-form.js';
import { handInLink, type LessonLink, linkTo, type Plan, readLink, titleOf } from './plan.js';
import { canGoOn, nameOf, type Student, Students } from './students.js';
import { createLesson, languageOf } from './tag.js';

/** The page either asks for a name, or shows one student's lesson. */
type State = Question | { readonly student: Student; readonly lesson: TopcardLesson; readonly notice: string };

const main = document.querySelector('main')!;
const isFramed = parent !== window;

/** A row that may jam has one try, whatever the lesson allows. */
const limitsTries = ({ tries, games }: Plan): boolean =>
  tries !== 'none' || games.map(dealGame).some(({ engine, fresh }) => engine.hidesPar(fresh));

function lessonFor(plan: Plan, student: Student): TopcardLesson {
  const { name, renamed, id } = student;
  const lesson = createLesson(plan, { 'storage-key': id, student: nameOf(student) }, name);
  const opened = Math.floor(Date.now() / 1000);
  lesson.handIn = (progress) => handInLink(plan, { student: name, renamed, opened, work: id, progress });
  lesson.classList.toggle('limited', limitsTries(plan));
  return lesson;
}

/** Asks who is working or, given a hand-in, goes on with that. */
function showLesson(plan: Plan, handIn?: LessonLink): void {
  const say = studentWords(plan.lang);
  const students = new Students(browserStore(), plan);
  const messages = { lesson: { proof: say('handInHelp') } };

  const ask = (question: Question): void => {
    show(question);
    main.querySelector<HTMLElement>('#name')!.focus();
  };
  const enter = (student: Student): void => {
    const lesson = lessonFor(plan, student);
    show({ student, lesson, notice: handIn ? say('fromHandIn') : '' });
    // The games have their boards by the next frame.
    requestAnimationFrame(() => lesson.focus({ preventScroll: true }));
  };
  const body = (state: State): TemplateResult =>
    'student' in state
      ? html`<p class="student">
            <bdi translate="no">${nameOf(state.student)}</bdi>
            <button @click=${() => ask({ renaming: state.student })}>${say('correctName')}</button>
            <button @click=${() => ask({})}>${say('changeStudent')}</button>
          </p>
          <div id="notice" .textContent=${state.notice}></div>
          <topcard-settings .messages=${messages}>${state.lesson}</topcard-settings>`
      : nameForm({ plan, students, ...state, onProblem: (problem) => ask({ ...state, problem }), onEnter: enter });

  function show(state: State): void {
    main.className = 'student' in state ? 'lesson' : 'asking';
    render(
      html`<h1 dir="auto">${titleOf(plan)}</h1>
        ${body(state)}
        <p class="print-note"><a href=${linkTo(plan)}>${say('printNote')}</a></p>`,
      main,
    );
  }

  // A deal that cannot be played is reported before anyone is asked for a name.
  plan.games.forEach(dealGame);
  document.title = titleOf(plan);
  Object.assign(document.documentElement, languageOf(plan));
  if (handIn) enter(students.goOn(handIn));
  else show({});
}

function goOn(link: LessonLink): void {
  showLesson(link.plan, link);
  // The address would otherwise be a hand-in that grows out of date, and a reload would show its old score.
  history.replaceState(null, '', `?${new URL(linkTo(link.plan)).hash}`);
  scrollTo(0, 0);
}

function showError({ message }: Error): void {
  main.className = '';
  render(
    html`<h1>Topcard lesson</h1>
      <p role="alert">${message}</p>
      <p>Teachers can <a href="teach.html" target="_top">set a lesson here</a>.</p>`,
    main,
  );
}

// A browser loads nothing when it follows a link that differs only in its fragment.
addEventListener('hashchange', () => location.reload());
history.scrollRestoration = 'manual';
document.documentElement.classList.toggle('framed', isFramed);
// The second half of a double tap on a name would land on the board.
new DoubleTapRule().guard(document);

try {
  const link = readLink(location);
  if (link.progress === undefined) showLesson(link.plan);
  else {
    document.title = `${link.renamed || link.student || 'A student’s work'}: ${titleOf(link.plan)}`;
    showHandIn(main, link, canGoOn(link) ? () => goOn(link) : undefined);
  }
} catch (error) {
  showError(error as Error);
}
