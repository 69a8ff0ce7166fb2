// What a hand-in link opens: a student's rounds, replayed. It has no lesson in it, so it stores nothing.
import { html, render, type TemplateResult } from 'lit';
import { SettingsError } from 'topcard/engine';
import { readProgress, type DealtGame } from '~/progress/progress-text';
import type { Tries } from '~/progress/tries';
import { createGame, type GameElement } from '../games.js';
import { KINDS, settingsOf } from './kinds.js';
import { sayMoves, taskFor } from './moves.js';
import { linkTo, type Plan, titleOf } from './plan.js';

/** The board takes no keys here. */
const NO_PROMPT = { common: { startKeys: '' } };

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

function sayResult({ used, round, done }: Tries): string {
  if (done === 'solved') return `Solved on try ${used}`;
  if (done) return done === 'spent' ? 'Out of tries' : 'Given up';
  return used ? `Unfinished, ${counted(used, 'try', 'tries')} used` : round.moves.length ? 'Unfinished' : 'Not started';
}

const sayFigures = ({ round: { status, moves, par, assists } }: Tries): string =>
  [
    moves.length && counted(moves.length, 'move'),
    status === 'won' && `par ${par}`,
    assists && counted(assists, 'assist'),
  ]
    .filter(Boolean)
    .join(', ');

function replay(plan: Plan, progress: string): [DealtGame[], Tries[]] {
  try {
    const tasks = plan.deals.map(taskFor);
    return [tasks, readProgress(tasks, progress)];
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const fault = error.params.field === 'format' ? 'was cut short' : 'is damaged: its moves do not fit its deals';
    throw new Error(`This hand-in link ${fault}. Ask for it again, and copy all of it.`, { cause: error });
  }
}

/** Throws an error for the teacher to read. */
export function showWork(main: HTMLElement, plan: Plan, progress: string): void {
  const [tasks, all] = replay(plan, progress);
  const solved = all.filter(({ done }) => done === 'solved').length;
  let chosen: number;
  let game: GameElement;
  let moves: string[];

  const stepTo = (step: number): void => {
    if (step < 0 || step > moves.length) return;
    game.restore(tasks[chosen]!.engine.rewind(all[chosen]!.round, step));
    game.className = game.round!.status;
    render(page(step), main);
  };

  const choose = (index: number): void => {
    const deal = plan.deals[index]!;
    chosen = index;
    moves = sayMoves(tasks[index]!, all[index]!.round.moves);
    // The board only shows the student's moves, which the list beside it also gives in words.
    game = createGame(KINDS[deal.kind].game, { ...settingsOf(deal), controls: 'none', inert: '' });
    stepTo(0);
  };

  const open = (index: number): void => {
    choose(index);
    main.querySelector<HTMLElement>('#round')!.focus();
  };

  const row = (tries: Tries, index: number): TemplateResult => {
    const { kind, deal } = plan.deals[index]!;
    return html`<tr class=${tries.done ?? ''}>
      <th scope="row"><button aria-current=${index === chosen} @click=${() => open(index)}>Game ${index + 1}</button></th>
      <td>${deal}<small>${KINDS[kind].title}</small></td>
      <td><b>${sayResult(tries)}</b><small>${sayFigures(tries)}</small></td>
    </tr>`;
  };

  const page = (step: number): TemplateResult =>
    html`<header>
        <h1 dir="auto">${titleOf(plan)}</h1>
        <p class="score">Handed in: <b>${solved} of ${all.length} solved</b></p>
        <p>
          The moves in this link have just been replayed and scored afresh. That proves that these moves win, not who
          found them. The counts of tries and assists are only the student’s word.
          <a href=${linkTo(plan)}>Play this lesson yourself</a>.
        </p>
      </header>
      <table>
        <thead><tr><th scope="col">Game</th><th scope="col">Deal</th><th scope="col">Result</th></tr></thead>
        <tbody>${all.map(row)}</tbody>
      </table>
      <section aria-labelledby="round">
        <h2 id="round" tabindex="-1">Game ${chosen + 1}: ${sayResult(all[chosen]!)}</h2>
        <div class="stepper">
          <button aria-disabled=${!step} @click=${() => stepTo(step - 1)}>Step back</button>
          <button aria-disabled=${step === moves.length} @click=${() => stepTo(step + 1)}>Step forward</button>
          <p role="status">${step ? `Move ${step} of ${moves.length}: ${moves[step - 1]}` : `As dealt. ${counted(moves.length, 'move')} made.`}</p>
        </div>
<topcard-settings .messages=${NO_PROMPT}>${game}</topcard-settings>
        <ol aria-label="Moves">
          ${moves.map((move, index) => html`<li><button aria-current=${index + 1 === step} @click=${() => stepTo(index + 1)}>${move}</button></li>`)}
        </ol>
      </section>`;

  main.className = 'work';
  choose(0);
}
