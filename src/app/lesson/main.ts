// The page that a lesson's link opens, by itself or in an iframe. The fragment holds the lesson, so no server sees it.
import { html, render } from 'lit';
import { showHandIn } from './marking.js';
import { linkTo, readLink, titleOf } from './plan.js';
import { printNote } from './print-note.js';
import { asHomework, languageOf, lessonOf } from './tag.js';

const main = document.querySelector('main')!;

// A browser loads nothing when it follows a link that differs only in its fragment.
addEventListener('hashchange', () => location.reload());
history.scrollRestoration = 'manual';
document.documentElement.classList.toggle('framed', parent !== window);

try {
  const { plan, student, progress } = readLink(location);
  if (progress === undefined) {
    document.title = titleOf(plan);
    main.className = 'lesson';
    Object.assign(document.documentElement, languageOf(plan));
    render(
      html`<h1 dir="auto">${titleOf(plan)}</h1>
        ${lessonOf(plan, asHomework(plan))}
        <p class="print-note"><a href=${linkTo(plan)}>${printNote(plan.lang)}</a></p>`,
      main,
    );
  } else {
    document.title = `${student || 'A student’s work'}: ${titleOf(plan)}`;
    showHandIn(main, plan, student, progress);
  }
} catch (error) {
  render(
    html`<h1>Topcard lesson</h1>
      <p role="alert">${(error as Error).message}</p>
      <p>Teachers can <a href="teach.html" target="_top">set a lesson here</a>.</p>`,
    main,
  );
}
