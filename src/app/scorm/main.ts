// The script of a package's page. It shows the lesson, and joins it to the course system through its public members.
import 'topcard';
import '../shared/locales.js';
import { render } from 'lit';
import type { TopcardLesson } from 'topcard';
import { DoubleTapRule } from '~/browser/double-tap';
import type { Plan } from '../lesson/plan.js';
import { createLesson } from '../lesson/tag.js';
import { Course } from './api.js';
import { GradedLesson } from './graded.js';
import { Launch } from './launch.js';
import { markAsBrowsed, sampleOf } from './preview.js';
import { compare } from './progress.js';
import { StudentTabs } from './tabs.js';
import { type Page, type PageState, pageView } from './view.js';

/** In milliseconds: how often to look for the course system, and how long the lesson waits before it plays without. */
const LOOK_EVERY = 200;
const PATIENCE = 2000;

const main = document.querySelector('main')!;
const plan = JSON.parse(main.dataset.plan!) as Plan;
let state: PageState = {};
let lesson: TopcardLesson | undefined;

const page: Page = {
  show(change) {
    state = { ...state, ...change, detail: 'notice' in change ? change.detail : state.detail };
    render(pageView(plan, state, page), main);
  },
  revealFoot: () => main.querySelector('#foot')!.scrollIntoView({ block: 'nearest' }),
};

/** It stores nothing, because the course system keeps the work. Play from before that was found is carried over. */
function showLesson(student = ''): TopcardLesson {
  const played = lesson?.progress ?? '';
  lesson = createLesson(plan, { storage: 'none' }, student);
  page.show({ game: lesson });
  compare(lesson, played)?.take();
  return lesson;
}

function finishOnLeaving(course: Course): void {
  addEventListener('pagehide', () => course.finish(), { once: true });
}

function start(course: Course): void {
  course.initialize();
  // A page that comes back from the browser's cache has finished its launch, and needs another.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  if (course.mode === 'browse') {
    page.show({ game: sampleOf(plan), notice: 'preview' });
    markAsBrowsed(course);
    return finishOnLeaving(course);
  }
  const student = course.getIfOffered('cmi.core.student_id');
  const shown = showLesson(student);
  const tabs = new StudentTabs(plan.id, student);
  let launch: Launch;
  try {
    launch = new Launch(course, shown, tabs.copies);
  } catch (error) {
    finishOnLeaving(course);
    throw error;
  }
  new GradedLesson(shown, launch, tabs, page).start();
}

/** Open edX may define `API` after this page has loaded, so the search goes on for as long as the page is open. */
function lookForCourse(deadline: number): void {
  const course = Course.find();
  if (course) {
    try {
      start(course);
    } catch (error) {
      page.show({ game: lesson ?? showLesson(), notice: 'cannotStart', detail: (error as Error).message });
    }
    return;
  }
  if (performance.now() >= deadline) page.show({ game: lesson ?? showLesson(), notice: 'noCourse' });
  setTimeout(() => lookForCourse(deadline), LOOK_EVERY);
}

const isFramed = parent !== window;
document.documentElement.classList.toggle('framed', isFramed);
// Answering an offer moves the lesson up under the pointer.
new DoubleTapRule().guard(document);
page.show({});
lookForCourse(isFramed || opener ? performance.now() + PATIENCE : 0);
