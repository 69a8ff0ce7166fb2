// The script of a package's page. It joins the lesson there to the course system, through the lesson's public members.
import { Course } from './api.js';
import { GradedLesson } from './graded.js';
import { Launch } from './launch.js';
import { tell } from './notices.js';
import { markAsBrowsed, showSample } from './preview.js';

/** In milliseconds: how often to look for the course system, and how long the lesson waits before it plays without. */
const LOOK_EVERY = 200;
const PATIENCE = 2000;

const lesson = document.querySelector('topcard-lesson')!;

function finishOnLeaving(course: Course): void {
  addEventListener('pagehide', () => course.finish(), { once: true });
}

function start(course: Course): void {
  course.initialize();
  // A page that comes back from the browser's cache has finished its launch, and needs another.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  if (course.getIfOffered('cmi.core.lesson_mode').toLowerCase() === 'browse') {
    showSample(lesson);
    tell('preview');
    markAsBrowsed(course);
    return finishOnLeaving(course);
  }
  let launch: Launch;
  try {
    launch = new Launch(course, lesson);
  } catch (error) {
    finishOnLeaving(course);
    throw error;
  }
  new GradedLesson(lesson, launch, course.getIfOffered('cmi.core.student_id')).start();
}

/** Open edX may define `API` after this page has loaded, so the search goes on for as long as the page is open. */
function lookForCourse(deadline: number): void {
  const course = Course.find();
  if (course) {
    lesson.hidden = false;
    try {
      start(course);
    } catch (error) {
      tell('failed', (error as Error).message);
    }
    return;
  }
  if (performance.now() >= deadline) {
    lesson.hidden = false;
    tell('noCourse');
  }
  setTimeout(() => lookForCourse(deadline), LOOK_EVERY);
}

const isFramed = parent !== window;
document.documentElement.classList.toggle('framed', isFramed);
lookForCourse(isFramed || opener ? performance.now() + PATIENCE : 0);
