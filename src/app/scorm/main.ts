// The script of a package's page. It joins the lesson there to the course system, through the lesson's public members.
import { Course } from './api.js';
import { Launch } from './launch.js';
import { tell } from './notices.js';

const lesson = document.querySelector('topcard-lesson')!;

/** Shows the student a call that failed, and says whether all went well. */
function attempt(calls: () => void): boolean {
  try {
    calls();
    return true;
  } catch (error) {
    tell('failed', (error as Error).message);
    return false;
  }
}

function follow(launch: Launch): void {
  /** Whether the change that is about to be told is a move or an undo within a round that goes on. */
  let isMidRound = false;
  for (const type of ['topcard-move', 'topcard-undo'] as const) {
    lesson.addEventListener(type, ({ detail }) => {
      isMidRound = detail.round.status === 'playing';
      // A move in practice changes no progress, so no event follows it.
      setTimeout(() => (isMidRound = false));
    });
  }
  lesson.addEventListener('topcard-progress', ({ detail }) => {
    if (detail.progress !== lesson.progress) return;
    const isKept = attempt(() => launch.keep());
    // The mark is sent even where the progress was refused.
    if ((!isMidRound || lesson.done) && attempt(() => launch.report()) && isKept) tell();
  });
  // A phone may close a hidden page without a word.
  document.addEventListener('visibilitychange', () => document.hidden && attempt(() => launch.commit()));
  addEventListener('pagehide', () => attempt(() => launch.finish()));
  // A page that comes back from the browser's cache has finished its launch, and needs another.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

function start(course: Course): void {
  const launch = new Launch(course, lesson);
  try {
    if (launch.saved) lesson.restore(launch.saved);
  } catch {
    tell('otherDeals');
  }
  // The event of `restore` is no news to the course system.
  queueMicrotask(() => follow(launch));
  launch.begin();
}

document.documentElement.classList.toggle('framed', parent !== window);
const course = Course.find();
if (course) attempt(() => start(course));
else tell('noCourse');
