// The page that a lesson's link opens, by itself or in an iframe. The fragment holds the lesson, so no server sees it.
import { html, render } from 'lit';
import { showWork } from './marking.js';
import { readLink, titleOf } from './plan.js';
import { asHomework, languageOf, lessonOf } from './tag.js';

const main = document.querySelector('main')!;

// To follow a link that differs only in its fragment loads nothing.
addEventListener('hashchange', () => location.reload());
history.scrollRestoration = 'manual';
document.documentElement.classList.toggle('framed', parent !== window);

try {
  const { plan, progress } = readLink(location);
  document.title = progress ? `Handed in: ${titleOf(plan)}` : titleOf(plan);
  if (progress !== undefined) showWork(main, plan, progress);
  else {
    Object.assign(document.documentElement, languageOf(plan));
    render(html`<h1 dir="auto">${titleOf(plan)}</h1>${lessonOf(plan, asHomework(plan))}`, main);
  }
} catch (error) {
  render(
    html`<h1>Topcard lesson</h1>
      <p role="alert">${(error as Error).message}</p>
      <p>Teachers can <a href="teach.html" target="_top">set a lesson here</a>.</p>`,
    main,
  );
}
