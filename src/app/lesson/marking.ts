// What a hand-in link opens: a student's rounds, replayed. The page has no `<topcard-lesson>`, so it stores nothing.
import { html, nothing, render, type TemplateResult } from 'lit';
import { KINDS } from '../games/index.js';
import { studentWords } from '../words/students.js';
import { nameKey } from './names.js';
import { type LessonLink, titleOf } from './plan.js';
import { replayOf } from './replay.js';
import { type PlayedGame, replayWork, sayFigures, sayResult, solvedIn } from './results.js';
import { languageOf } from './tag.js';

/** Throws an error for the teacher to read. `goOn` is given if the student can go on with this work. */
export function showHandIn(main: HTMLElement, link: LessonLink, goOn?: () => void): void {
  const { plan, student, renamed: name = student, progress = '' } = link;
  const [say, { lang, dir }] = [studentWords(plan.lang), languageOf(plan)];
  const results = replayWork(plan, { student, progress });
  const solved = solvedIn(results);

  const open = (index: number): void => {
    render(page(index), main);
    main.querySelector<HTMLElement>('#round')!.focus({ preventScroll: true });
    // The replay has its height once it is drawn.
    requestAnimationFrame(() => main.querySelector('section')!.scrollIntoView({ block: 'nearest' }));
  };

  const row = (game: PlayedGame, index: number, chosen: number): TemplateResult =>
    html`<tr class=${game.done ?? ''}>
      <th scope="row"><button aria-current=${index === chosen} @click=${() => open(index)}>Game ${index + 1}</button></th>
      <td>${game.deal}<small>${KINDS[game.kind].title}</small></td>
      <td><b>${sayResult(game)}</b><small>${sayFigures(game)}</small></td>
    </tr>`;

  const page = (chosen: number): TemplateResult =>
    html`<header>
        <h1 dir="auto">${titleOf(plan)}</h1>
        <p class="score">${name ? html`<bdi>${name}</bdi>: ` : nothing}<b>${solved} of ${results.length} solved</b></p>
        ${nameKey(name) === nameKey(student) ? nothing : html`<p>This work was begun under the name <bdi>${student}</bdi>.</p>`}
        ${goOn ? html`<p class="go-on" lang=${lang!} dir=${dir!}>${say('areYou', { name })} <button class="main" @click=${goOn}>${say('goOn')}</button></p>` : nothing}
        <p><b>Students:</b> opening this page sends nothing. To hand in, send its link to your teacher.</p>
        <p>
          <b>Teachers:</b> the moves in the link were replayed and scored just now. That proves that these moves win,
          not who found them. The name and the counts of tries and assists are only the student’s word. You can
          <a href="class.html" target="_top">mark a whole class at once</a>.
        </p>
      </header>
      <table>
        <thead><tr><th scope="col">Game</th><th scope="col">Deal</th><th scope="col">Result</th></tr></thead>
        <tbody>${results.map((game, index) => row(game, index, chosen))}</tbody>
      </table>
      <section aria-labelledby="round">
        <h2 id="round" tabindex="-1">Game ${chosen + 1}: ${sayResult(results[chosen]!)}</h2>
        ${replayOf(results[chosen]!)}
      </section>`;

  main.className = 'hand-in';
  render(page(0), main);
}
