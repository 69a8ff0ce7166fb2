// What a hand-in link opens: a student's rounds, replayed. The page has no `<topcard-lesson>`, so it stores nothing.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Tries } from '~/progress/tries';
import { replayHandIn } from './hand-in.js';
import { KINDS } from '../games/index.js';
import { linkTo, type Plan, titleOf } from './plan.js';
import { RoundReplay } from './replay.js';
import { sayFigures, sayResult } from './words.js';

/** Throws an error for the teacher to read. */
export function showHandIn(main: HTMLElement, plan: Plan, student: string, progress: string): void {
  const results = replayHandIn(plan.games, progress);
  const solved = results.filter(({ done }) => done === 'solved').length;

  const open = (index: number): void => {
    render(page(index), main);
    main.querySelector<HTMLElement>('#round')!.focus({ preventScroll: true });
    // The replay has its height once it is drawn.
    requestAnimationFrame(() => main.querySelector('section')!.scrollIntoView({ block: 'nearest' }));
  };

  const row = (tries: Tries, index: number, chosen: number): TemplateResult => {
    const { kind, deal } = plan.games[index]!;
    return html`<tr class=${tries.done ?? ''}>
      <th scope="row"><button aria-current=${index === chosen} @click=${() => open(index)}>Game ${index + 1}</button></th>
      <td>${deal}<small>${KINDS[kind].title}</small></td>
      <td><b>${sayResult(tries)}</b><small>${sayFigures(tries)}</small></td>
    </tr>`;
  };

  const page = (chosen: number): TemplateResult =>
    html`<header>
        <h1 dir="auto">${titleOf(plan)}</h1>
        <p class="score">${student ? html`<bdi>${student}</bdi>: ` : nothing}<b>${solved} of ${results.length} solved</b></p>
        <p><b>Students:</b> opening this page sends nothing. To hand in, send its link to your teacher.</p>
        <p>
          <b>Teachers:</b> the moves in the link were replayed and scored just now. That proves that these moves win,
          not who found them. The name and the counts of tries and assists are only the student’s word. You can
          <a href="class.html" target="_top">mark a whole class at once</a>, or <a href=${linkTo(plan)}>play this lesson yourself</a>.
        </p>
      </header>
      <table>
        <thead><tr><th scope="col">Game</th><th scope="col">Deal</th><th scope="col">Result</th></tr></thead>
        <tbody>${results.map((tries, index) => row(tries, index, chosen))}</tbody>
      </table>
      <section aria-labelledby="round">
        <h2 id="round" tabindex="-1">Game ${chosen + 1}: ${sayResult(results[chosen]!)}</h2>
        ${new RoundReplay(plan.games[chosen]!, results[chosen]!.round)}
      </section>`;

  main.className = 'hand-in';
  render(page(0), main);
}
