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
import { nameForm, type NameProblem } from './name-form.js';
import { handInLink, linkTo, type Plan, readLink, titleOf } from './plan.js';
import { type Student, Students } from './students.js';
import { createLesson, languageOf } from './tag.js';

/** The page either asks for a name, or shows one student's lesson. */
type State = { readonly problem?: NameProblem } | { readonly student: Student; readonly lesson: TopcardLesson };

const main = document.querySelector('main')!;
const isFramed = parent !== window;

function lessonFor(plan: Plan, { name, id }: Student): TopcardLesson {
  const lesson = createLesson(plan, { 'storage-key': id, student: name }, name);
  lesson.handIn = (progress) => handInLink(plan, { student: name, work: id, progress });
  return lesson;
}

function showLesson(plan: Plan): void {
  const say = studentWords(plan.lang);
  const students = new Students(browserStore(), plan);

  const ask = (problem?: NameProblem): void => {
    show({ problem });
    main.querySelector<HTMLElement>('#name')!.focus();
  };
  const enter = (student: Student): void => {
    const lesson = lessonFor(plan, student);
    show({ student, lesson });
    // The games have their boards by the next frame.
    requestAnimationFrame(() => lesson.focus({ preventScroll: true }));
  };
  const body = (state: State): TemplateResult =>
    'student' in state
      ? html`<p class="student"><bdi translate="no">${state.student.name}</bdi><button @click=${() => ask()}>${say('changeStudent')}</button></p>
          ${state.lesson}`
      : nameForm({ plan, students, problem: state.problem, onProblem: ask, onEnter: enter });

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
  // The second half of a double tap on a name would land on the board.
  new DoubleTapRule().guard(document);
  show({});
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

try {
  const link = readLink(location);
  if (link.progress === undefined) showLesson(link.plan);
  else {
    document.title = `${link.student || 'A student’s work'}: ${titleOf(link.plan)}`;
    showHandIn(main, link);
  }
} catch (error) {
  showError(error as Error);
}
